//! The item optimiser against brute force.

mod item;

use std::collections::BTreeMap;

use enchantry_rules::gurps::rapid::optimiser::{MOST_STEPS, MOST_WAYS, Optimiser, Point, Way};
use item::{Item, Total, after, solved};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::seeded;

fn way(cost: f64, multiplier: f64, days: u32, rolls: u32) -> Way {
    Way { cost, multiplier, days, rolls, tag: 0 }
}

fn close(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() <= 1e-12 * a.min(b)
}

/// The frontier by brute force: the best plan for each number of days, if it beats all quicker ones.
fn true_frontier(item: &Item) -> Vec<Total> {
    let mut by_days = BTreeMap::<u32, Total>::new();
    item.every_plan(&mut |plan| {
        let best = by_days.entry(plan.1).or_insert(plan);
        if if close(plan.0, best.0) { plan.2 < best.2 } else { plan.0 < best.0 } {
            *best = plan;
        }
    });
    let mut frontier: Vec<Total> = Vec::new();
    for plan in by_days.into_values() {
        if frontier.last().is_none_or(|last| plan.0 < last.0 && !close(plan.0, last.0)) {
            frontier.push(plan);
        }
    }
    frontier
}

/// Checks that a point is a whole, legal plan that comes to what it claims.
fn replayed(item: &Item, optimiser: &Optimiser, point: Point) -> Total {
    let (mut levels, mut total) = (vec![0; item.chains.len()], (item.price, 0, 0));
    for stage in optimiser.stages(point) {
        assert_eq!(levels[stage.jump.chain], stage.jump.from);
        assert!(item.ways(stage.jump).contains(&stage.way));
        levels[stage.jump.chain] = stage.jump.to;
        total = after(total, &stage.way);
    }
    assert!(levels.into_iter().eq(item.chains.iter().map(Vec::len)));
    assert_eq!(total, (point.price, point.days, point.rolls.into()));
    total
}

#[track_caller]
fn assert_same(ours: Option<Total>, truth: Option<Total>) {
    // Among hopeless plans only the days are ranked.
    let same = |a: Total, b: Total| close(a.0, b.0) && a.1 == b.1 && (a.2 == b.2 || a.0 > f64::MAX);
    let agree = ours.zip(truth).map_or(ours == truth, |(ours, truth)| same(ours, truth));
    assert!(agree, "{ours:?} is not {truth:?}");
}

/// Runs a search to its end, checks all that it promises, and says whether it was thinned.
fn check(item: &Item, truth: &[Total], deadline: Option<u32>, memory: usize) -> bool {
    let best = truth.iter().rfind(|plan| deadline.is_none_or(|days| plan.1 <= days)).copied();
    let mut optimiser = item.optimiser(deadline).unwrap().with_memory(memory);
    assert_eq!(optimiser.shortest(), truth[0].1);
    let mut progress = 0.0;
    while !optimiser.advance() {
        assert!((progress..=1.0).contains(&optimiser.progress()));
        progress = optimiser.progress();
        if let Some(early) = optimiser.best() {
            assert_same(Some(replayed(item, &optimiser, early)), best);
        }
    }
    assert_eq!(optimiser.progress(), 1.0);
    assert_same(optimiser.best().map(|point| replayed(item, &optimiser, point)), best);

    let points = optimiser.frontier();
    assert!(optimiser.best().is_none_or(|best| points.contains(&best)));
    let ours: Vec<_> = points.iter().map(|&point| replayed(item, &optimiser, point)).collect();
    assert!(ours.is_sorted_by(|a, b| a.1 < b.1 && a.0 > b.0));
    assert_same(ours.first().copied(), truth.first().copied());
    assert_same(ours.last().copied(), truth.last().copied());
    if !optimiser.thinned() {
        (0..truth.len()).for_each(|at| assert_same(ours.get(at).copied(), Some(truth[at])));
    }
    optimiser.thinned()
}

fn check_against_brute_force(item: &Item, slack: f64) {
    let truth = true_frontier(item);
    let (quickest, slowest) = (f64::from(truth[0].1), f64::from(truth[truth.len() - 1].1));
    let deadline = Some((quickest + slack * (slowest - quickest + 1.0)) as u32);
    assert!(!check(item, &truth, None, 1 << 26));
    assert!(!check(item, &truth, deadline, 1 << 26));
    check(item, &truth, deadline, 0);
}

fn shapes() -> impl Strategy<Value = &'static [usize]> {
    select(vec![
        &[1][..],
        &[5],
        &[2, 2],
        &[3, 0, 2],
        &[1, 4],
        &[1, 2, 1],
        &[1, 1, 1, 1],
        &[2, 1, 2],
    ])
}

fn items(ways: impl Strategy<Value = Way>) -> impl Strategy<Value = Item> {
    let jumps = prop::collection::vec(prop::collection::vec(ways, 1..=3), 15);
    (select(&[0.0, 1.0, 60.0, 5000.0]), shapes(), jumps)
        .prop_map(|(price, steps, mut jumps)| Item::new(price, steps, |_| jumps.pop().unwrap()))
}

fn any_way() -> impl Strategy<Value = Way> {
    (0.0..9.0_f64, -5.0..1.5_f64, 0..60_u32, 1..9_u32)
        .prop_map(|(cost, risk, days, rolls)| way(cost.exp(), 1.0 + risk.exp(), days, rolls))
}

/// So few values that plans often tie, with the extremes among them.
fn tying_way() -> impl Strategy<Value = Way> {
    let multipliers = select(&[1.0, 1.1, 1.1, 1.5, 2.0, 2.0, f64::INFINITY]);
    (select(&[0.0, 0.1, 0.2, 0.3, 10.0]), multipliers, 0..4_u32, 1..4_u32)
        .prop_map(|(cost, multiplier, days, rolls)| way(cost, multiplier, days, rolls))
}

fn energies(chains: &[usize], rises: &mut impl Iterator<Item = u32>) -> Vec<Vec<u32>> {
    let mut level = |energy: &mut u32, _| {
        *energy += rises.next()?;
        Some(*energy)
    };
    chains.iter().map(|&steps| (0..steps).scan(0, &mut level).collect()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equals_brute_force(item in items(any_way()), slack in -0.1..1.1) {
        check_against_brute_force(&item, slack);
    }

    #[test]
    fn equals_brute_force_among_ties(item in items(tying_way()), slack in -0.1..1.1) {
        check_against_brute_force(&item, slack);
    }

    #[test]
    fn equals_brute_force_with_the_games_methods(
        chains in select(vec![&[3][..], &[2, 1], &[1, 1, 1]]),
        rises in prop::array::uniform3(prop_oneof![20..300_u32, 300..9000_u32]),
        focus: bool,
        slack in -0.1..1.1,
    ) {
        let item = Item::enchanted(900.0, &energies(chains, &mut rises.into_iter()), 16, focus);
        check_against_brute_force(&item, slack);
    }
}

/// The frontier by plain dynamic programming, with no use of the order of stages.
fn plain_frontier(item: &Item, levels: Vec<usize>, known: &mut Known) -> Vec<Total> {
    if let Some(frontier) = known.get(&levels) {
        return frontier.clone();
    }
    let mut plans = Vec::new();
    for (chain, &to) in levels.iter().enumerate() {
        for from in 0..to {
            let mut before = levels.clone();
            before[chain] = from;
            for plan in plain_frontier(item, before, known) {
                let ways = &item.chains[chain][from][to - from - 1];
                plans.extend(ways.iter().map(|way| after(plan, way)));
            }
        }
    }
    plans.sort_by(|a, b| a.1.cmp(&b.1).then(a.0.total_cmp(&b.0)));
    plans.dedup_by(|slower, quicker| slower.0 >= quicker.0 || close(slower.0, quicker.0));
    known.insert(levels, plans.clone());
    plans
}

type Known = BTreeMap<Vec<usize>, Vec<Total>>;

#[test]
fn items_too_large_for_brute_force_equal_plain_dynamic_programming() {
    let mut rises = (1..).map(|n| 150 + n * n * 7919 % 2900);
    for chains in [&[1; 7][..], &[2, 3, 1, 2], &[4, 4]] {
        let item = Item::enchanted(2400.0, &energies(chains, &mut rises), 15, false);
        let mut known = Known::from([(vec![0; chains.len()], vec![(item.price, 0, 0)])]);
        let truth = plain_frontier(&item, chains.to_vec(), &mut known);
        let deadline = Some(truth[truth.len() / 2].1);
        assert!(!check(&item, &truth, deadline, 1 << 26));
        assert!(check(&item, &truth, deadline, 100_000), "so little memory should thin it");
    }
}

#[test]
fn huge_multipliers_lose_no_plan_to_float_noise() {
    let item = Item::new(10.0, &[1, 2, 1, 1], |jump| {
        let size = (3 * jump.chain + 2 * jump.to - jump.from) as u32;
        let risk = 7.3_f64.powi(size as i32 + 9);
        vec![way(size.into(), risk, size, 1), way(900.0 / f64::from(size), 1e4, 3 * size, 1)]
    });
    for slack in [0.0, 0.3, 0.7] {
        check_against_brute_force(&item, slack);
    }
}

#[test]
fn a_tie_goes_to_fewer_days_then_fewer_rolls() {
    // 0.1 + 0.2 is a hair above 0.3 in floats.
    let ways = [way(0.3, 1.0, 5, 1), way(0.1 + 0.2, 1.0, 4, 2), way(0.3, 1.0, 4, 3)];
    let item = Item::new(0.0, &[1], |_| ways.to_vec());
    let best = solved(item.optimiser(None).unwrap()).best().unwrap();
    assert_eq!((best.days, best.rolls), (4, 2));
}

#[test]
fn a_deadline_may_be_met_exactly_but_not_missed() {
    let item = Item::new(0.0, &[1, 1], |_| vec![way(1.0, 2.0, 3, 1), way(1.0, 1.5, 7, 1)]);
    let days = |deadline| Some(solved(item.optimiser(Some(deadline))?).best()?.days);
    assert_eq!([5, 6, 9, 10, 14].map(days), [None, Some(6), Some(6), Some(10), Some(14)]);
}

#[test]
fn an_item_with_nothing_to_do_keeps_its_price() {
    let optimiser = solved(Item::new(75.0, &[0, 0], |_| Vec::new()).optimiser(Some(0)).unwrap());
    let best = optimiser.best().unwrap();
    assert_eq!((best.price, best.days, optimiser.stages(best)), (75.0, 0, Vec::new()));
}

#[test]
fn a_chain_needs_some_route_to_its_top() {
    let item = |longest| {
        let open = |from: usize, to: usize| to != 1 && to - from <= longest;
        Item::new(1.0, &[3], |jump| {
            Vec::from_iter(open(jump.from, jump.to).then(|| way(1.0, 2.0, 1, 1)))
        })
    };
    assert!(item(1).optimiser(None).is_none());
    check_against_brute_force(&item(2), 0.5);
}

#[test]
fn too_many_steps_or_ways_are_refused() {
    let accepts = |steps: &[usize], ways: usize| {
        let ways = || (0..ways as u32).map(|n| way(1.0, 999.0 - f64::from(n), n, 1)).collect();
        Item::new(1.0, steps, |_| ways()).optimiser(None).is_some()
    };
    assert!(accepts(&[MOST_STEPS - 1, 1], 1) && !accepts(&[MOST_STEPS, 1], 1));
    assert!(accepts(&[1], MOST_WAYS) && !accepts(&[1], MOST_WAYS + 1));
}

#[test]
fn each_of_the_most_ways_can_be_chosen() {
    let ways = (0..MOST_WAYS as u32).map(|n| way(1.0, 999.0 - f64::from(n), n, 1));
    check_against_brute_force(&Item::new(1.0, &[2], |_| ways.clone().collect()), 0.5);
}

#[test]
fn at_sixteen_steps_the_best_plan_comes_before_the_frontier() {
    let energies: Vec<_> = (0..16).map(|n| vec![250 + 900 * n]).collect();
    let item = Item::enchanted(2400.0, &energies, 15, true);
    let mut optimiser = item.optimiser(None).unwrap();
    let mut slices = 0;
    while optimiser.best().is_none() {
        assert!(!optimiser.advance());
        slices += 1;
    }
    assert!(slices > 1 && optimiser.frontier().is_empty());
    let early = replayed(&item, &optimiser, optimiser.best().unwrap());
    let optimiser = solved(optimiser);
    assert_same(Some(replayed(&item, &optimiser, optimiser.best().unwrap())), Some(early));
}
