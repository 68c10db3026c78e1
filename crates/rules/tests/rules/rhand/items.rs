use enchantry_rules::base::Asset as _;

use super::*;

#[test]
fn daily_uses_run_out_and_return_with_a_new_day() {
    let mut bench = Bench::default();
    let thrice = bench.make(job(false, wand()));
    let once = bench.make(SpellformJob::default());
    for (id, uses) in [(thrice, 3), (once, 1)] {
        (0..uses).for_each(|_| bench.play_card(id, CardMove::Use, &[]).unwrap());
        assert_eq!(bench.play_card(id, CardMove::Use, &[]), Err(Stop::NotOpen));
    }
    bench.play_card(thrice, CardMove::NewDay, &[]).unwrap();
    assert_eq!([thrice, once].map(|id| bench.item(id).uses_left()), [Some(3), Some(1)]);
    assert!(bench.card(once).details[0].text.contains("for anyone who wears or holds it"));

    let always = bench.make(job(false, Spellform { usage: Usage::Always, ..Spellform::default() }));
    assert_eq!(bench.play_card(always, CardMove::Use, &[]), Err(Stop::NotOpen));
}

#[test]
fn a_sentry_remembers_twenty_names() {
    let mut bench = Bench::default();
    let id = bench.make(SpecialJob::default());
    let remember = |bench: &mut Bench, name: &str| {
        bench.play_card(id, CardMove::Remember { name: name.into() }, &[])
    };
    assert!(matches!(remember(&mut bench, " "), Err(Stop::Refused(it)) if it.names(BEING)));
    (1..20).for_each(|number| remember(&mut bench, &format!("Guard {number}")).unwrap());
    let known = Problems::of([BEING.into()], Fault::AlreadyKnown("guard 7".into()));
    assert_eq!(remember(&mut bench, "guard 7"), Err(known.into()));
    remember(&mut bench, "The cook").unwrap();
    assert_eq!(remember(&mut bench, "The cat"), Err(Stop::NotOpen));

    assert_eq!(bench.play_card(id, CardMove::Forget { index: 20 }, &[]), Err(Stop::NotOpen));
    bench.play_card(id, CardMove::Forget { index: 0 }, &[]).unwrap();
    remember(&mut bench, "The cat").unwrap();
    let names = &bench.item(id).names;
    assert_eq!([&names[0], &names[18], &names[19]], ["Guard 2", "The cook", "The cat"]);
}

#[test]
fn like_items_are_told_apart() {
    let mut bench = Bench::default();
    let ysolde = bench.enrol(9, false);
    let made = [
        bench.make(job(false, wand())),
        bench.make(job(false, Spellform { target: Target::Bearer, ..wand() })),
        bench.make(job_by(ysolde, wand())),
        bench.make(SpecialJob::default()),
        bench.make(job(false, Special::new(Ability::ItemShielding))),
    ];
    assert_eq!(
        made.map(|id| bench.card(id).summary),
        [
            "Flame Dart, MF 6, three a day, others; 3 uses left today",
            "Flame Dart, MF 6, three a day, bearer; 3 uses left today",
            "Flame Dart, MF 6, three a day, others; 3 uses left today; made by Ysolde",
            "Sentry, 10 hexes; knows 0 of 20",
            "Item Shielding, 1 lb; level 8",
        ]
    );
}

#[test]
fn an_item_follows_its_makers_name_but_not_their_skill() {
    let mut bench = Bench::default();
    let mut asset = Asset::from(Item { maker: bench.enrol(9, false), ..Item::default() });
    asset.read(&mut base::Picks::reading(bench.stock()));
    bench.mage().mgsl = 12;
    bench.holdings[0].name = "Ysolde the Grey".into();
    asset.read(&mut base::Picks::reading(bench.stock()));
    let Asset::Item(item) = asset else { panic!("{asset:?}") };
    assert_eq!((&*item.maker_name, item.level), ("Ysolde the Grey", 9));
}
