//! Lines of working, with as many decimals as it takes for each to come out as printed.

use crate::base::{IMPRACTICAL, Money};
use crate::gurps::RESALE;
use crate::gurps::rapid::{Estimate, Odds};
use crate::present::units::{decimal, fixed, price};
use crate::present::{Origin, Quote};

const MOST_PLACES: u32 = 15;

fn round(number: f64, places: u32) -> f64 {
    let scale = 10_f64.powi(places as i32);
    (number * scale).round() / scale
}

/// The shortest form of a number, from `least` decimals up, that still `gives` the printed result.
fn shortest(number: f64, least: u32, gives: impl Fn(f64) -> bool) -> String {
    let places = (least..MOST_PLACES).find(|&places| gives(round(number, places)));
    format!("{number:.*}", places.unwrap_or(MOST_PLACES) as usize)
}

/// The factor that takes one printed amount to another. `exact` is the one before any rounding.
pub fn factor(from: Money, to: f64, exact: f64, least_places: u32) -> String {
    if to >= IMPRACTICAL || from == Money::ZERO {
        return rough_factor(exact, least_places);
    }
    let (from, to) = (from.as_dollars(), Money::nearest(to));
    shortest(to.as_dollars() / from, least_places, |factor| Money::nearest(from * factor) == to)
}

pub fn rough_factor(multiplier: f64, places: u32) -> String {
    if multiplier < 1e6 { fixed(multiplier, places) } else { "millions".into() }
}

/// From the attempt cost to the guaranteed price, for a single task.
pub fn price_lines(estimate: &Estimate, flawed_sell: bool, quote: &mut Quote) {
    let resale = estimate.odds.mean_resale(flawed_sell);
    let (attempt, total) = (Money::nearest(estimate.attempt), Money::nearest(estimate.price));
    let divisor = if estimate.price >= IMPRACTICAL {
        "next to nothing".into()
    } else if attempt == Money::ZERO {
        fixed(resale, 4)
    } else {
        let gives = |divisor: f64| Money::nearest(attempt.as_dollars() / divisor) == total;
        shortest(attempt.as_dollars() / total.as_dollars(), 4, gives)
    };
    let basis = if flawed_sell {
        quote.line(Origin::Source, "Mean resale", resale_sum(&estimate.odds));
        "the mean resale"
    } else {
        "the chance of no flaw"
    };
    let (attempt, total) = (price(estimate.attempt), price(estimate.price));
    let text = format!("{attempt} ÷ {divisor} ({basis}) = {total}");
    quote.line(Origin::Source, "Guaranteed price", text);
}

/// What one attempt fetches on average, as a share of a flawless item.
fn resale_sum(odds: &Odds) -> String {
    let [none, one, two, three, ..] = odds.chances();
    let mean = fixed(odds.mean_resale(true), 4);
    let sum = |places| {
        let flawed = RESALE
            .iter()
            .zip([one, two, three])
            .map(|(share, chance)| share * round(chance, places));
        fixed(round(none, places) + flawed.sum::<f64>(), 4)
    };
    let places = (4..9).find(|&places| sum(places) == mean).unwrap_or(9);
    let mut text = format!("{} flawless", decimal(none, places));
    for ((share, chance), quirks) in
        RESALE.iter().zip([one, two, three]).zip(["one quirk", "two", "three"])
    {
        text += &format!(" + {share} × {} with {quirks}", decimal(chance, places));
    }
    format!("{text} = {mean} of a flawless item's price, from each attempt")
}
