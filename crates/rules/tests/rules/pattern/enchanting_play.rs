//! Enchanting and clearing against a campaign's stock.

use super::*;

const KITZ: Typing =
    &[("From roster", "Kitz"), ("Item from stock", "Pristine Ruby"), ("Goal", "Focus")];

/// Kitz rolls d30 + 24. Each ruby has BRM 5 and a natural +1 AC.
fn study(rubies: i32) -> Bench {
    let mut bench = Bench::default();
    let ruby = Piece::new("", Nature::Gem, Size::Large, 5).stuff;
    bench.add("Pristine Ruby", rubies, Gem(Stuff { natural: Points::whole(1), ..ruby }));
    let modifiers = [0, 0, 0, 12, 1, 0];
    bench.add(
        "Kitz",
        1,
        Crafter { modifiers, school: true, level: 20, focus: 12, ..Crafter::default() },
    );
    bench
}

fn prep(bench: &mut Bench, plan: &Plan, preps: i32) {
    bench.play(work(plan), ("Log preps", &[("Preps done", &preps.to_string())], &[])).unwrap();
}

#[test]
fn the_ruby_is_cleared_and_enchanted_again() {
    let mut bench = study(1);
    let clearing = filled(Clearing::default(), &bench, &[KITZ, &[("Bonus", "5")]].concat());
    assert_eq!(work(&clearing).ready(&bench.run()), Ok(()));
    prep(&mut bench, &clearing, 5);
    // A natural 1 is no failure here: 1 + 24 meets 25.
    roll(&mut bench, work(&clearing), 1);

    let Block::Notice(next) = work(&clearing).sheet(&bench.run()).blocks.remove(0) else {
        panic!()
    };
    let Effect::Open(enchanting) = &next.actions[0].effect else { panic!("nothing follows") };
    bench.log.clear();
    assert_eq!(work(enchanting).ready(&bench.run()), Ok(()));
    prep(&mut bench, enchanting, 25);
    roll(&mut bench, work(enchanting), 26);
    let Gem(ruby) = asset(&bench, "Pristine Ruby");
    assert_eq!(
        (ruby.enchantments(), ruby.brm),
        (vec![Enchantment::new(Stat::Focus, 5)], Points::whole(5))
    );
}

#[test]
fn preps_are_tallied_and_a_failure_loses_only_them() {
    let mut bench = study(1);
    let plan = filled(Enchanting::default(), &bench, &[KITZ, &[("Bonus", "2")]].concat());
    prep(&mut bench, &plan, 4);
    prep(&mut bench, &plan, 5);
    refusal(&mut bench, work(&plan));
    prep(&mut bench, &plan, 1);
    roll(&mut bench, work(&plan), 7);
    assert_eq!(work(&plan).standing(&bench.run()).text, "0 of 10 preps");
    assert_eq!(bench.holdings, study(1).holdings);
}

#[test]
fn one_gem_leaves_its_pile_and_the_9_is_never_saved() {
    let mut bench = study(3);
    let plan = filled(Enchanting::default(), &bench, KITZ);
    assert_eq!(figures(plan.clone(), &[], ["BCR"]), ["23"]);
    prep(&mut bench, &plan, 5);
    roll(&mut bench, work(&plan), 2);
    let Gem(ruby) = asset(&bench, "Pristine Ruby (reworked)");
    assert_eq!((ruby.enchantments().len(), ruby.brm), (2, Points::whole(5)));
    assert_eq!(count(&bench, "Pristine Ruby"), 2);
}

#[test]
fn clearing_takes_one_enchantment_at_a_time() {
    let mut bench = study(1);
    let enchantments = vec![Enchantment::new(Stat::Ac, 1), Enchantment::new(Stat::Mr, 2)];
    bench.add("Shirt", 1, Item { enchantments, ..Item::default() });
    let typing = [("Item from stock", "Shirt"), ("Enchantment to clear", "+2 MR")];
    let plan = filled(Clearing::default(), &bench, &typing);
    prep(&mut bench, &plan, 10);
    roll(&mut bench, work(&plan), 20);
    assert_eq!(asset::<Item>(&bench, "Shirt").enchantments, [Enchantment::new(Stat::Ac, 1)]);
}

#[test]
fn the_stock_has_the_last_word() {
    let mut bench = study(1);
    let denied =
        filled(Enchanting::default(), &bench, &[KITZ, &[("Already enchanted", "false")]].concat());
    assert!(work(&denied).ready(&bench.run()).is_err());

    let plan = filled(Enchanting::default(), &bench, KITZ);
    prep(&mut bench, &plan, 5);
    bench.holdings[0].get_mut::<Gem>().unwrap().0.stat = Stat::Focus;
    assert!(refusal(&mut bench, work(&plan)).contains("does not stack"));
    bench.holdings.remove(0);
    assert!(refusal(&mut bench, work(&plan)).contains("no longer in stock"));
}

#[test]
fn nobody_helps_themselves_or_witnesses_their_own_help() {
    let mut bench = study(1);
    let twice = [KITZ, &[("Add helper", ""), ("Helper 1 from roster", "Kitz")]].concat();
    let problem = refuses(filled(Enchanting::default(), &bench, &twice), &[], "From roster");
    assert!(problem.names("Helper 1 from roster"));

    let helped = [KITZ, &[("Add helper", ""), ("Helper 1 name", SEEN[0].1)]].concat();
    let plan = filled(Enchanting::default(), &bench, &helped);
    prep(&mut bench, &plan, 5);
    assert!(refusal(&mut bench, work(&plan)).contains("own attempt"));
}

#[test]
fn a_satchel_needs_no_stock() {
    let mut bench = Bench::default();
    let typing = [
        ("Goal", "Miscellaneous"),
        ("Effect", "Holding"),
        ("DM's BCR", "12"),
        ("DM's preps", "0"),
        ("Item name", "Satchel"),
    ];
    let plan = filled(Enchanting::default(), &bench, &typing);
    roll(&mut bench, work(&plan), 12);
    assert_eq!(asset::<Item>(&bench, "Satchel").enchantments[0].to_string(), "Holding");
}
