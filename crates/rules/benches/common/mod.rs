//! The inputs that the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses only some of this")]

#[path = "../../tests/rules/rapid/optimiser/item.rs"]
pub mod item;

use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use enchantry_rules::gurps::RapidRules;
use enchantry_rules::gurps::rapid::Chances;
use enchantry_rules::lab;
use item::Item;

/// Picks the items. Set `SEED` to measure others.
fn seed() -> u64 {
    std::env::var("SEED").map_or(2027, |seed| seed.parse().expect("SEED is a whole number"))
}

/// An item whose chains have these many steps. Each step's energy is drawn from a range, evenly
/// over its orders of magnitude.
pub fn random_item(steps: &[usize], energy: Range<f64>, focus: bool) -> Item {
    let mut state = seed() ^ steps.len() as u64;
    let mut rise = || {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let share = (state >> 32) as f64 / f64::from(u32::MAX);
        (energy.start * (energy.end / energy.start).powf(share)) as u32
    };
    let mut chain = |steps: &usize| {
        let mut total = 0;
        let mut level = |_| {
            total += rise();
            total
        };
        (0..*steps).map(&mut level).collect()
    };
    Item::enchanted(2400.0, &Vec::from_iter(steps.iter().map(&mut chain)), 15, focus)
}

/// Items with energies like the catalogue's and every method allowed: at each size, one whose
/// enchantments have several levels and one whose enchantments have one each.
pub fn usual_items() -> Vec<(String, Item)> {
    let mut items = Vec::new();
    for mixed in [&[1, 2, 2, 1][..], &[3, 2, 2, 1], &[3, 3, 2, 2, 1, 1], &[4, 3, 3, 2, 2, 1, 1]] {
        let count = mixed.iter().sum();
        for (shape, steps) in [("mixed", mixed), ("single", &vec![1; count])] {
            items.push((format!("{count} steps, {shape}"), random_item(steps, 50.0..5000.0, true)));
        }
    }
    items
}

/// A named distribution, and how to work it out.
pub type Distribution = (&'static str, fn() -> Vec<f64>);

/// The distributions that are also worked out with icepool.
pub const DISTRIBUTIONS: [Distribution; 3] = [
    ("50 rapid rolls", || {
        Chances::rapid(black_box(15), &RapidRules::default()).odds(black_box(50)).chances().into()
    }),
    ("lab total 32, level 25, 3 pawns", || seasons(32, 25)),
    ("lab total 50, level 60, 3 pawns", || seasons(50, 60)),
];

/// The chance of finishing in each season with no restart. The rest of the forecast is timed too.
fn seasons(total: i32, level: i32) -> Vec<f64> {
    let (margin, needed, pawns) = black_box((total - level, level, Some(3)));
    black_box(lab::Forecast::new(margin, needed, pawns, &lab::House::default()))
        .first_attempt
        .into()
}

/// The median time of a call, from batches that together take about half a second.
pub fn median_time<T>(mut call: impl FnMut() -> T) -> Duration {
    let mut batch = |calls: u32| {
        let start = Instant::now();
        (0..calls).for_each(|_| drop(black_box(call())));
        start.elapsed() / calls
    };
    let calls = Duration::from_millis(50).div_duration_f64(batch(10)).ceil() as u32;
    let mut times = [calls; 9].map(batch);
    times.sort();
    times[4]
}
