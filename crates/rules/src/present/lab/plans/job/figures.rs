//! The figures that lead a quote.

use crate::lab::{Estimate, Kind};
use crate::present::lab::labels::measure;
use crate::present::{Quote, Value};

/// A mean, which hopeless work can make huge or infinite.
pub(super) fn mean(number: f64) -> Value {
    match number {
        ..=1000.0 => Value::decimal(number, 1),
        f64::INFINITY => Value::words("Never"),
        _ => Value::words(">1,000"),
    }
}

pub(super) fn expected_measure(kind: Kind) -> String {
    format!("Expected {}", measure(kind).to_lowercase())
}

pub(super) fn lead(quote: &mut Quote, estimate: &Estimate, kind: Kind) {
    let planned = estimate.planned();
    let odds = &planned.forecast;
    match estimate.doses {
        Some(doses) => {
            let note = if planned.experiments() { "before dice" } else { "from one season" };
            quote.figure("doses", measure(kind), Value::whole(doses), note);
        }
        None => {
            let note = if planned.experiments() { "restarts included" } else { "" };
            quote.figure("seasons", "Expected seasons", mean(odds.seasons), note);
        }
    }
    if let Some(spread) = &planned.spread {
        let note = "from one season, failures included";
        quote.figure("expected_doses", &expected_measure(kind), mean(spread.mean), note);
    }
    quote.figure("one_season", "Done in one season", Value::chance(odds.one_season()), "");
    if estimate.doses.is_none() {
        let chance = Value::chance(odds.without_restart);
        quote.figure("without_restart", "Done without restart", chance, "however long it takes");
    }
    quote.figure("disaster", "Disaster each season", Value::chance(odds.disaster_each_season), "");
    if planned.vis > 0.0 {
        quote.figure("vis", "Expected vis", mean(planned.vis), "pawns in all");
    }
}
