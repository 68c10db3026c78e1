//! The figures, notices and tables that the quotes of all orders share.

use super::labels::calendar;
use super::odds;
use crate::base::Problems;
use crate::gurps::RapidRules;
use crate::gurps::rapid::{Budget, Effort, Estimate, Fault, Object, Outlook};
use crate::present::units::{count, percent, whole};
use crate::present::{Quote, Row, Table, Tone, Value};

/// A computed price for a table or a sentence.
pub fn brief(dollars: f64) -> String {
    Value::price(dollars).brief()
}

/// Begins the quote of a single task.
pub fn lead(estimate: &Estimate) -> Quote {
    let mut quote = Quote::default();
    let note = "a working item, failures paid for";
    quote.figure("price", "Guaranteed price", Value::price(estimate.price), note);
    cost_figures(estimate, &mut quote);
    odds::figures(&estimate.odds, &mut quote);
    quote
}

pub fn cost_figures(estimate: &Estimate, quote: &mut Quote) {
    let attempt = Value::price(estimate.attempt);
    quote.figure("attempt", "Attempt cost", attempt, "one try, however it ends");
    let Effort { days, most_days, .. } = estimate.effort;
    let mut note = calendar(days);
    if most_days > days {
        note += &format!(" on average; {} days at most", whole(most_days));
    }
    quote.figure("days", "Work days", Value::whole(days), &note);
}

pub fn rolls_figure(estimate: &Estimate, quote: &mut Quote) {
    let Effort { rolls, mean_rolls, .. } = estimate.effort;
    let note = format!("on average; {} at most", whole(rolls));
    let note = if mean_rolls < rolls as f64 { &note } else { "" };
    quote.figure("rolls", "Rolls", Value::decimal(mean_rolls, 1), note);
}

pub fn note_waivers(waived: &Problems<Fault>, quote: &mut Quote) {
    if let Some(first) = waived.faults().next() {
        let rules = count(waived.len() as i64, "broken rule");
        let text = format!("The GM waives {rules}, and the odds allow for it. {first}");
        quote.notice(Tone::Warning, text);
    }
}

/// An item in stock counts in the prices, since a failure loses it, but nobody pays for it again.
pub fn note_owned(object: &Object, estimate: &Estimate, quote: &mut Quote) {
    let worth = object.at_risk().as_dollars();
    if object.item.is_some() && worth > 0.0 && estimate.attempt >= worth {
        let text = format!(
            "The prices include the {} that the item is worth now, since a failure loses it. \
            One attempt takes {} on top of that.",
            brief(worth),
            brief(estimate.attempt - worth)
        );
        quote.notice(Tone::Plain, text);
    }
}

/// The bar of endings, and what it means for a purse.
pub fn draw_odds(estimate: &Estimate, rules: &RapidRules, quote: &mut Quote) {
    odds::bar(&estimate.odds, "How one attempt ends", rules, quote);
    let mut text = match estimate.budget {
        Some(Budget { attempts, price }) => format!(
            "To be 90% sure of a flawless item, budget {} for {}.",
            brief(price),
            count(attempts, "attempt")
        ),
        None => format!(
            "A flawless item is impractical: it would take over {}.",
            count(Budget::MOST_ATTEMPTS, "attempt")
        ),
    };
    if estimate.odds.improved() > 0.0 {
        let chance = percent(estimate.odds.improved());
        text += &format!(" The chance of an improvement, flawed or not, is {chance}.");
    }
    quote.notice(Tone::Plain, text);
}

/// A table of ways to do the same work, for [`add_way`] to fill.
pub fn ways_table(title: &str) -> Table {
    Table::new(title, &["Method", "Price", "Days", "Flawless", "Disaster"])
}

pub fn add_way<'a>(table: &'a mut Table, name: String, outlook: &Outlook) -> &'a mut Row {
    let (flawless, disaster) = (percent(outlook.odds.flawless()), percent(outlook.odds.disaster()));
    table.row(vec![name, brief(outlook.price), whole(outlook.days), flawless, disaster])
}
