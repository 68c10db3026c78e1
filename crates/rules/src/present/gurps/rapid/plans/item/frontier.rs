//! Price against time, as a chart and a table from which to choose a deadline.

use crate::base::IMPRACTICAL;
use crate::gurps::rapid::fields::DEADLINE;
use crate::gurps::rapid::{Costed, Frontier, FrontierPlan, ItemAnswer};
use crate::present::gurps::rapid::estimate::brief;
use crate::present::units::{count, percent, whole};
use crate::present::{Action, Axis, Edit, Quote, Series, Stroke, Table};

/// The edits that choose each plan, and the place of the best among them.
pub fn paces(answer: &ItemAnswer) -> (Vec<Action>, usize) {
    let plans = &answer.frontier.plans;
    let place = plans.iter().position(|plan| plan.is_best);
    place
        .filter(|_| plans.len() > 1)
        .map(|place| (plans.iter().map(choice).collect(), place))
        .unwrap_or_default()
}

fn choice(plan: &FrontierPlan) -> Action {
    let (days, price, risk) = (count(plan.days, "day"), brief(plan.price), percent(plan.disaster));
    Action::edit(format!("{days}: {price}, {risk} disaster"), [Edit::text(DEADLINE, plan.days)])
}

pub fn draw(answer: &ItemAnswer, quote: &mut Quote) {
    let Frontier { curve, plans, whole: is_whole } = &answer.frontier;
    let [quickest, .., cheapest] = &plans[..] else { return };
    let title = if *is_whole {
        format!("{} on the frontier", count(plans.len() as i64, "plan"))
    } else {
        "Some plans on the frontier: a deadline finds any other".into()
    };
    let mut table = Table::new(&title, &["Days", "Price", "Disaster"]).folded();
    let mut dots = Series::new("Best for a deadline", Stroke::Dots, Vec::new());
    for plan in plans {
        let (days, price, risk) =
            (count(plan.days, "day"), brief(plan.price), percent(plan.disaster));
        dots.points.push((plan.days.into(), plan.price));
        dots.actions.push(choice(plan));
        let row = table.row(vec![whole(plan.days), price, risk]);
        (row.current, row.action) = (plan.is_best, Some(Action { label: days, ..choice(plan) }));
    }

    let line = curve.iter().map(|&(days, price)| (days.into(), price)).collect();
    let mut series = vec![Series::new("Cheapest for the time", Stroke::Line, line), dots];
    series.extend(answer.best.as_ref().and_then(|best| ring("Best plan", best)));
    series.extend(ring("Hand plan", &answer.hand).filter(|_| !answer.follows_best));
    let x = Axis { label: "Work days", logarithmic: cheapest.days / 10 > quickest.days };
    let logarithmic = cheapest.price > 0.0 && quickest.price > 10.0 * cheapest.price;
    quote.chart("Price against time", x, Axis { label: "Price ($)", logarithmic }, series);
    quote.table(table);
}

fn ring(name: &str, plan: &Costed) -> Option<Series> {
    let (days, price) = (plan.estimate.effort.most_days as f64, plan.estimate.price);
    (price < IMPRACTICAL).then(|| Series::new(name, Stroke::Rings, vec![(days, price)]))
}
