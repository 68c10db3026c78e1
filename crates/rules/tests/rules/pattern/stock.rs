//! Cards, and logs that were never played.

use enchantry_rules::System;

use super::*;
use crate::support::entropy;

fn opened(bench: &Bench, id: Id, label: &str) -> Plan {
    let holding = bench.stock().holding(id).unwrap();
    let actions = holding.asset.held().card(holding, &bench.house).actions;
    match actions.into_iter().find(|action| action.label == label).map(|action| action.effect) {
        Some(Effect::Open(plan)) => plan,
        other => panic!("{label} does {other:?}"),
    }
}

#[test]
fn cards_open_calculators_that_are_ready_to_start() {
    let mut bench = Bench::default();
    let agate = Piece::agate(Size::Small);
    let gem = bench.add("Rough Agate", 2, Gem(agate.stuff.clone()));
    let oak = bench.add("Oak", 1, Material(Piece::new("", Nature::Wood, Size::Small, 1).stuff));
    let ring = bench.add("Ring", 1, Item { gems: vec![agate], ..Item::default() });
    let pattern = bench.add("Ring pattern", 1, Pattern { bcr: 30, ..Pattern::default() });
    for (id, label, bcr) in [
        (gem, "Refine", "29"),
        (gem, "Set in an item", "29"),
        (gem, "Enchant", "22"),
        (gem, "Clear", "24"),
        (oak, "Refine", "26"),
        (ring, "Remove a gem", "25"),
        (ring, "Enchant", "13"),
        (pattern, "Craft it", "30"),
    ] {
        let plan = opened(&bench, id, label);
        assert_eq!(work(&plan).ready(&bench.run()), Ok(()), "{label}");
        assert_eq!(figures(plan, &[], ["BCR"]), [bcr], "{label}");
    }
    assert_eq!(figures(opened(&bench, gem, "Plan refining"), &[], ["At best"]), ["1"]);
}

#[test]
fn a_log_from_a_damaged_file_is_still_told() {
    let bits = &mut entropy(6);
    let events =
        ["Won", "Lost", "Passed", "Passed", "Powdered", "Prepped", "KitLost", "KitReplaced", "?"];
    for kind in System::Pattern.procedures() {
        for example in (kind.blank)().procedure().examples() {
            let (mut bench, work) = (Bench::default(), work(&example.plan));
            for _ in 0..25 {
                let event = events[bits() as usize % events.len()].into();
                let amount = [0, 1, 3, Step::LARGEST, -Step::LARGEST][bits() as usize % 5];
                bench.log.push(Step {
                    event,
                    work: amount,
                    cost: Money(amount),
                    ..Step::default()
                });
                let run = bench.run();
                assert_eq!(work.tell(&run).len(), run.log.len());
                assert!(!work.sheet(&run).figures.is_empty() && work.claims(&run).is_empty());
                assert!(!work.standing(&run).open || !work.prompts(&run).is_empty());
                let _ = bench.clone().play(work, ("Roll", SEEN, &[2]));
            }
        }
    }
}
