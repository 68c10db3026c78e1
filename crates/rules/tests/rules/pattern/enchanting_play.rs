//! Enchanting and clearing against a campaign's stock.

use enchantry_rules::System;
use enchantry_rules::present::Block;

use super::helpers::*;

/// Kitz rolls d30 + 24. Each ruby has BRM 5 and a natural +1 AC.
fn study(rubies: i32) -> Bench {
    let mut bench = Bench::default();
    let mut ruby = Piece::new("Pristine Ruby", Nature::Gem, Size::Large, 5);
    ruby.stuff.natural = points(1);
    bench.add_pieces(rubies, ruby);
    let mut kitz = Crafter { school: true, level: 20, focus: 12, ..Crafter::default() };
    kitz.modifiers[Ability::Intelligence] = 12;
    bench.add("Kitz", 1, kitz);
    bench
}

fn focus(bench: &Bench, bonus: i32) -> Enchanting {
    let kitz = Caster { pick: bench.named("Kitz"), ..Caster::default() };
    let design = Design::new(Goal::Focus, bonus);
    Enchanting { design, casters: kitz.into(), ..armouring(bench, "Pristine Ruby") }
}

#[test]
fn a_ruby_is_cleared_and_enchanted_again_whether_or_not_it_leaves_a_pile() {
    for (rubies, name) in [(1, "Pristine Ruby"), (2, "Pristine Ruby (reworked)")] {
        let mut bench = study(rubies);
        let mut clearing =
            bench.started(&Clearing { then: focus(&bench, 5), ..Clearing::default() });
        bench.prep(&mut clearing, 5);
        // A natural 1 is no failure here: 1 + 24 meets 25.
        bench.roll(&mut clearing, 1);

        let sheet = bench.view(&clearing, |work| work.sheet());
        let Block::Notice(next) = &sheet.blocks[0] else { panic!("nothing follows") };
        let mut enchanting = opened(&next.actions, "Enchant it now");
        bench.log.clear();
        bench.prep(&mut enchanting, 25);
        bench.roll(&mut enchanting, 26);
        let Gem(ruby) = bench.asset(name);
        assert_eq!(
            (ruby.enchantments(), ruby.brm),
            (vec![Enchantment::new(Stat::Focus, 5)], points(5))
        );
    }
}

#[test]
fn preps_are_tallied_and_a_failure_loses_only_them() {
    let mut bench = study(1);
    let mut plan = bench.started(&focus(&bench, 2));
    bench.prep(&mut plan, 4);
    bench.prep(&mut plan, 5);
    assert_eq!(bench.stop(&mut plan), Stop::NotOpen);
    let too_many = bench.make(&mut plan, Move::LogPreps { preps: 2, note: String::new() }, &[]);
    assert!(matches!(too_many, Err(Stop::Refused(problems)) if problems.names(PREPS_DONE)));
    bench.prep(&mut plan, 1);
    bench.roll(&mut plan, 7);
    assert_eq!(bench.work(&plan).stage(), Stage::Preps { done: 0, of: 10 });
    assert_eq!(bench.holdings, study(1).holdings);
}

#[test]
fn one_gem_leaves_its_pile_and_the_9_is_never_saved() {
    let mut bench = study(3);
    assert_eq!(bench.answer(&focus(&bench, 1)).bcr, points(23));
    bench.meanwhile(&focus(&bench, 1));
    let Gem(ruby) = bench.asset("Pristine Ruby (reworked)");
    assert_eq!((ruby.enchantments().len(), ruby.brm), (2, points(5)));
    assert_eq!(bench.count("Pristine Ruby"), 2);
}

#[test]
fn clearing_takes_one_enchantment_at_a_time() {
    let mut bench = study(1);
    let enchantments = vec![Enchantment::new(Stat::Ac, 1), Enchantment::new(Stat::Mr, 2)];
    let shirt = bench.add("Shirt", 1, Item { enchantments, ..Item::default() });
    let second = Edit::new(ENCHANTMENT_TO_CLEAR, enchantry_rules::present::Input::Choose(1));
    let mut plan =
        bench.edited(Plan::Clearing(Clearing::default()), &[Edit::pick(ITEM, shirt), second]);
    bench.prep(&mut plan, 10);
    bench.roll(&mut plan, 20);
    assert_eq!(bench.asset::<Item>("Shirt").enchantments, [Enchantment::new(Stat::Ac, 1)]);
}

#[test]
fn there_is_no_clearing_an_enchantment_that_is_not_there() {
    let mut bench = study(1);
    let ring = bench.add("Ring", 1, Item::default());
    let plan = bench.edited(Plan::Clearing(Clearing::default()), &[Edit::pick(ITEM, ring)]);
    let Plan::Clearing(plain) = plan else { panic!() };
    assert!(matches!(fault(&bench.refused(&plain)), Fault::NothingToClear { others: 0, .. }));

    let clearing = Clearing { then: focus(&bench, 1), ..Clearing::default() };
    let mut late = bench.started(&clearing);
    bench.prep(&mut late, 5);
    bench.meanwhile(&clearing);
    assert!(matches!(fault(&bench.refusal(&mut late)), Fault::NothingToClear { .. }));
}

#[test]
fn the_stock_has_the_last_word() {
    let mut bench = study(1);
    let mut plan = bench.edited(bench.started(&focus(&bench, 1)), &[Edit::tick(ENCHANTED, false)]);
    bench.prep(&mut plan, 5);
    assert_eq!(bench.next_roll(&plan).bcr, points(23));
    bench.holdings[0].get_mut::<Gem>().unwrap().0.stat = Stat::Focus;
    assert!(matches!(fault(&bench.refusal(&mut plan)), Fault::Stacks { .. }));
    bench.delete("Pristine Ruby");
    assert_eq!(bench.refusal(&mut plan)[0].cause, Cause::Gone("Pristine Ruby".into()));
}

#[test]
fn a_plan_left_open_counts_the_enchantment_that_its_ring_has_gained() {
    let mut bench = Bench::default();
    bench.add("Ring", 1, Item { gems: vec![Piece::agate(Size::Small)], ..Item::default() });
    let Plan::Enchanting(left_open) = bench.started(&armouring(&bench, "Ring")) else { panic!() };
    assert_eq!(bench.answer(&left_open).bcr, points(13));
    bench.meanwhile(&Enchanting { design: Design::new(Goal::Mr, 1), ..left_open.clone() });
    assert_eq!(bench.answer(&left_open).bcr, points(22));
}

#[test]
fn resumed_work_is_rolled_against_todays_bcr() {
    let mut bench = Bench::default();
    bench.add("Ring", 1, Item { brm: points(4), ..Item::default() });
    let mut stopped =
        bench.started(&Enchanting { casters: Casters::default(), ..armouring(&bench, "Ring") });
    bench.prep(&mut stopped, 5);
    bench.meanwhile(&Enchanting { design: Design::new(Goal::Mr, 1), ..armouring(&bench, "Ring") });
    bench.roll(&mut stopped, 21);
    assert_eq!(bench.asset::<Item>("Ring").enchantments, [Enchantment::new(Stat::Mr, 1)]);
}

#[test]
fn nobody_helps_themselves_or_witnesses_their_own_help() {
    let mut bench = study(1);
    let mut plan = focus(&bench, 1);
    plan.casters.helpers = vec![plan.casters.lead.clone()];
    let problems = bench.refused(&plan);
    assert!(problems.names(FROM_ROSTER) && problems.names(HELPERS.row(0).join(FROM_ROSTER)));

    plan.casters.helpers = vec![Caster { name: witness(), ..Caster::default() }];
    let mut plan = bench.started(&plan);
    bench.prep(&mut plan, 5);
    assert_eq!(*fault(&bench.refusal(&mut plan)), Fault::OwnWitness);
}

#[test]
fn a_satchel_needs_no_stock() {
    let mut bench = Bench::default();
    let design = Design {
        effect: "Holding".into(),
        dm_bcr: 12,
        dm_preps: 0,
        ..Design::new(Goal::Miscellaneous, 1)
    };
    let subject = Subject { name: "Satchel".into(), craft: Craft::Tailoring, ..Subject::default() };
    bench.roll(&mut bench.started(&Enchanting { subject, design, ..Enchanting::default() }), 12);
    let satchel: &Item = bench.asset("Satchel");
    assert_eq!((satchel.craft, &*satchel.enchantments[0].effect), (Craft::Tailoring, "Holding"));
}

#[test]
fn the_example_ruby_goes_into_stock_as_a_gem() {
    let kind = System::Pattern.calculators().iter().find(|kind| kind.path == "pattern/enchant");
    let example = (kind.unwrap().examples)().remove(0).plan;
    let enchantry_rules::Plan::Pattern(Plan::Enchanting(ruby)) = example else { panic!() };
    let mut bench = Bench::default();
    bench.meanwhile(&ruby);
    let Gem(ruby) = bench.asset("Pristine Ruby");
    assert_eq!((ruby.size, ruby.brm), (Size::Large, points(5)));
    assert_eq!(ruby.enchantments(), [Enchantment::new(Stat::Focus, 5)]);
}
