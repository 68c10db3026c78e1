//! The book price and the campaign's own plan, which stand beside the commissioned one.

use crate::base::Money;
use crate::gurps::catalogue::Reckoning;
use crate::gurps::rapid::fields::{BOOK_PRICE, OURSELVES};
use crate::gurps::rapid::{ItemAnswer, ItemPlan, LOW_MANA_POWER, Ourselves, Searched, Wanted};
use crate::gurps::{Per, RapidRules};
use crate::present::gurps::catalogue::{amount, unconfirmed};
use crate::present::units::{count, decimal, percent, whole};
use crate::present::{Origin, Quote, Tone, Value};

/// The answers that stand beside the best price, and then the energy.
pub fn figures(plan: &ItemPlan, answer: &ItemAnswer, quote: &mut Quote) {
    quote.figure(BOOK_PRICE, "Book price", Value::money(answer.book_price), "nothing for failure");
    if !answer.follows_own && answer.searched != Searched::NothingToDo {
        own_figure(plan, answer, quote);
    }
    quote.figure("energy", "Total energy", Value::whole(answer.energy), "");
}

/// Cash, with the days and the chance beside it, or else why they cannot.
pub fn own_figure(plan: &ItemPlan, answer: &ItemAnswer, quote: &mut Quote) {
    let (value, note) = match &answer.ourselves {
        Ourselves::NoEnchanters => return,
        Ourselves::Searching => (Value::words("…"), String::new()),
        Ourselves::Planned(own) => {
            let days = count(own.costed.estimate.effort.days, "day");
            (Value::price(own.cash), format!("cash; {days}; {} it works", percent(own.works)))
        }
        _ => (Value::words("No"), obstacle(plan, &answer.ourselves)),
    };
    quote.figure(OURSELVES, "Made ourselves", value, &note);
}

fn obstacle(plan: &ItemPlan, ourselves: &Ourselves) -> String {
    let lead = plan.lead.as_ref().map(|lead| &lead.name);
    match (ourselves, lead) {
        (Ourselves::Unknown(spells), None) => format!("Nobody knows {}", spells.join(" or ")),
        (Ourselves::Unknown(spells), Some(lead)) => {
            format!("{lead} does not know {}", spells.join(" or "))
        }
        (Ourselves::Unskilled { spells, needed }, None) => {
            format!("Nobody has skill {needed} in {}", spells.join(" or "))
        }
        (Ourselves::Unskilled { spells, needed }, Some(lead)) => {
            format!("{lead} needs skill {needed} in {}", spells.join(" and "))
        }
        (Ourselves::NoEnchanters, _) => "The roster has no enchanter".into(),
        _ => "No plan was found by the ticked methods".into(),
    }
}

/// What the figures need wherever they go, and what the enchantments give.
pub fn remarks(plan: &ItemPlan, answer: &ItemAnswer, quote: &mut Quote) {
    if plan.low_mana {
        quote.summary.push(format!("Made at Power {LOW_MANA_POWER} or more, for low mana"));
    }
    for wanted in &plan.wanted {
        let Some(entry) = wanted.entry() else { continue };
        if wanted.is_unconfirmed() {
            quote.summary.push(unconfirmed(&entry.name, &entry.page));
        }
        if entry.energy_a_point() > 1 {
            let gives = amount(Per::Casting, wanted.amount());
            let each = entry.energy_a_point();
            quote.summary.push(format!("{} of {gives}, at {each} energy a point", entry.name));
        }
    }
    if plan.ourselves && !answer.follows_own && answer.ourselves != Ourselves::Searching {
        let text =
            format!("{}, so this is the commissioned plan.", obstacle(plan, &answer.ourselves));
        quote.notice(Tone::Warning, text);
    }
}

pub fn explain(plan: &ItemPlan, answer: &ItemAnswer, rules: &RapidRules, quote: &mut Quote) {
    let mut terms = vec![format!("{} object", plan.object.at_risk())];
    for (wanted, booked) in plan.wanted.iter().zip(&answer.booked) {
        let goal = wanted.goal(wanted.level);
        let reckoning = wanted.reckoning(plan.object.subject());
        if let Some(sum) = reckoning.and_then(|reckoning| energy_sum(wanted, reckoning)) {
            let text = format!("{goal}: {sum} = {}, rounded up", whole(booked.energy));
            quote.line(Origin::ParentGame, "Energy", text);
        }
        terms.push(format!("{} for {} energy of {goal}", booked.price, whole(booked.energy)));
        terms.extend((booked.materials.0 > 0).then(|| format!("{} materials", booked.materials)));
    }
    let mut sum = terms.join(" + ");
    let counted: Money = answer.booked.iter().map(|booked| booked.counted).sum();
    if counted > Money::ZERO {
        sum += &format!(" − {counted} that is in the object's worth");
    }
    let prices = rules.prices();
    let text = format!(
        "{sum} = {}. Energy costs {} a point up to {}, and in a stone's castings; otherwise {}.",
        answer.book_price,
        prices.quick,
        whole(prices.quick_limit),
        prices.slow
    );
    quote.line(Origin::ParentGame, "Book price", text);
    if answer.own().is_some() {
        let text = "The plan is chosen as if everyone were paid the going wage. The cash is for one attempt at their own wages, and leaves out what is in stock.";
        quote.line(Origin::Ruling, "Made ourselves", text.into());
    }
}

/// "750 a pound × 3 lb" or "200 × 50%", unless the listed energy stands as it is.
fn energy_sum(wanted: &Wanted, reckoning: Reckoning) -> Option<String> {
    let (listed, per) = (whole(wanted.energies().pop().flatten()?), wanted.per());
    let mut sum = listed.clone();
    if !per.is_level() {
        sum += &format!(" {per} × {}", amount(per, reckoning.units));
    }
    if reckoning.is_shared() {
        sum += &format!(" × {}%", decimal(reckoning.share as f64 / 100.0, 2));
    }
    (sum != listed).then_some(sum)
}
