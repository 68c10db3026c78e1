//! Odds as figures, a bar and a table.

use crate::gurps::rapid::{Column, Odds};
use crate::gurps::{Botch, RapidRules};
use crate::present::units::percent;
use crate::present::{Quote, Table, Tone, Value};

pub fn figures(odds: &Odds, quote: &mut Quote) {
    quote.figure("flawless", "Flawless", Value::chance(odds.flawless()), "no quirk at all");
    quote.figure("botch", "Botch", Value::chance(odds.botch()), "a hidden, fatal flaw");
    quote.figure("disaster", "Disaster", Value::chance(odds.disaster()), "an 18 on a rapid roll");
}

pub fn bar(odds: &Odds, title: &str, rules: &RapidRules, quote: &mut Quote) {
    let botch = if rules.botch == Botch::Cursed { "Botch, cursed" } else { "Botch, destroyed" };
    quote.odds(
        title,
        &[
            ("Flawless", odds.flawless(), Tone::Good),
            ("Flawed", odds.flawed(), Tone::Warning),
            (botch, odds.botch(), Tone::Bad),
            ("Disaster", odds.disaster(), Tone::Dire),
        ],
    );
}

/// A d100 face, on which 100 reads 00.
pub fn face(roll: i32) -> String {
    format!("{:02}", roll % 100)
}

/// Each ending with its chance and its d100 range.
pub fn d100_table(odds: &Odds) -> Table {
    let mut table = Table::new("Results on one d100", &["Result", "Chance", "d100"]);
    for Column { ending, chance, lowest, highest } in odds.columns() {
        let range = match highest - lowest {
            ..0 => "none".into(),
            0 => face(highest),
            _ => format!("{}–{}", face(lowest), face(highest)),
        };
        table.row(vec![ending.to_string(), percent(chance), range]);
    }
    table
}
