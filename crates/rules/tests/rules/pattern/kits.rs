//! Which kit a crafter uses, and what becomes of it.

use super::crafting_play::{ring, workshop};
use super::helpers::*;

fn advanced(lowers: i32, owner: Option<Pick>) -> Kit {
    Kit { craft: Craft::Jewelry, owner, terms: KitTerms { lowers, ..KitTerms::default() }, used: 0 }
}

#[test]
fn a_natural_1_breaks_only_the_rollers_kit() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz", "Mira"]));
    bench.roll(&mut plan, 1);
    assert_eq!([bench.count("Kitz's tools"), bench.count("Mira's tools")], [0, 1]);
    bench.roll(&mut plan, 2);

    assert_eq!(bench.stop(&mut plan), Stop::NotOpen);
    let before = plan.clone();
    bench.make(&mut plan, Move::BuyKit, &[]).unwrap();
    assert_eq!(plan, before, "what the project did itself is no change to its plan");
    bench.roll(&mut plan, 30);
    assert_eq!(bench.asset::<Kit>("Jewelry kit (Kitz)").used, 1);
    assert_eq!(bench.work(&plan).state.gold, Money::dollars(20));
}

#[test]
fn a_crafter_from_the_roster_needs_the_right_kit() {
    let mut bench = workshop();
    let mut smithing = Crafting::default();
    smithing.crew.lead.pick = bench.named("Kitz");
    let mut plan = bench.started(&smithing);
    assert!(
        matches!(bench.work(&plan).next(), Some(Next::Kit { spares, .. }) if spares.is_empty())
    );
    bench.add("Hammer", 1, Kit::default());
    bench.roll(&mut plan, 23);
    assert_eq!((bench.asset::<Kit>("Hammer").used, bench.count("Item")), (1, 1));
}

#[test]
fn crafting_from_a_crafters_card_uses_her_best_kit() {
    let mut bench = workshop();
    let kitz = bench.id("Kitz");
    bench.holding(kitz).get_mut::<Crafter>().unwrap().levels[Craft::Jewelry] = 5;
    bench.add("Loupe", 1, advanced(3, bench.named("Kitz")));
    bench.add("Mira's loupe", 1, advanced(9, bench.named("Mira")));
    let mut plan = bench.open(kitz, "Craft");
    assert_eq!(bench.next_roll(&plan).bcr, points(22));
    bench.roll(&mut plan, 12);
    assert_eq!((bench.asset::<Kit>("Loupe").used, bench.count("Item")), (1, 1));
}

#[test]
fn a_kit_with_no_owner_is_used_by_one_crafter() {
    let mut bench = workshop();
    ["Kitz's tools", "Mira's tools"].into_iter().for_each(|kit| bench.delete(kit));
    let bench_kit = bench.add("Guild bench", 1, advanced(3, None));
    let pair = ring(&bench, &["Kitz", "Mira"]);
    let bcrs: Vec<_> = bench.answer(&pair).odds.attempt.rolls.iter().map(|roll| roll.bcr).collect();
    assert_eq!(bcrs, [points(26), points(29)]);
    let mut plan = bench.started(&pair);
    bench.roll(&mut plan, 2);
    assert!(
        matches!(bench.work(&plan).next(), Some(Next::Kit { spares, .. }) if spares.is_empty())
    );

    bench.log.clear();
    assert_eq!(bench.next_roll(&bench.open(bench_kit, "Craft with it")).bcr, points(22));
}

#[test]
fn a_spare_kit_counts_for_what_it_is() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz"]));
    let spare = bench.add("Guild bench", 1, advanced(3, None));
    bench.roll(&mut plan, 1);
    let miras = Move::UseSpareKit(bench.id("Mira's tools"));
    assert_eq!(bench.make(&mut plan, miras, &[]), Err(Stop::NotOpen));
    bench.make(&mut plan, Move::UseSpareKit(spare), &[]).unwrap();
    assert_eq!(bench.next_roll(&plan).bcr, points(26));
}

#[test]
fn a_kit_that_other_work_broke_is_replaced_and_stops_nothing() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz"]));
    bench.delete("Kitz's tools");
    assert!(bench.work(&plan).claims().iter().all(|claim| bench.pick(claim.id).is_some()));
    bench.make(&mut plan, Move::BuyKit, &[]).unwrap();
    bench.roll(&mut plan, 30);
    assert_eq!(bench.count("Ring"), 1);
}

#[test]
fn a_kit_does_not_follow_its_crafter_into_another_craft() {
    let mut bench = workshop();
    bench.add("Loupe", 1, advanced(3, bench.named("Kitz")));
    let plan = bench.open(bench.id("Loupe"), "Craft with it");
    let plan = bench.edited(plan, &[Edit::choose(CRAFT, Craft::Smithing)]);
    let lead = &plan.crew().unwrap().lead;
    assert_eq!((&lead.kit_pick, lead.kit), (&None, KitTerms::default()));
}
