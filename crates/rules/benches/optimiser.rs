//! What the optimiser promises beyond its mean time: its lead over brute force, how soon the best
//! plan comes, how long a slice lasts and how much memory it takes. Prints Markdown tables.

mod common;

use std::time::{Duration, Instant};

use common::item::{Item, solved};
use enchantry_rules::gurps::rapid::optimiser::Optimiser;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn main() {
    let usual = common::usual_items();
    println!("| Item | Plans | Brute force | Optimiser, whole frontier | Ratio |");
    println!("|---|---|---|---|---|");
    for (name, item) in &usual[..2] {
        against_brute_force(name, item);
    }

    println!("\n| Item | Best plan | Frontier | Points | Slice: median, longest | Peak memory |");
    println!("|---|---|---|---|---|---|");
    for (name, item) in &usual {
        watch(name, item, None);
    }
    // Without Focus many more plans are worth keeping, and most of all when energies are close.
    for (name, energy, focus) in [
        ("2,000 to 25,000 energy", 2e3..25e3, true),
        ("2,000 to 25,000 energy, no Focus", 2e3..25e3, false),
        ("60,000 to 100,000 energy, no Focus", 6e4..1e5, false),
    ] {
        let item = common::random_item(&[1; 16], energy, focus);
        let optimiser = watch(&format!("16 steps, single, {name}"), &item, None);
        if optimiser.thinned() {
            let frontier = optimiser.frontier();
            watch("The same, with a deadline", &item, Some(frontier[frontier.len() / 2].days));
        }
    }
}

fn against_brute_force(name: &str, item: &Item) {
    let (start, mut plans, mut lowest) = (Instant::now(), 0_u64, f64::INFINITY);
    item.every_plan(&mut |(price, ..)| {
        plans += 1;
        lowest = lowest.min(price);
    });
    let theirs = start.elapsed();
    let best = || solved(item.optimiser(None)?).best();
    assert!(best().is_some_and(|best| (best.price / lowest - 1.0).abs() < 1e-12));
    let ours = common::median_time(best);
    let ratio = theirs.div_duration_f64(ours);
    println!("| {name} | {plans} | {theirs:.2?} | {ours:.2?} | {ratio:.0} |");
}

/// Runs one search slice by slice, and prints its row.
fn watch(name: &str, item: &Item, deadline: Option<u32>) -> Optimiser {
    let mut slices = Vec::<Duration>::with_capacity(1 << 20);
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let start = Instant::now();
    let mut optimiser = item.optimiser(deadline).expect("the item is within the limits");
    let (mut best, mut over) = (None, false);
    while !over {
        let slice = Instant::now();
        over = optimiser.advance();
        slices.push(slice.elapsed());
        best = best.or(optimiser.best().map(|_| start.elapsed()));
    }
    let whole = start.elapsed();
    let megabytes = (HEAP.peak_usage() - before) as f64 / 1e6;
    slices.sort();
    println!(
        "| {name} | {:.2?} | {whole:.2?} | {}{} | {:.2?}, {:.2?} | {megabytes:.2} MB |",
        best.expect("the deadline can be met"),
        optimiser.frontier().len(),
        if optimiser.thinned() { ", thinned" } else { "" },
        slices[slices.len() / 2],
        slices[slices.len() - 1],
    );
    optimiser
}
