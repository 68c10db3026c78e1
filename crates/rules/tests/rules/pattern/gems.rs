//! Setting and removing gems.

use super::helpers::*;

fn typed() -> Setting {
    Setting { gem: Piece::agate(Size::Small), crew: jeweller(), ..Setting::default() }
}

fn bench_with_ring(gems: usize) -> Bench {
    let (mut bench, gems) = (Bench::default(), vec![Piece::agate(Size::Small); gems]);
    bench.add("Ring", 1, Item { craft: Craft::Jewelry, gems, ..Item::default() });
    bench.add_pieces(2, Piece::agate(Size::Small));
    bench
}

fn set(bench: &Bench) -> Setting {
    Setting { pick: bench.named("Ring"), gem_pick: bench.named("Rough Agate"), ..typed() }
}

fn remove(bench: &Bench) -> Setting {
    Setting { task: GemTask::Remove, pick: bench.named("Ring"), ..typed() }
}

/// The agates in the ring, and the loose ones.
fn gems(bench: &Bench) -> (usize, i32) {
    (bench.asset::<Item>("Ring").gems.len(), bench.count("Rough Agate"))
}

#[test]
fn the_bcr_counts_the_gems_already_there() {
    let bench = bench_with_ring(2);
    assert_eq!(bench.answer(&set(&bench)).bcr, points(37));
    assert_eq!(bench.answer(&remove(&bench)).bcr, points(29));
}

#[test]
fn a_failure_destroys_only_the_gem() {
    let mut bench = bench_with_ring(0);
    let mut plan = bench.started(&set(&bench));
    bench.roll(&mut plan, 20);
    assert_eq!(gems(&bench), (0, 1));
    bench.roll(&mut plan, 21);
    assert_eq!(gems(&bench), (1, 0));
}

#[test]
fn a_removed_gem_returns_to_stock_or_is_destroyed() {
    for (face, loose) in [(17, 3), (16, 2)] {
        let mut bench = bench_with_ring(1);
        let mut plan = bench.started(&remove(&bench));
        bench.roll(&mut plan, face);
        assert_eq!((gems(&bench), bench.work(&plan).next()), ((0, loose), None));
    }
}

#[test]
fn only_a_gem_that_is_in_the_item_comes_out() {
    let bench = bench_with_ring(0);
    assert!(matches!(
        fault(&bench.refused(&remove(&bench))),
        Fault::GemNotInItem { others: 0, .. }
    ));
    let bench = bench_with_ring(1);
    let larger = Setting { gem: Piece::agate(Size::Large), ..remove(&bench) };
    assert!(matches!(fault(&bench.refused(&larger)), Fault::GemNotInItem { others: 1, .. }));
}

#[test]
fn a_fourth_gem_is_never_set() {
    let mut full = bench_with_ring(3);
    let problems = full.refused(&set(&full));
    assert!(problems.names(GEMS_IN_IT) && problems.names(TASK));
    let mut earlier = bench_with_ring(2).started(&set(&full));
    assert!(matches!(fault(&full.refusal(&mut earlier)), Fault::TooManyGems { .. }));
}

#[test]
fn a_waiver_is_offered_only_where_it_helps() {
    for (gems, offered) in [(8, true), (9, false)] {
        let complaints = Bench::default().complaints(&Plan::Setting(Setting { gems, ..typed() }));
        let waive = Effect::Edit(vec![Edit::tick(WAIVED, true)]);
        assert_eq!(complaints[0].actions.iter().any(|action| action.effect == waive), offered);
    }
}

#[test]
fn a_whole_gem_can_come_out_of_a_potion() {
    let mut potion = typed();
    potion.crew.craft = Craft::Alchemy;
    assert!(matches!(fault(&refused(&potion)), Fault::WholeGem { .. }));
    assert_eq!(answer(&Setting { task: GemTask::Remove, ..potion }).bcr, points(21));
}

#[test]
fn trying_again_leaves_another_projects_item_alone() {
    let mut bench = bench_with_ring(0);
    let mut plan = bench.started(&set(&bench));
    bench.roll(&mut plan, 2);
    bench.reserved = vec![Claim { id: bench.id("Ring"), count: 1 }];
    assert!(matches!(fault(&bench.refusal(&mut plan)), Fault::Short(Shortage::Reserved { .. })));
    bench.delete("Ring");
    assert_eq!(bench.refusal(&mut plan)[0].cause, Cause::Gone("Ring".into()));
}

#[test]
fn trying_again_is_judged_against_todays_bcr() {
    let mut bench = bench_with_ring(0);
    bench.holding(bench.id("Rough Agate")).count = 3;
    let mut first = bench.started(&set(&bench));
    bench.roll(&mut first, 2);
    bench.meanwhile(&set(&bench));
    assert_eq!(bench.next_roll(&first).bcr, points(33));
    bench.roll(&mut first, 21);
    assert_eq!((bench.work(&first).stage(), gems(&bench)), (Stage::Failed, (1, 0)));
}

#[test]
fn a_gem_that_is_enchanted_after_it_was_picked_is_set_with_both_bonuses() {
    let mut bench = bench_with_ring(0);
    bench.holding(bench.id("Rough Agate")).count = 1;
    let mut saved = bench.started(&set(&bench));
    bench.meanwhile(&armouring(&bench, "Rough Agate"));
    bench.roll(&mut saved, 30);
    assert_eq!(bench.asset::<Item>("Ring").gems[0].stuff.enchantments().len(), 2);
}

#[test]
fn a_typed_item_goes_into_stock_with_its_gem() {
    let mut bench = bench_with_ring(0);
    let torc = Setting { pick: None, name: "Torc".into(), bcr: points(27), gems: 1, ..set(&bench) };
    bench.meanwhile(&torc);
    let torc: &Item = bench.asset("Torc");
    assert_eq!(
        (torc.craft, torc.bcr_with_gems(), torc.gems.len()),
        (Craft::Jewelry, points(31), 2)
    );
    assert_eq!((&torc.gems[1], bench.count("Rough Agate")), (&Piece::agate(Size::Small), 1));
}

#[test]
fn changing_remove_to_set_makes_no_second_gem() {
    let mut bench = bench_with_ring(1);
    bench.delete("Rough Agate");
    let (removing, to_set) = (bench.started(&remove(&bench)), [Edit::choose(TASK, GemTask::Set)]);
    let Plan::Setting(early) = bench.edited(removing.clone(), &to_set) else { panic!() };
    assert_eq!(early.gem, Piece::blank_gem(), "the agate is still in the ring");

    bench.meanwhile(&remove(&bench));
    bench.roll(&mut bench.edited(removing, &to_set), 30);
    assert_eq!(gems(&bench), (1, 0));
}

#[test]
fn crafting_with_a_gem_is_compared_with_setting_it() {
    // The bare ring succeeds 14 times in 30, and anything with the gem 10 times.
    let mut plan = typed();
    assert_eq!(answer(&plan).comparison.unwrap().saving(), None);
    (plan.gem.stuff.price, plan.crew.lead.kit.price) = (Money::dollars(10), Money::ZERO);
    plan.cost = Money::dollars(140);
    let comparison = answer(&plan).comparison.unwrap();
    let numbers = |way: Way| [way.attempts, way.patterns, way.gems, way.gold];
    let found = [comparison.at_once, comparison.later].into_iter().flat_map(numbers);
    let expected = [3.0, 3.0, 3.0, 450.0, 30.0 / 14.0 + 3.0, 30.0 / 14.0, 3.0, 330.0];
    found.zip(expected).for_each(|(found, expected)| assert_close(found, expected));
    assert_close(comparison.saving().unwrap(), 120.0);

    (plan.cost, plan.crew.lead.kit) = (Money::ZERO, KitTerms::default());
    assert!(answer(&plan).comparison.unwrap().saving().unwrap() < 0.0);
}
