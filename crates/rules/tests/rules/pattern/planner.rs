//! The refining planner, against a search of every strategy and against play.

use std::collections::HashMap;

use enchantry_rules::base::{Dice, Entropy};
use proptest::prelude::*;
use strum::VariantArray;

use super::helpers::*;
use crate::support::{entropy, seeded};

fn agates(have: [i32; 4], want: Size) -> Planner {
    let (piece, have) = (Piece::agate(Size::Tiny), Heap::from_array(have));
    Planner { piece, have, want, crew: jeweller(), ..Planner::default() }
}

/// So many shards in stock, and a plan for them.
fn stocked(shards: i32, want: Size) -> (Bench, Planner) {
    let mut bench = Bench::default();
    let pile = bench.add_pieces(shards, Piece::agate(Size::Tiny));
    let plan = Planner { pick: bench.pick(pile), ..agates([0; 4], want) };
    (bench, plan)
}

/// The best chance over every order of combining and splitting, for a few moves ahead.
fn search(plan: &Planner, heap: Heap, moves: i32, seen: &mut HashMap<(Heap, i32), f64>) -> f64 {
    if heap[plan.want] >= plan.count || moves == 0 {
        return f64::from(heap[plan.want] >= plan.count);
    }
    if let Some(&known) = seen.get(&(heap, moves)) {
        return known;
    }
    let mut best = 0.0_f64;
    for (&size, brm) in Size::VARIANTS.iter().zip([2, 4, 8, 16]) {
        let needs = 25 + brm - 2 * plan.crew.lead.level;
        let chance = f64::from((31 - needs).clamp(0, 29)) / 30.0;
        for (takes, gives, next) in [(2, 1, size.larger()), (1, 2, size.smaller())] {
            let Some(next) = next.filter(|_| heap[size] >= takes) else { continue };
            let mut after = heap;
            after[size] -= takes;
            let lost = search(plan, after, moves - 1, seen);
            after[next] += gives;
            best = best.max(chance * search(plan, after, moves - 1, seen) + (1.0 - chance) * lost);
        }
    }
    seen.insert((heap, moves), best);
    best
}

/// Plays to the end, and gives the rolls that it took.
fn play_out(plan: &Plan, bench: &mut Bench, bits: Entropy) -> usize {
    while let Some(next) = bench.work(plan).next() {
        let chosen = if let Next::Kit { .. } = next {
            Move::BuyKit
        } else {
            Move::RollOn { witness: witness() }
        };
        bench.make_with(plan, chosen, Dice::new(&[], Some(bits)));
    }
    bench.log.iter().map(|step| step.dice.len()).sum()
}

#[test]
fn a_pristine_agate_takes_about_300_shards() {
    let (plan, mut bench) = (agates([8, 0, 0, 0], Size::Large), Bench::default());
    let PlannerAnswer { chance, at_best, expected, steps, .. } = answer(&plan);
    assert_close(expected.unwrap().pieces, 300.0);
    assert_close(expected.unwrap().rolls, 185.0);
    assert_close(chance, 0.4_f64.powi(4) / 9.0 * 0.2);
    let needs: Vec<_> = steps.into_iter().map(|it| it.attempt.unwrap().rolls[0].needs()).collect();
    assert_eq!((at_best, needs), (1, vec![19, 21, 25]));

    bench.house.refining = RefiningFailure::Keeps;
    let kept = bench.answer(&plan);
    assert_eq!((kept.chance, kept.expected.unwrap().pieces), (1.0, 8.0));
    assert_close(kept.expected.unwrap().rolls, 21.0);
    let too_few = answer(&agates([7, 0, 0, 0], Size::Large));
    assert_eq!((too_few.chance, too_few.at_best), (0.0, 0));
}

#[test]
fn an_impossible_step_shows_no_endless_cost() {
    let answer = answer(&agates([0, 0, 0, 9], Size::Tiny));
    assert_eq!((answer.chance, answer.expected, answer.expected_gold), (0.0, None, None));
}

#[test]
fn the_planner_refuses_wood_upwards_and_powdered_shards() {
    let mut wood = agates([8, 0, 0, 0], Size::Small);
    wood.piece.stuff.nature = Nature::Wood;
    assert!(refused(&wood).names(SIZE_WANTED));
    assert!(
        refused(&Planner { powder: true, ..agates([0, 1, 0, 0], Size::Tiny) }).names(THEN_POWDER)
    );
}

#[test]
fn the_means_for_splitting_match_play() {
    let oak = Piece::new("Oak", Nature::Wood, Size::Large, 0);
    let oak = Planner { piece: oak, count: 3, ..agates([0, 0, 0, 100], Size::Tiny) };
    let (plan, bits, runs) = (Plan::Planner(oak.clone()), &entropy(30), 300);
    let rolls: usize = (0..runs).map(|_| play_out(&plan, &mut Bench::default(), bits)).sum();
    let expected = answer(&oak).expected.unwrap().rolls;
    assert!((rolls as f64 / f64::from(runs) / expected - 1.0).abs() < 0.08, "{rolls} {expected}");

    // Three halves take two splits, and each succeeds 14 times in 30.
    let halves = answer(&Planner { want: Size::Average, ..oak }).expected.unwrap();
    assert_close(halves.pieces, 2.0 * 30.0 / 14.0);
}

#[test]
fn a_route_is_played_through_the_stock_and_ends_in_powder() {
    let (mut bench, plan) = stocked(6, Size::Average);
    let mut plan = bench.started(&Planner { powder: true, ..plan });
    assert_eq!(bench.work(&plan).claims(), [Claim { id: bench.id("Agate Shard"), count: 6 }]);
    [19, 18, 30].into_iter().for_each(|face| bench.roll(&mut plan, face));
    assert_close(bench.work(&plan).in_hand().unwrap().chance.unwrap(), 1.0 / 3.0);
    bench.roll(&mut plan, 21);
    bench.make(&mut plan, Move::Powder { witness: witness() }, &[]).unwrap();
    let left: Vec<_> = bench.holdings.iter().filter(|it| it.count > 0).map(|it| &it.name).collect();
    assert_eq!(left, ["Dram of Agate powder"]);
    assert_eq!(bench.work(&plan).stage(), Stage::Succeeded);
}

#[test]
fn a_group_that_is_part_way_through_an_attempt_has_its_own_odds() {
    let (mut bench, mut pair) = stocked(2, Size::Small);
    pair.crew.others.push(Maker::new(4, 4));
    let mut plan = bench.started(&pair);
    bench.roll(&mut plan, 2);
    let in_hand = bench.work(&plan).in_hand().unwrap();
    assert_eq!((in_hand.pieces[Size::Tiny], bench.count("Agate Shard")), (2, 0));
    assert_close(in_hand.chance.unwrap(), 10.0 / 30.0);
    bench.roll(&mut plan, 21);
    assert_eq!(bench.count("Rough Agate"), 1);
}

#[test]
fn work_stops_once_the_aim_is_out_of_reach() {
    let (mut bench, mut plan) =
        (Bench::default(), Plan::Planner(agates([4, 0, 0, 0], Size::Average)));
    bench.roll(&mut plan, 5);
    assert_eq!(bench.work(&plan).stage(), Stage::RanOut { made: 0, wanted: 1 });
    assert_eq!(bench.holdings, []);
}

#[test]
fn rolling_on_keeps_the_stock_and_the_plan_in_step() {
    for seed in 0..8 {
        let (mut bench, mut plan) = stocked(120, Size::Large);
        plan.crew.others.push(Maker::default());
        let plan = bench.started(&plan);
        play_out(&plan, &mut bench, &entropy(seed));
        let stock = Heap::from_fn(|size| bench.count(&Piece::agate(size).name));
        assert!(!bench.work(&plan).standing().open);
        assert_eq!(bench.work(&plan).in_hand().unwrap().pieces, stock);
    }
}

#[test]
fn planning_from_a_card_counts_every_size_that_is_free() {
    let (mut bench, _) = stocked(8, Size::Average);
    let rough = bench.add_pieces(1, Piece::agate(Size::Small));
    let edits = [
        Edit::choose(SIZE_WANTED, Size::Average),
        Edit::text(MODIFIER, 4),
        Edit::text(CRAFT_LEVEL, 4),
    ];
    let plan = bench.edited(bench.open(bench.id("Agate Shard"), "Plan refining"), &edits);
    let Plan::Planner(plan) = plan else { panic!() };
    let chance = |bench: &Bench| (bench.answer(&plan).chance * 1000.0).round();
    assert_eq!(chance(&bench), 330.0);
    bench.reserved = vec![Claim { id: rough, count: 1 }];
    assert_eq!(chance(&bench), 181.0);
}

#[test]
fn an_aim_that_is_in_hand_already_is_explained_and_does_not_start() {
    let (mut bench, plan) = stocked(8, Size::Small);
    bench.add_pieces(1, Piece::agate(Size::Small));
    assert_eq!(bench.answer(&plan).least_with_work, Some(2));
    let problems = bench.work(&bench.started(&plan)).ready().unwrap_err();
    assert!(matches!(fault(&problems), Fault::AlreadyInHand { held: 1, .. }));
    assert_eq!(bench.work(&bench.started(&Planner { count: 2, ..plan })).ready(), Ok(()));
}

#[test]
fn an_aim_that_is_out_of_reach_does_not_start() {
    let ready = |shards| {
        let (bench, plan) = stocked(shards, Size::Average);
        bench.work(&bench.started(&plan)).ready()
    };
    assert!(matches!(fault(&ready(3).unwrap_err()), Fault::OutOfReach { .. }));
    assert_eq!(ready(4), Ok(()));
}

#[test]
fn the_pieces_in_hand_follow_the_stock_while_the_work_runs_and_no_longer() {
    let (mut bench, plan) = stocked(4, Size::Small);
    let (mut plan, pile) = (bench.started(&plan), bench.id("Agate Shard"));
    bench.roll(&mut plan, 2);
    bench.holding(pile).count = 0;
    assert_eq!(bench.work(&plan).in_hand().unwrap().pieces[Size::Tiny], 0);
    assert!(bench.work(&plan).standing().open);
    assert_eq!(*fault(&bench.work(&plan).ready().unwrap_err()), Fault::PiecesGone);

    (bench.holding(pile).count, bench.holding(pile).name) = (50, "Onyx Shard".into());
    assert_eq!(bench.work(&plan).claims(), [Claim { id: pile, count: 2 }]);
    bench.roll(&mut plan, 30);
    let finished = bench.view(&plan, |work| (work.status(), work.sheet()));
    bench.holding(bench.id("Rough Onyx")).count = 0;
    assert_eq!(bench.view(&plan, |work| (work.status(), work.sheet())), finished);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_strategy_beats_the_planners_chance(
        have in [0..6, 0..3, 0..2, 0..2],
        want in prop::sample::select(Size::VARIANTS),
        count in 1..4,
        level in 3..10,
    ) {
        let crew = Crew::solo(Craft::Jewelry, 4, level);
        let plan = Planner { count, crew, ..agates(have, want) };
        assert_close(answer(&plan).chance, search(&plan, plan.have, 14, &mut HashMap::new()));
    }
}
