//! The quote for an enchantment through a focus.

use crate::gurps::FocusRules;
use crate::gurps::focus::fields::{RELATED, SUITABLE};
use crate::gurps::focus::{Chosen, Cost, Enchanting, Estimate, Fit, Source, Ways};
use crate::present::gurps::catalogue::unconfirmed;
use crate::present::gurps::focus::labels::rate_origin;
use crate::present::gurps::stock::focus::{advantage_name, worth};
use crate::present::units::{count, price, whole};
use crate::present::{Action, Edit, Origin, Quote, Tone, Value};

pub fn quote(plan: &Enchanting, estimate: &Estimate, rules: &FocusRules) -> Quote {
    let (Cost { labour, focus, attempt }, mut quote) = (estimate.cost, Quote::default());
    let apart = if focus.is_some() { "with the focus" } else { "and the focus is spent" };
    quote.figure("attempt", "Attempt cost", Value::money(attempt), apart);
    let pace = format!("at {} a day", whole(plan.pace));
    quote.figure("days", "Work days", Value::whole(estimate.days), &pace);
    quote.figure("labour", "Labour", Value::money(labour), "");
    if let Some(price) = focus {
        quote.figure("focus_price", "Focus price", Value::money(price), "for an exact fit");
    }
    quote.summary.extend(estimate.unconfirmed.map(|entry| unconfirmed(&entry.name, &entry.page)));
    if !estimate.waived.is_empty() {
        let waived: Vec<_> = estimate.waived.iter().map(ToString::to_string).collect();
        quote.notice(Tone::Warning, format!("Waived by the GM: {}.", waived.join("; ")));
    }
    if let Some(fit) = &estimate.fit {
        show_fit(&mut quote, plan, fit, rules);
    }
    let success = Value::chance(Ways::chance(estimate.ways.success));
    quote.figure("success", "Success", success, "on one roll");
    let note = if focus.is_some() { "allows for failures" } else { "not counting foci" };
    quote.figure("guaranteed", "Guaranteed price", Value::price(estimate.guaranteed), note);
    show_odds(&mut quote, estimate.ways);
    show_working(&mut quote, plan, estimate, rules);
    quote
}

pub fn show_odds(quote: &mut Quote, ways: Ways) {
    let outcomes = [
        ("Success", Ways::chance(ways.success), Tone::Good),
        ("Perverted spell", Ways::chance(ways.perverted), Tone::Warning),
        ("Item and focus destroyed", Ways::chance(ways.destroyed), Tone::Dire),
    ];
    quote.odds("The secret roll", &outcomes);
}

fn show_fit(quote: &mut Quote, plan: &Enchanting, fit: &Fit, rules: &FocusRules) {
    let focus = &plan.owned.focus;
    let (key, label) = if fit.spare < 0 { ("shortfall", "Shortfall") } else { ("waste", "Waste") };
    quote.figure(key, label, Value::whole(fit.spare.abs()), "energy");
    if let Some(worth) = worth(focus, rules) {
        let note = if rules.priceless { "" } else { "if it were sold" };
        quote.figure("focus_value", "Focus value", worth, note);
    }
    if fit.doubtful {
        let text = format!("The focus suits {}, not {}. Ask the GM.", focus.affinities, plan.theme);
        let untick = Action::edit("It does not suit", [Edit::tick(SUITABLE, false)]);
        quote.offer(Tone::Warning, text, vec![untick]);
    }
    if fit.bonus_missed {
        let text = format!("The spell seems related to {}.", advantage_name(focus));
        let tick = Action::edit("Add its bonus", [Edit::tick(RELATED, true)]);
        quote.offer(Tone::Plain, text, vec![tick]);
    }
    if fit.spare == 0 {
        quote.notice(Tone::Good, "An exact fit: nothing is wasted.");
    } else if let Some(split) = &fit.split {
        let spare = whole(fit.spare);
        let text =
            format!("One enchantment spends the whole focus, so {spare} energy would be wasted.");
        quote.offer(Tone::Plain, text, vec![Action::open("Split it first", split.clone())]);
    }
}

fn show_working(quote: &mut Quote, plan: &Enchanting, estimate: &Estimate, rules: &FocusRules) {
    let Cost { labour, focus, attempt } = estimate.cost;
    let (energy, usual) = (whole(plan.energy), FocusRules::default());
    if let Some(Chosen { focus, .. }) = plan.owned() {
        let mut text = format!("{energy} energy in a capacity of {}", whole(focus.capacity));
        if plan.related && focus.bonus > 0 {
            text += &format!(" + {} for {}", whole(focus.bonus), advantage_name(focus));
        }
        quote.line(Origin::Source, "Fit", text);
    }
    let text = format!("{energy} × {} = {labour}", rules.labour);
    quote.line(rate_origin(rules.labour == usual.labour), "Labour", text);
    let mut sum = format!("{labour} labour");
    if let Some(price) = focus {
        let material = plan.source == Source::Material;
        let rate = rules.beast.filter(|_| !material).unwrap_or(rules.material);
        let origin = rate_origin(material && rate == usual.material);
        quote.line(origin, "Focus", format!("{energy} × {rate} = {price}"));
        sum += &format!(" + {price} focus");
    }
    quote.line(
        Origin::Ruling,
        "Attempt cost",
        format!("{sum} + {} object = {attempt}", plan.price),
    );
    let (pace, days) = (whole(plan.pace), count(estimate.days, "day"));
    quote.line(Origin::Ruling, "Time", format!("{energy} ÷ {pace} a day = {days}, rounded up"));

    let Ways { target, success, .. } = estimate.ways;
    let text = format!(
        "One roll at the end, as Quick and Dirty: {target} or less succeeds. Power is {}",
        plan.skill
    );
    quote.line(Origin::Ruling, "The roll", text);
    let (all, guaranteed) = (Ways::ALL, price(estimate.guaranteed));
    let text = format!("{attempt} × {all} ÷ {success} = {guaranteed}, to cover failures");
    quote.line(Origin::Ruling, "Guaranteed price", text);
}
