//! The figures, tables and working that every roll shares.

use crate::base::Money;
use crate::pattern::{
    Attempt, Bonus, CrewOdds, ExpectedGold, GroupOdds, GroupReading, House, Roll, SIDES, fields,
};
use crate::present::pattern::labels::order;
use crate::present::pattern::numbers::{gold, mean, mean_value, odds};
use crate::present::units::{count, decimal, percent, signed, whole};
use crate::present::{Action, Edit, Origin, Quote, Table, Tone, Value};

pub fn success_figure(quote: &mut Quote, chance: f64, note: &str) {
    let note = if chance > 0.0 { note } else { "impossible" };
    quote.figure("success", "Success", Value::chance(chance), note);
}

/// The number to meet, and the face that meets it.
pub fn roll_figures(quote: &mut Quote, roll: &Roll, note: &str) {
    quote.figure("bcr", "BCR", roll.bcr.into(), note);
    let reach = if roll.needs() > SIDES { "beyond a d30" } else { "or more on the d30" };
    quote.figure("roll_needed", "Roll needed", Value::whole(roll.needs()), reach);
}

/// The figures, what is at stake and the bar of outcomes. Work that can be tried `again` has a
/// mean number of attempts.
pub fn attempt(quote: &mut Quote, attempt: &Attempt, stake: &str, again: bool) {
    success_figure(quote, attempt.chance(), "in one attempt");
    let note = if attempt.rolls.len() > 1 { "for the first roll" } else { "to meet" };
    roll_figures(quote, attempt.roll_at(0), note);
    if let Some(mean) = attempt.expected_attempts().filter(|_| again) {
        quote.figure("expected_attempts", "Expected attempts", mean_value(mean), "for one success");
    }
    if let Some(short) = attempt.shortfall() {
        let short = count(short, "point");
        quote.notice(Tone::Bad, format!("This is impossible: even a 30 falls {short} short."));
    }
    quote.notice(Tone::Plain, stake);
    let mut outcomes = vec![
        ("Success", attempt.chance(), Tone::Good),
        ("Failure", attempt.plain_failure(), Tone::Bad),
    ];
    outcomes.extend(attempt.broken_kit().map(|it| ("Failure and a broken kit", it, Tone::Dire)));
    quote.odds("One attempt", &outcomes);
}

/// The same for a craft roll, with a group's rolls and its other ways to go.
pub fn craft_roll(quote: &mut Quote, crew: &CrewOdds, stake: &str, again: bool) {
    let stake = format!("{stake} A natural 1 fails and breaks the roller's kit.");
    attempt(quote, &crew.attempt, &stake, again);
    if let Some(odds) = &crew.group {
        quote.summary.push(format!("Rolled in this order: {}.", order(&crew.attempt)));
        group(quote, &crew.attempt, odds);
    }
}

fn group(quote: &mut Quote, attempt: &Attempt, group: &GroupOdds) {
    let mut ways = Table::new("Alone or together", &["Who", "Success"]);
    ways.row(vec!["The group, in this order".into(), odds(attempt.chance())]).current = true;
    if let Some(best) = &group.better_order {
        let advice = format!("The best order gives {}: {}.", percent(best.chance()), order(best));
        let reorder = Action::edit("Use that order", [Edit::press(fields::REORDER)]);
        quote.offer(Tone::Good, advice, vec![reorder]);
        ways.row(vec!["The group, in the best order".into(), odds(best.chance())]);
    }
    for roll in &group.alone {
        ways.row(vec![format!("{} alone", roll.who), odds(roll.chance())]);
    }
    if let Some(roll) = &group.better_alone {
        let advice = format!("{} does better alone: {}.", roll.who, percent(roll.chance()));
        quote.notice(Tone::Warning, advice);
    }
    let head = ["Crafter", "BCR", "Bonus", "Needs", "Chance"];
    let mut rolls = Table::new("The rolls, in order", &head);
    for roll in &attempt.rolls {
        let (who, bcr, bonus) = (roll.who.to_string(), roll.bcr.to_string(), signed(roll.bonus));
        rolls.row(vec![who, bcr, bonus, whole(roll.needs()), odds(roll.chance())]);
    }
    quote.table(rolls);
    quote.table(ways);
}

/// The working for a crew's bonuses and kits.
pub fn explain_bonuses(quote: &mut Quote, bonuses: &[Bonus], house: &House) {
    let group = bonuses.len() > 1;
    for Bonus { who, modifier, level, exact, rounded, kit_lowers } in bonuses {
        let (name, halved) =
            if group { (&*format!("{who}: "), " / 2 in a group") } else { ("", "") };
        let (modifier, result) = (whole(*modifier), decimal(*exact, 2));
        let sum = format!("{name}modifier {modifier} / 2 × level {level}{halved} = {result}");
        if *exact == f64::from(*rounded) {
            quote.line(Origin::Source, "Bonus", sum);
        } else {
            quote.line(
                Origin::Ruling,
                "Bonus",
                format!("{sum}, rounded down to {}", whole(*rounded)),
            );
        }
        if *kit_lowers > 0 {
            let text = format!("{who} rolls against a BCR {kit_lowers} lower");
            quote.line(Origin::Source, "Advanced kit", text);
        }
    }
    if group {
        let (origin, rule) = match house.group {
            GroupReading::Helps => (Origin::Ruling, "each failure adds 2 to the later rolls"),
            GroupReading::Literal => {
                (Origin::HouseRule, "followers add 2, and each failure raises the BCR by 2")
            }
        };
        quote.line(origin, "Group", format!("One roll each, in a declared order; {rule}"));
    }
}

/// The figure and working for the gold that one success takes, if there can be one.
pub fn expected_gold(quote: &mut Quote, expected: Option<ExpectedGold>) {
    let Some(expected) = expected else { return };
    let sum = format!(
        "({} + {} in worn and broken kits) / ({} successes in {}) = {}",
        gold(expected.stake),
        decimal(expected.wear, 6),
        whole(expected.successes),
        whole(expected.falls),
        mean(expected.gold),
    );
    quote.line(Origin::Ruling, "Expected gold", sum);
    let priced = expected.stake > Money::ZERO;
    let note = if priced { "for one success" } else { "kits only: no prices given" };
    quote.figure("expected_gold", "Expected gold", mean_value(expected.gold), note);
}
