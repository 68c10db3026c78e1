//! What the forms and quotes of all jobs share.

use super::estimate::lead;
use crate::base::{Holding, Pick};
use crate::present::rhand::calendar::{calendar, calendar_form, skill_form};
use crate::present::rhand::enchantment::form::Around;
use crate::present::rhand::enchantment::words::{description, effect};
use crate::present::rhand::enchantment::working::working;
use crate::present::rhand::house::origin;
use crate::present::units::{count, whole};
use crate::present::{Action, Form, Origin, Quote, Tone, Value};
use crate::rhand::fields::{MAGE, WAIVE};
use crate::rhand::{Asset, Enchanter, Estimate, House, Mage, Order};

/// The enchanter, a section of the calculator's own, and the waiver.
pub fn job_form(
    form: &mut Form,
    enchanter: &mut Enchanter,
    title: &str,
    work: impl FnOnce(&mut Form, Around),
) {
    form.section("enchanter", "Enchanter", |form| {
        form.pick(MAGE, "Mage", &mut enchanter.mage, Holding::<Asset>::is::<Mage>);
        form.locked(enchanter.mage.is_some(), |form| {
            skill_form(form, &mut enchanter.mgsl, &mut enchanter.orca);
            form.fold("start", "Start date", |form| {
                calendar_form(form, &mut enchanter.start, enchanter.orca);
            });
        });
    });
    let around = Around { mage: Pick::id(&enchanter.mage), in_row: false };
    form.section("work", title, |form| work(form, around));
    form.fold("waiver", "GM's waiver", |form| {
        form.tick(WAIVE, "Waive broken rules", &mut enchanter.waive)
            .hint("The quote lists each rule that is waived.");
    });
}

/// Whether a job is on the order's own screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Single,
    Order,
}

/// A job's quote, around the figures and tables that `compare` adds.
pub fn job_quote(
    order: Order,
    screen: Screen,
    estimate: &Estimate,
    house: &House,
    compare: impl FnOnce(&mut Quote),
) -> Quote {
    let enchanter = &order.enchanter;
    let mut quote = lead(enchanter, estimate, &format!("earned at {} a month", enchanter.mgsl));
    let spare = Value::whole(estimate.spare_points);
    quote.figure("spare_points", "Spare points", spare, "in the last month");
    quote.summary.push(order.work.iter().map(description).collect::<Vec<_>>().join("; ") + ".");
    if screen == Screen::Single {
        let maker = enchanter.mage.as_ref().map_or("", |mage| &mage.name);
        let effect = effect(&order.work[0], enchanter.mgsl, maker);
        quote.notice(Tone::Plain, effect + " The enchantment is permanent.");
    }
    if let Some(leave) = estimate.leave.filter(|_| estimate.duty_months > 0) {
        let (leave, duty) = (count(leave.a_year, "month"), count(estimate.duty_months, "month"));
        let text = format!("The Orca grants {leave} a year, so the work waits {duty} for leave.");
        quote.notice(Tone::Warning, text);
    }
    quote.blocks.extend(calendar("Calendar", &estimate.schedule));
    compare(&mut quote);
    offer_next(&mut quote, &order, screen);
    job_working(&mut quote, &order, estimate, house);
    quote
}

/// Ways on from a quote: into an order, and onto the roster.
fn offer_next(quote: &mut Quote, order: &Order, screen: Screen) {
    let (mut reasons, mut actions) = (Vec::new(), Vec::new());
    if screen == Screen::Single {
        reasons.push("Enchantments in one order share their spare points.");
        actions.push(Action::open("Add more in an order", order.clone()));
    }
    if order.enchanter.mage.is_none() {
        reasons.push("A kept mage's jobs share one calendar.");
        let mage = Asset::from(order.mage());
        actions.push(Action::keep("Keep this mage", "Mage", mage, Some(MAGE.into())));
    }
    if !actions.is_empty() {
        quote.offer(Tone::Plain, reasons.join(" "), actions);
    }
}

fn job_working(quote: &mut Quote, order: &Order, estimate: &Estimate, house: &House) {
    for enchantment in &order.work {
        working(quote, enchantment, house);
    }
    let (points, months) = (whole(estimate.points), whole(estimate.work_months));
    if order.work.len() > 1 {
        let terms: Vec<_> = order.work.iter().map(|it| whole(it.points(house))).collect();
        quote.line(Origin::Ruling, "Cost points", format!("{} = {points}", terms.join(" + ")));
    }
    let sum = format!("{points} ÷ MGSL {}, rounded up = {months}", order.enchanter.mgsl);
    quote.line(Origin::Source, "Work months", sum);
    if let Some(leave) = estimate.leave {
        let leave = format!("{} a year, with {} left this year", leave.a_year, leave.left);
        quote.line(origin(house, |house| house.orca_leave), "Orca leave", leave);
        let (duty, elapsed) = (whole(estimate.duty_months), whole(estimate.elapsed_months));
        let sum = format!("{months} of work + {duty} on duty = {elapsed}");
        quote.line(Origin::Ruling, "Elapsed months", sum);
    }
}
