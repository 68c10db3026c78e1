//! The forecast against known figures, a naive chain and played projects.

use std::collections::BTreeMap;

use enchantry_rules::base::Dice;
use enchantry_rules::lab::fields::MOST_LEVEL;
use enchantry_rules::lab::*;
use proptest::prelude::*;
use strum::VariantArray;

use super::dice::{enumerate, one_die};
use super::{Bench, close, estimate, flame, power, spell};
use crate::support::{entropy, seeded};

fn forecast(total: i32, level: i32, pawns: i32) -> Forecast {
    let setup = Setup { pawns, experiment: true, ..flame(total, level) };
    estimate(spell(setup)).planned().forecast.clone()
}

/// The chance of each sum of quality dice, with no cap.
fn naive_sums(count: i32) -> BTreeMap<i64, f64> {
    let die = enumerate(17, one_die);
    (0..count).fold(BTreeMap::from([(0, 1.0)]), |sums, _| {
        let mut next = BTreeMap::new();
        for (sum, before) in sums {
            for (value, chance) in die.iter().filter(|face| face.1 * before > 1e-17) {
                *next.entry(sum + value).or_default() += before * chance;
            }
        }
        next
    })
}

/// The chance of finishing in each season. A season is passed with chance `spared`; otherwise the
/// work starts again with chance `again`, or is left out.
fn naive_seasons(total: i32, level: i32, dice: i32, spared: f64, again: f64) -> Vec<f64> {
    let mut gains = vec![0.0; level as usize + 1];
    for (sum, chance) in naive_sums(dice) {
        gains[(i64::from(total - level) + sum).clamp(0, level.into()) as usize] += chance;
    }
    let mut points = vec![0.0; level as usize];
    points[0] = 1.0;
    let season = |_| {
        let mut next = vec![0.0; 2 * points.len()];
        for (earned, before) in points.iter().enumerate() {
            next[0] += before * again;
            for (gain, chance) in gains.iter().enumerate() {
                next[earned + gain] += before * spared * chance;
            }
        }
        let finished = next.split_off(points.len()).iter().sum();
        points = next;
        finished
    };
    (0..600).map(season).collect()
}

#[test]
fn known_forecasts() {
    for (total, level, pawns, one_season, no_restart, disaster) in [
        (32, 25, 0, 2.421, 78.8243, 1.0),
        (32, 25, 3, 60.3948, 63.8165, 13.0625),
        (22, 25, 1, 1.8683, 54.0722, 3.7639),
        (50, 60, 3, 0.1691, 18.9626, 13.0625),
    ] {
        let odds = forecast(total, level, pawns);
        close(100.0 * odds.one_season(), one_season, 1e-4);
        close(100.0 * odds.without_restart, no_restart, 1e-4);
        close(100.0 * odds.disaster_each_season, disaster, 1e-4);
    }
}

#[test]
fn done_in_a_year_counts_restarts() {
    for (pawns, chance) in (0..).zip([0.924, 0.931, 0.957, 0.977]) {
        close(forecast(32, 25, pawns).within_years(1), chance, 5e-4);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn forecasts_match_a_naive_chain(level in 1..16_i32, over in -4..12_i32, pawns in 0..3, row in 2..10_usize) {
        let (total, dice, row) = ((level + over).max(0), 1 + pawns, Outcome::VARIANTS[row]);
        let odds = forecast(total, level, pawns);
        let spared = 0.9_f64.powi(dice);
        let chain = |spared, again| naive_seasons(total, level, dice, spared, again);
        let ever = |spared, again| chain(spared, again).iter().sum::<f64>();

        let (first, restarting) = (chain(spared, 0.0), chain(spared, 1.0 - spared));
        for season in 0..HORIZON {
            close(odds.first_attempt[season], first[season], 1e-9);
            close(odds.with_restarts[season], restarting[season], 1e-9);
        }
        close(odds.without_restart, first.iter().sum(), 1e-9);
        close(odds.seasons, (1..).zip(restarting).map(|(n, chance)| f64::from(n) * chance).sum(), 1e-6);
        for ruin in [Outcome::Disaster, Outcome::Fatal] {
            let by_the_other = (1.0 - ruin.chance(dice)).powi(dice) - spared;
            close(odds.chance_of(ruin), 1.0 - ever(spared, by_the_other), 1e-9);
        }
        let clean = ever((0.9 - row.chance(dice)).powi(dice), 0.0);
        close(odds.chance_of(row), 1.0 - clean / odds.without_restart, 1e-9);
    }

    #[test]
    fn doses_match_a_naive_sum(total in 0..60, level in 1..50, pawns in 0..3, text: bool) {
        let setup = Setup { pawns, experiment: true, learned: text, ..flame(total, level) };
        let spread = estimate(Potion(setup)).planned().spread.clone().unwrap();
        let spared = 0.9_f64.powi(1 + pawns);
        let top = spread.chances.last().unwrap().doses;
        let (mut naive, mut mean) = (BTreeMap::from([(0, 1.0 - spared)]), 0.0);
        for (sum, chance) in naive_sums(1 + pawns) {
            let (total, level) = (i64::from(total) + sum, i64::from(level));
            let doses = if total < level { 0 } else if text { total / 5 } else { 1 + (total - level) / 5 };
            *naive.entry(doses.min(top)).or_default() += spared * chance;
            mean += spared * chance * doses as f64;
        }
        close(spread.mean, mean, 1e-6);
        prop_assert_eq!(spread.chances.len(), naive.len());
        for DoseChance { doses, chance } in spread.chances {
            close(chance, naive[&doses], 1e-9);
        }
    }
}

#[test]
fn played_projects_take_as_long_as_forecast() {
    let plan = power(Setup { pawns: 1, ..flame(22, 25) });
    let (expected, plan) = (estimate(plan.clone()).planned().clone(), Plan::from(plan));
    let (bits, runs) = (&entropy(1999), 400);
    let (mut seasons, mut vis, mut flawed) = (0, 0, 0);
    for _ in 0..runs {
        let mut bench = Bench::default();
        while bench.state(&plan).finished.is_none() {
            let experiment = bench.usual_experiment(&plan);
            bench.play_with(&plan, experiment, Dice::new(&[], Some(bits))).unwrap();
            bench.end(&plan).unwrap();
        }
        let state = bench.state(&plan);
        seasons += state.seasons;
        vis += state.vis;
        flawed += i32::from(state.results.iter().any(|it| it.outcome == Outcome::Serious));
    }
    // About three standard errors each.
    let mean = |sum: i32| f64::from(sum) / f64::from(runs);
    close(mean(seasons), expected.forecast.seasons, 0.4);
    close(mean(vis), expected.vis, 0.9);
    close(mean(flawed), expected.forecast.chance_of(Outcome::Serious), 0.075);
}

#[test]
fn a_total_far_under_the_level_is_unlikely_but_not_impossible() {
    let mut setup = flame(0, MOST_LEVEL);
    setup.total.summed = true;
    for &part in Part::VARIANTS {
        setup.total.parts.set(part, part.field().bounds.min);
    }
    for Prospect { forecast: odds, .. } in estimate(spell(setup)).prospects {
        assert!(odds.without_restart > 0.0 && odds.without_restart < 1e-4);
        assert!(odds.seasons.is_finite() && odds.seasons > 1e4);
        assert!(Outcome::VARIANTS.iter().all(|&row| (0.0..=1.0).contains(&odds.chance_of(row))));
    }
}

#[test]
fn squared_botch_dice_change_only_how_the_work_fails() {
    let [usual, squared] = [BotchDice::Linear, BotchDice::Squared].map(|botch| {
        let mut bench = Bench::default();
        bench.house.botch = botch;
        bench.answer(&spell(flame(32, 25))).unwrap().prospects
    });
    let botch_dice = |all: &[Prospect]| all.iter().map(|it| it.botch_dice).collect::<Vec<_>>();
    assert_eq!([botch_dice(&usual), botch_dice(&squared)], [[1, 2, 3, 4], [1, 2, 5, 10]]);
    assert_eq!(squared[3].forecast.without_restart, usual[3].forecast.without_restart);
    close(squared[3].forecast.disaster_each_season, 0.236_167, 1e-5);
}
