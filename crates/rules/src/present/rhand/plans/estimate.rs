//! The points and months that begin every quote.

use crate::present::rhand::calendar::leave_drawn_ahead;
use crate::present::units::whole;
use crate::present::{Action, Edit, Quote, Tone, Value};
use crate::rhand::fields::LEAVE_USED;
use crate::rhand::{Enchanter, Estimate, Price};

/// The three figures, and whatever they must be read with.
pub fn lead(enchanter: &Enchanter, estimate: &Estimate, points_note: &str) -> Quote {
    let mut quote = Quote::default();
    quote.figure("points", "Cost points", Value::whole(estimate.points), points_note);
    let (work, elapsed) = (estimate.work_months, estimate.elapsed_months);
    quote.figure("work_months", "Work months", Value::whole(work), "with no training or missions");
    let end = format!("to {}", estimate.last_month);
    quote.figure("elapsed_months", "Elapsed months", Value::whole(elapsed), &end);

    let name = enchanter.mage.as_ref().map_or("A mage", |mage| &mage.name);
    let orca = if enchanter.orca { " of the Orca" } else { "" };
    let start = enchanter.start.date();
    quote.summary.push(format!("{name}{orca} at MGSL {}, from {start}.", enchanter.mgsl));

    for rule in &estimate.waived {
        quote.notice(Tone::Warning, format!("Waived by the GM: {rule}"));
    }
    if let Some((text, leave)) = leave_drawn_ahead(estimate.leave).zip(estimate.leave) {
        let label = format!("Set Leave used to {}", leave.passed);
        let fix = Action::edit(label, [Edit::text(LEAVE_USED, leave.passed)]);
        quote.offer(Tone::Warning, text, Vec::from_iter(enchanter.mage.is_none().then_some(fix)));
    }
    quote
}

/// A row for a table that compares prices: its name, points and months, as "8 over 16".
pub fn priced(name: String, price: Price) -> Vec<String> {
    let mut months = whole(price.work_months);
    if price.elapsed_months > price.work_months {
        months += &format!(" over {}", whole(price.elapsed_months));
    }
    vec![name, whole(price.points), months]
}
