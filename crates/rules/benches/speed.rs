//! Criterion timings: the optimiser, every example's quote, a shop, and three distributions.

mod common;

use std::cell::Cell;
use std::time::Duration;

use common::item::solved;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use enchantry_rules::System;
use enchantry_rules::base::Stock;
use enchantry_rules::gurps::House;
use enchantry_rules::gurps::shop::{Shop, Stocking, Terms};
use enchantry_rules::kit::Proposal;
use strum::VariantArray;

fn optimiser(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("optimiser");
    group.sampling_mode(SamplingMode::Flat).measurement_time(Duration::from_secs(1));
    for (name, item) in common::usual_items() {
        group.bench_function(name, |bench| bench.iter(|| item.optimiser(None).map(solved)));
    }
}

fn quotes(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("quote");
    for kind in System::VARIANTS.iter().flat_map(|system| system.calculators()) {
        for example in (kind.examples)() {
            let proposal = Proposal::new(example.plan);
            group.bench_function(format!("{}: {}", kind.path, example.title), |bench| {
                bench.iter(|| proposal.quote().expect("every example has a quote"));
            });
        }
    }
}

/// Stocking prices each line too.
fn shop(criterion: &mut Criterion) {
    let (mut group, state) = (criterion.benchmark_group("shop"), Cell::new(2027_u64));
    let entropy = || {
        state.set(state.get().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
        (state.get() >> 32) as u32
    };
    for lines_to_stock in [20, 200] {
        let shop = Shop { terms: Terms { lines_to_stock, ..Terms::default() }, ..Shop::default() };
        group.bench_function(format!("stocking {lines_to_stock} lines"), |bench| {
            bench.iter(|| {
                let mut stocking = Stocking::new(&shop, &entropy);
                while !stocking.advance(&House::default(), Stock::default(), &entropy) {}
                stocking.lines
            });
        });
    }
}

fn distributions(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("odds");
    for (name, distribution) in common::DISTRIBUTIONS {
        group.bench_function(name, |bench| bench.iter(distribution));
    }
}

criterion_group! {
    name = benches;
    // There are many cases, and most take microseconds.
    config = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(Duration::from_millis(150));
    targets = optimiser, quotes, shop, distributions
}
criterion_main!(benches);
