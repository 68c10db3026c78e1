//! Cards, and logs that were never played.

use enchantry_rules::System;
use enchantry_rules::base::Dice;
use enchantry_rules::present::Replies;

use super::helpers::*;
use crate::support::entropy;

#[test]
fn cards_open_calculators_that_are_ready_to_start() {
    let (mut bench, agate) = (Bench::default(), Piece::agate(Size::Small));
    let gem = bench.add_pieces(2, agate.clone());
    let oak = bench.add_pieces(1, Piece::new("Oak", Nature::Wood, Size::Small, 1));
    let ring = bench.add("Ring", 1, Item { gems: vec![agate], ..Item::default() });
    let terms = PatternTerms { bcr: 30, ..PatternTerms::default() };
    let pattern = bench.add("Ring pattern", 1, Pattern { terms, ..Pattern::default() });
    for (id, label, bcr) in [
        (gem, "Refine", 29),
        (gem, "Set in an item", 29),
        (gem, "Enchant", 22),
        (gem, "Clear", 24),
        (oak, "Refine", 26),
        (ring, "Remove a gem", 25),
        (ring, "Enchant", 13),
        (pattern, "Craft it", 30),
    ] {
        let plan = bench.open(id, label);
        assert_eq!(bench.work(&plan).ready(), Ok(()), "{label}");
        assert_eq!(bench.quote(&plan).get("bcr"), Some(&points(bcr).into()), "{label}");
    }
    let Plan::Planner(planner) = bench.open(gem, "Plan refining") else { panic!() };
    assert_eq!(bench.answer(&planner).at_best, 1);
}

#[test]
fn like_things_are_told_apart() {
    let mut bench = Bench::default();
    let owner = bench.add("Kitz", 1, Crafter::default());
    let assets: [Asset; 5] = [
        Item::default().into(),
        Item { enchantments: vec![Enchantment::new(Stat::Ac, 3)], ..Item::default() }.into(),
        Item { gems: vec![Piece::agate(Size::Small)], ..Item::default() }.into(),
        Kit::default().into(),
        Kit { owner: bench.pick(owner), ..Kit::default() }.into(),
    ];
    let summaries = assets.map(|asset| {
        let id = bench.add("Thing", 1, asset);
        bench.card(id).summary
    });
    let expected = [
        "Smithing, BCR 25, BRM +0",
        "Smithing, BCR 25, BRM +0, +3 AC",
        "Smithing, BCR 29, BRM +4, with Rough Agate of +2 Intelligence",
        "Basic Smithing kit, with no owner",
        "Basic Smithing kit, owned by Kitz",
    ];
    assert_eq!(summaries, expected);
}

/// Each example gets steps from all the others' logs, in any order.
#[test]
fn a_log_from_a_damaged_file_is_still_told() {
    let bits = &entropy(6);
    let examples = System::Pattern.calculators().iter().flat_map(|kind| (kind.examples)());
    let own =
        |plan| if let enchantry_rules::Plan::Pattern(plan) = plan { Some(plan) } else { None };
    let plans: Vec<_> = examples.filter_map(|example| own(example.plan)).collect();
    let mut steps = Vec::new();
    for plan in &plans {
        let mut bench = Bench::default();
        for face in [1, 2, 2, 1, 2, 30, 30] {
            let Some(next) = bench.work(plan).next() else { break };
            let (chosen, rolls) = match next {
                Next::Preps { left } => {
                    (Move::LogPreps { preps: left, note: String::new() }, vec![])
                }
                Next::Kit { .. } => (Move::BuyKit, vec![]),
                Next::Roll(_) => (Move::Roll { witness: witness() }, vec![face]),
                Next::Powder => (Move::Powder { witness: witness() }, vec![]),
            };
            bench.make(&mut plan.clone(), chosen, &rolls).unwrap();
        }
        steps.extend(bench.log);
    }
    for plan in &plans {
        let mut bench = Bench::default();
        for _ in 0..25 {
            bench.log.push(steps[bits() as usize % steps.len()].clone());
            bench.view(plan, |work| {
                assert_eq!(work.timeline(0).len(), bench.log.len());
                assert!(!work.sheet().figures.is_empty() && work.claims().is_empty());
                let stuck = work.ready().is_ok() && work.prompts(&Replies::default()).is_empty();
                assert!(!work.standing().open || !stuck);
            });
            let turn = bench.turn(Dice::new(&[], Some(bits)));
            let played = bench.work(plan).play(Move::Roll { witness: witness() }, turn);
            assert!(played.is_err() || played.is_ok_and(|played| !played.steps.is_empty()));
        }
    }
}
