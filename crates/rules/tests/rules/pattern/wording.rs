//! What is said, where the words are the point.

use enchantry_rules::System;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Amount, Block, Quote, Replies};

use super::crafting_play::{ring, workshop};
use super::helpers::*;

fn examples() -> Vec<Proposal> {
    let examples = System::Pattern.calculators().iter().flat_map(|kind| (kind.examples)());
    examples.map(|example| Proposal::new(example.plan)).collect()
}

fn notices(quote: &Quote) -> Vec<&str> {
    let notices = quote.blocks.iter().filter_map(|block| match block {
        Block::Notice(notice) => Some(&*notice.text),
        _ => None,
    });
    notices.collect()
}

#[test]
fn a_title_names_the_thing() {
    let titles: Vec<_> = examples().iter().map(Proposal::title).collect();
    let expected = [
        "Ring of Regeneration +1",
        "Ring of Regeneration +1",
        "Rough Agate from 2 × Agate Shard",
        "Average Iron Ingot from 2 × Small Iron Ingot",
        "Ounce of Agate powder from 1 × Pristine Agate",
        "Pristine Agate",
        "Dram of Agate powder",
        "Rough Agate in Plain ring",
        "Rough Agate out of Plain ring",
        "+5 Focus Pristine Ruby",
        "+2 Constitution Rough Agate",
        "Pristine Ruby cleared of +1 AC",
        "Pristine Ruby cleared of +1 AC",
    ];
    assert_eq!(titles, expected);
    assert_eq!(Proposal::new(Crafting::default()).title(), "Smithing item of BCR 25");
}

#[test]
fn a_quote_lists_the_house_rules_that_apply_to_it_and_no_others() {
    let house = House {
        group: GroupReading::Literal,
        refining: RefiningFailure::Keeps,
        tailoring: Some(Ability::Wisdom),
        thresholds: vec![Threshold::default()],
    };
    let listed = |mut proposal: Proposal| {
        proposal.house.pattern = house.clone();
        proposal.quote().unwrap().house_rules.into_iter().map(|rule| rule.key).collect::<Vec<_>>()
    };
    let [alone, group, combining, _, powdering, .., clearing] = &examples()[..] else { panic!() };
    assert!([alone, powdering, clearing].iter().all(|&plan| listed(plan.clone()).is_empty()));
    assert_eq!(listed(group.clone()), [GROUP_READING.into()]);
    assert_eq!(listed(combining.clone()), [REFINING_FAILURE.into()]);
    let shirt = Crafting { crew: Crew::solo(Craft::Tailoring, 0, 1), ..Crafting::default() };
    assert_eq!(listed(Proposal::new(shirt)), [TAILORING.into()]);
}

#[test]
fn the_sum_for_expected_gold_comes_out_as_printed_and_gold_is_no_dollars() {
    let mut plan = Crafting { crew: jeweller(), ..Crafting::default() };
    (plan.pattern.bcr, plan.pattern.price) = (32, Money::dollars(150));
    let quote = Proposal::new(plan).quote().unwrap();
    let Some(Block::Working(lines)) = quote.blocks.last() else { panic!() };
    let sum = "(150 gold + 0.666667 in worn and broken kits) / (7 successes in 30) = 645.7";
    assert_eq!(lines.last().unwrap().text, sum);
    assert_eq!(quote.get("at_stake").unwrap().amount, Amount::Number(150.0));
}

#[test]
fn an_impossible_roll_and_a_waived_rule_are_named() {
    let mut plan = Crafting { waived: true, crew: jeweller(), ..Crafting::default() };
    plan.parts = vec![Part { count: 4, ..Piece::agate(Size::Small).into() }];
    let quote = Proposal::new(plan).quote().unwrap();
    let expected = [
        "Waived by the DM: An item holds three gems at most.",
        "This is impossible: even a 30 falls 3 points short.",
    ];
    assert_eq!(notices(&quote)[..2], expected);
    assert_eq!(quote.figures[0].note, "impossible");
    assert_eq!([quote.get("expected_attempts"), quote.get("expected_gold")], [None, None]);
}

#[test]
fn a_group_is_declared_first_and_each_roll_gives_a_line_for_chat() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz", "Mira"]));
    let prompt = bench.view(&plan, |work| work.prompts(&Replies::default())).remove(0);
    assert!(prompt.text.ends_with("First declare the group to the witness: Kitz, Mira."));
    bench.roll(&mut plan, 1);
    let lines = [
        "Kitz rolled to craft Ring (group roll 1 of 2): 1 + 4 = 5 against BCR 29. Failure. Mira is \
         next. Witness: Rakuro",
        "Kitz's kit breaks as the natural 1 fails.",
        "Roll 2 of the group",
    ];
    assert_eq!(bench.view(&plan, |work| work.report().lines), lines);
}
