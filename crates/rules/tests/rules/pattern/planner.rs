//! The refining planner, against a search of every strategy and against play.

use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::support::{entropy, seeded};

fn agates(have: [i32; 4], want: Size) -> Planner {
    Planner { piece: Piece::agate(Size::Tiny), have, want, crew: jeweller(), ..Planner::default() }
}

/// The best chance over every order of combining and splitting, for a few moves ahead.
fn search(
    plan: &Planner,
    heap: [i32; 4],
    moves: i32,
    seen: &mut HashMap<([i32; 4], i32), f64>,
) -> f64 {
    if heap[plan.want.index()] >= plan.count || moves == 0 {
        return f64::from(heap[plan.want.index()] >= plan.count);
    }
    if let Some(&known) = seen.get(&(heap, moves)) {
        return known;
    }
    let mut best = 0.0_f64;
    for size in 0..4_usize {
        let bcr = Points::whole(25) + plan.piece.stuff.resized(Size::ALL[size]).brm;
        let chance = plan.crew.attempt(bcr, &House::default()).chance();
        for (takes, gives, next) in [(2, 1, size + 1), (1, 2, size.wrapping_sub(1))] {
            if next < 4 && heap[size] >= takes {
                let mut after = heap;
                after[size] -= takes;
                let lost = search(plan, after, moves - 1, seen);
                after[next] += gives;
                best =
                    best.max(chance * search(plan, after, moves - 1, seen) + (1.0 - chance) * lost);
            }
        }
    }
    seen.insert((heap, moves), best);
    best
}

/// Plays to the end, and gives the rolls that it took.
fn play_out(plan: &dyn Work, bench: &mut Bench, bits: &mut dyn FnMut() -> u32) -> usize {
    while let Some(prompt) = plan.prompts(&bench.run()).pop() {
        let label = &prompt.moves.last().unwrap().label;
        bench.play_with(plan, (label, SEEN, &[]), Some(bits)).unwrap();
    }
    bench.log.iter().map(|step| step.dice.len()).sum()
}

#[test]
fn a_pristine_agate_takes_about_300_shards() {
    let plan = agates([8, 0, 0, 0], Size::Large);
    let labels = ["Expected inputs", "Expected rolls", "At best"];
    assert_eq!(figures(plan.clone(), &[], labels), ["300", "185", "1"]);
    assert!(close(plan.chance(&House::default()), 0.4_f64.powi(4) / 9.0 * 0.2));
    let steps = rows(&quote_typed(plan.clone(), &[]).unwrap(), "The steps");
    assert_eq!(steps[2], "2 Smooth to 1 Pristine | 33 | 25 | 20.0%");

    let kept = &[("Failed refining", "Keeps the pieces")];
    assert_eq!(
        figures(plan.clone(), kept, ["Success", "Expected inputs", "Expected rolls"]),
        ["100.0%", "8", "21"]
    );
    assert_eq!(figures(plan, &[("Shard pieces", "7")], ["Success", "At best"]), ["0.0%", "0"]);
}

#[test]
fn an_impossible_step_shows_no_endless_cost() {
    let labels = ["Success", "Expected inputs", "Expected gold"];
    assert_eq!(
        figures(agates([0, 0, 0, 9], Size::Tiny), &[], labels),
        ["0.0%", "missing", "missing"]
    );
}

#[test]
fn the_planner_refuses_wood_upwards_and_powdered_shards() {
    refuses(agates([8, 0, 0, 0], Size::Small), &[("Piece kind", "Wood")], "Size wanted");
    refuses(agates([0, 1, 0, 0], Size::Tiny), &[("Then powder it", "true")], "Size wanted");
}

#[test]
fn the_means_for_splitting_match_play() {
    let oak = Piece::new("Oak", Nature::Wood, Size::Large, 0);
    let plan = Planner { piece: oak, count: 3, ..agates([0, 0, 0, 100], Size::Tiny) };
    let (bits, runs) = (&mut entropy(30), 300);
    let rolls: usize = (0..runs).map(|_| play_out(&plan, &mut Bench::default(), bits)).sum();
    let expected = plan.expected(Size::Large, &House::default()).unwrap().rolls;
    assert!((rolls as f64 / f64::from(runs) / expected - 1.0).abs() < 0.08, "{rolls} {expected}");

    // Three halves take two splits, and each succeeds 14 times in 30.
    let halves = Planner { want: Size::Average, ..plan }.expected(Size::Large, &House::default());
    assert!(close(halves.unwrap().pieces, 2.0 * 30.0 / 14.0));
}

#[test]
fn a_route_is_played_through_the_stock_and_ends_in_powder() {
    let mut bench = Bench::default();
    bench.add("Agate shards", 6, Gem(Piece::agate(Size::Tiny).stuff));
    let typing = [
        ("Piece from stock", "Agate shards"),
        ("Size wanted", "Smooth"),
        ("Then powder it", "true"),
    ];
    let plan = filled(agates([0; 4], Size::Large), &bench, &typing);
    assert_eq!(work(&plan).claims(&bench.run()), [Claim { id: Id(0), count: 6 }]);
    for face in [19, 18, 30] {
        roll(&mut bench, work(&plan), face);
    }
    assert_eq!(work(&plan).sheet(&bench.run()).value("Success"), Some("33.3%"));
    roll(&mut bench, work(&plan), 21);
    bench.play(work(&plan), ("Powder it", SEEN, &[])).unwrap();
    let left: Vec<_> = bench.holdings.iter().filter(|it| it.count > 0).map(|it| &it.name).collect();
    assert_eq!(left, ["Dram of Agate powder"]);
    assert_eq!(work(&plan).standing(&bench.run()).text, "Succeeded");
}

#[test]
fn work_stops_once_the_aim_is_out_of_reach() {
    let (mut bench, plan) = (Bench::default(), agates([4, 0, 0, 0], Size::Average));
    roll(&mut bench, &plan, 5);
    assert_eq!(plan.standing(&bench.run()).text, "Ran out, with 0 of 1 made");
    assert_eq!(bench.holdings, []);
}

#[test]
fn rolling_on_keeps_the_stock_and_the_plan_in_step() {
    for seed in 0..8 {
        let mut bench = Bench::default();
        bench.add("Agate Shard", 120, Gem(Piece::agate(Size::Tiny).stuff));
        let typing =
            [("Piece from stock", "Agate Shard"), ("Size wanted", "Pristine"), ("Add crafter", "")];
        let plan = filled(agates([0; 4], Size::Large), &bench, &typing);
        play_out(work(&plan), &mut bench, &mut entropy(seed));
        let stock = Size::ALL.iter().map(|&size| Piece::agate(size).name);
        let stock: Vec<_> =
            stock.map(|name| format!("{name} | {}", count(&bench, &name))).collect();
        assert_eq!(rows(&work(&plan).sheet(&bench.run()), "In hand"), stock);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_strategy_beats_the_planners_chance(
        have in [0..6, 0..3, 0..2, 0..2],
        want in 0..4_usize,
        count in 1..4,
        level in 3..10,
    ) {
        let crew = Crew::solo(Craft::Jewelry, 4, level);
        let plan = Planner { count, crew, ..agates(have, Size::ALL[want]) };
        let best = search(&plan, have, 14, &mut HashMap::new());
        prop_assert!(close(plan.chance(&House::default()), best), "{best}");
    }
}
