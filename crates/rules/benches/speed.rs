//! Criterion timings: the optimiser, every example's quote, and three distributions.

mod common;

use std::time::Duration;

use common::item::solved;
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use enchantry_rules::System;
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
    targets = optimiser, quotes, distributions
}
criterion_main!(benches);
