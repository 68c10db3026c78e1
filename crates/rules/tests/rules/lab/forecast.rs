//! The forecast against known figures, a naive chain and played projects.

use std::collections::BTreeMap;

use enchantry_rules::kit::{Choice, Work};
use enchantry_rules::lab::*;
use proptest::prelude::*;

use super::dice::enumerate;
use super::{close, flame, spell};
use crate::support::{Bench, entropy, seeded};

/// The chance of each sum of quality dice, with no cap.
fn naive_sums(count: i32) -> BTreeMap<i64, f64> {
    let die = enumerate(17, |faces| dice::quality(faces, ""));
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
        let odds = forecast(total, level, pawns, &House::default());
        close(100.0 * odds.one_season(), one_season, 1e-4);
        close(100.0 * odds.without_restart, no_restart, 1e-4);
        close(100.0 * odds.disaster_each_season, disaster, 1e-4);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn forecasts_match_a_naive_chain(level in 1..16, over in -4..12, pawns in 0..3, row in 2..10_usize) {
        let (total, dice) = (level + over, 1 + pawns);
        let odds = forecast(total, level, pawns, &House::default());
        let chances = Outcome::chances(dice);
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
        close(odds.results[1], 1.0 - ever(spared, (1.0 - chances[1]).powi(dice) - spared), 1e-9);
        close(odds.results[0], 1.0 - ever(spared, (1.0 - chances[0]).powi(dice) - spared), 1e-9);
        let clean = ever((0.9 - chances[row]).powi(dice), 0.0);
        close(odds.results[row], 1.0 - clean / odds.without_restart, 1e-9);
    }

    #[test]
    fn doses_match_a_naive_sum(total in 0..60, level in 1..50, pawns in 0..3, text: bool) {
        let setup = Setup { pawns, experiment: true, unlearned: !text, ..flame(total, level) };
        let spread = Potion(setup).job().spread().unwrap();
        let spared = 0.9_f64.powi(1 + pawns);
        let top = spread.chances.last().unwrap().0;
        let (mut naive, mut mean) = (BTreeMap::from([(0, 1.0 - spared)]), 0.0);
        for (sum, chance) in naive_sums(1 + pawns) {
            let (total, level) = (i64::from(total) + sum, i64::from(level));
            let doses = if total < level { 0 } else if text { total / 5 } else { 1 + (total - level) / 5 };
            *naive.entry(doses.min(top)).or_default() += spared * chance;
            mean += spared * chance * doses as f64;
        }
        close(spread.mean, mean, 1e-6);
        prop_assert_eq!(spread.chances.len(), naive.len());
        for (doses, chance) in spread.chances {
            close(chance, naive[&doses], 1e-9);
        }
    }
}

#[test]
fn played_projects_take_as_long_as_forecast() {
    let mut plan = Invention { power: true, ..spell(22, 25) };
    plan.setup.pawns = 1;
    let odds = plan.job().forecast(&House::default());
    let (bits, runs) = (&mut entropy(1999), 400.0);
    let (mut seasons, mut vis, mut flawed) = (0.0, 0.0, 0.0);
    for _ in 0..runs as usize {
        let mut bench = Bench::default();
        while plan.standing(&bench.run()).open {
            bench.play_with(&plan, ("Experiment", &[], &[]), Some(bits)).unwrap();
            bench.play(&plan, ("End the season", &[], &[])).unwrap();
        }
        seasons += bench.lab_figure(&plan, "Seasons spent").parse::<f64>().unwrap();
        vis += bench.lab_figure(&plan, "Vis used").parse::<f64>().unwrap();
        let quirks = &bench.lab_newest::<LabText>().1.effect.quirks;
        flawed += f64::from(quirks.iter().any(|quirk| quirk.starts_with("Serious")));
    }
    // About three standard errors each.
    close(seasons / runs, odds.seasons, 0.4);
    close(vis / runs, odds.vis(1, 3), 0.9);
    close(flawed / runs, odds.results[Outcome::Serious.index()], 0.075);
}

#[test]
fn a_total_far_under_the_level_is_unlikely_but_not_impossible() {
    for pawns in 0..=MOST_PAWNS {
        let odds = forecast(-MOST_TOTAL, MOST_LEVEL, pawns, &House::default());
        assert!(odds.without_restart > 0.0 && odds.without_restart < 1e-5);
        assert!(odds.seasons.is_finite() && odds.seasons > 1e5);
        assert!(odds.results.iter().all(|chance| (0.0..=1.0).contains(chance)));
    }
}

#[test]
fn numbers_past_the_limits_are_held_at_them() {
    let house = House::default();
    let limit = forecast(MOST_TOTAL, MOST_LEVEL, MOST_PAWNS, &house);
    assert_eq!(forecast(i32::MAX, i32::MAX, i32::MAX, &house), limit);
    assert_eq!(forecast(i32::MIN, i32::MIN, i32::MIN, &house), forecast(-MOST_TOTAL, 1, 0, &house));
}

#[test]
fn squared_botch_dice_change_only_how_the_work_fails() {
    let usual = forecast(32, 25, 3, &House::default());
    let squared = forecast(32, 25, 3, &House { botch: BotchDice::Squared });
    assert_eq!(squared.without_restart, usual.without_restart);
    close(squared.disaster_each_season, 0.236_167, 1e-5);
}
