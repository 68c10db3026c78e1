//! Crafting against a campaign's stock.

use super::*;

const SOLO: Typing = &[
    ("Pattern from stock", "Ring pattern"),
    ("Add part", ""),
    ("Part 1 from stock", "Rough Agate"),
    ("From roster", "Kitz"),
];
const HELPED: Typing = &[("Add crafter", ""), ("Crafter 2 from roster", "Mira")];

/// The ring is BCR 29. Kitz has bonus 8, and Mira 4.
fn workshop() -> Bench {
    let mut bench = Bench::default();
    for (name, intelligence) in [("Kitz", 4), ("Mira", 2)] {
        let modifiers = [1, 0, 0, intelligence, 3, 0];
        let crafter = Crafter { modifiers, levels: [4; 5], school: true, ..Crafter::default() };
        let owner = Some(bench.add(name, 1, crafter));
        let kit = Kit { craft: Craft::Jewelry, uses: Some(2), owner, ..Kit::default() };
        bench.add(&format!("{name}'s tools"), 1, kit);
    }
    bench.add("Ring pattern", 3, Pattern { craft: Craft::Jewelry, ..Pattern::default() });
    bench.add("Rough Agate", 3, Gem(Piece::agate(Size::Small).stuff));
    bench
}

fn supplies(bench: &Bench) -> [i32; 3] {
    ["Ring pattern", "Rough Agate", "Ring"].map(|name| count(bench, name))
}

#[test]
fn a_success_makes_the_item_and_is_counted() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, SOLO);
    assert_eq!(work(&plan).claims(&bench.run()).iter().map(|it| it.count).sum::<i32>(), 2);
    roll(&mut bench, work(&plan), 21);

    assert_eq!(supplies(&bench), [2, 2, 1]);
    let ring: &Item = asset(&bench, "Ring");
    assert_eq!((ring.bcr, ring.gem_brm()), (Points::whole(25), Points::whole(4)));
    assert_eq!(asset::<Kit>(&bench, "Kitz's tools").used, 1);
    let kitz: &Crafter = asset(&bench, "Kitz");
    assert_eq!((kitz.successes, kitz.levels), ([0, 0, 1, 0, 0], [4; 5]));
    let line = "Kitz rolled to craft Ring: 21 + 8 = 29 against BCR 29. Success. It is made. Witness: Rakuro";
    assert_eq!(work(&plan).report(&bench.run()).lines, [line]);
    assert_eq!(work(&plan).prompts(&bench.run()), []);
}

#[test]
fn a_failure_loses_the_pattern_and_parts_and_a_kit_wears_out() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, SOLO);
    roll(&mut bench, work(&plan), 20);
    assert_eq!((supplies(&bench), count(&bench, "Kitz's tools")), ([2, 2, 0], 1));
    assert!(!work(&plan).standing(&bench.run()).open);

    // The witness is remembered, and the last use of a kit still counts.
    bench.play(work(&plan), ("Roll", &[], &[30])).unwrap();
    assert_eq!((supplies(&bench), count(&bench, "Kitz's tools")), ([1, 1, 1], 0));
}

#[test]
fn a_natural_1_breaks_only_the_rollers_kit() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, &[SOLO, HELPED].concat());
    roll(&mut bench, work(&plan), 1);
    assert_eq!([count(&bench, "Kitz's tools"), count(&bench, "Mira's tools")], [0, 1]);
    roll(&mut bench, work(&plan), 2);

    refusal(&mut bench, work(&plan));
    bench.play(work(&plan), ("Buy a kit", &[], &[])).unwrap();
    roll(&mut bench, work(&plan), 30);
    assert_eq!(asset::<Kit>(&bench, "Jewelry kit (Kitz)").used, 1);
    assert_eq!(work(&plan).sheet(&bench.run()).value("Gold spent"), Some("20"));
}

#[test]
fn a_crafter_from_the_roster_needs_the_right_kit() {
    let mut bench = workshop();
    let plan =
        filled(Crafting::default(), &bench, &[("From roster", "Kitz"), ("Craft", "Smithing")]);
    assert_eq!(work(&plan).prompts(&bench.run())[0].title, "A kit is needed");
    bench.add("Hammer", 1, Kit::default());
    bench.play(work(&plan), ("Use the spare kit", &[], &[])).unwrap();
    roll(&mut bench, work(&plan), 23);
    assert_eq!((asset::<Kit>(&bench, "Hammer").used, count(&bench, "Item")), (1, 1));
}

#[test]
fn a_group_spends_its_parts_once() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, &[SOLO, HELPED].concat());
    assert!(work(&plan).prompts(&bench.run())[0].text.ends_with("witness: Kitz, Mira."));
    roll(&mut bench, work(&plan), 24);
    assert_eq!(supplies(&bench), [2, 2, 0]);
    assert_eq!(work(&plan).sheet(&bench.run()).value("Success"), Some("20.0%"));
    roll(&mut bench, work(&plan), 25);
    assert_eq!(supplies(&bench), [2, 2, 1]);
    assert_eq!(["Kitz", "Mira"].map(|name| asset::<Crafter>(&bench, name).successes[2]), [0, 1]);
}

#[test]
fn playing_every_face_gives_the_quoted_odds() {
    let start = workshop();
    let plan = filled(Crafting::default(), &start, &[SOLO, HELPED].concat());
    let mut rings = 0;
    for (first, second) in (1..=30).flat_map(|first| (1..=30).map(move |second| (first, second))) {
        let mut bench = start.clone();
        for face in [first, second] {
            if work(&plan).standing(&bench.run()).open {
                bench.play(work(&plan), ("Roll", SEEN, &[face])).unwrap();
            }
        }
        rings += count(&bench, "Ring");
    }
    assert_eq!(figures(plan, &[], ["Success"]), [units::percent(f64::from(rings) / 900.0)]);
}

#[test]
fn a_scroll_stays_in_stock_for_an_enchanter() {
    let mut bench = workshop();
    bench.add("Healing scroll", 1, Pattern { craft: Craft::Alchemy, ..Pattern::default() });
    for (school, left) in [("true", 1), ("false", 0)] {
        let typing =
            [("Pattern from stock", "Healing scroll"), ("Has the Enchantment school", school)];
        let plan = filled(Crafting::default(), &bench, &typing);
        roll(&mut bench, work(&plan), 2);
        assert_eq!(count(&bench, "Healing scroll"), left);
    }
}

#[test]
fn every_attempt_needs_someone_else_to_witness_it() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, SOLO);
    assert!(matches!(bench.play(work(&plan), ("Roll", &[], &[9])), Err(Stop::Problems(_))));
    let own = bench.play(work(&plan), ("Roll", &[("Witness", "kitz")], &[9]));
    assert!(matches!(own, Err(Stop::Refused(_))));
    assert_eq!(bench, workshop());
}

#[test]
fn short_reserved_or_deleted_stock_spends_nothing() {
    let mut bench = workshop();
    let plan = filled(Crafting::default(), &bench, &[SOLO, &[("Part 1 count", "3")]].concat());
    bench.reserved = vec![(bench.holdings[5].id, 1)];
    assert!(refusal(&mut bench, work(&plan)).contains("reserved"));
    bench.holdings[5].count = 2;
    assert!(refusal(&mut bench, work(&plan)).contains("the stock has 2"));
    bench.holdings.pop();
    assert!(refusal(&mut bench, work(&plan)).contains("no longer in stock"));
}

#[test]
fn nobody_rolls_twice_in_one_group() {
    let twice = [SOLO, &[("Add crafter", ""), ("Crafter 2 from roster", "Kitz")]].concat();
    refuses(filled(Crafting::default(), &workshop(), &twice), &[], "Crafter 2 from roster");
}

#[test]
fn each_craft_has_its_ability_and_tailoring_waits_for_one() {
    let mut bench = workshop();
    let needs = |bench: &Bench, craft| {
        let plan = filled(Crafting::default(), bench, &[("From roster", "Kitz"), ("Craft", craft)]);
        figures(plan, &[], ["Roll needed"])[0].clone()
    };
    let all: Vec<_> = Craft::LABELS.iter().map(|craft| needs(&bench, craft)).collect();
    assert_eq!(all, ["25", "23", "17", "19", "25"]);
    bench.house.pattern.tailoring = Some(Ability::Wisdom);
    assert_eq!(needs(&bench, "Tailoring"), "19");
}

#[test]
fn a_threshold_points_out_a_level_but_never_grants_it() {
    let mut bench = workshop();
    bench.house.pattern.thresholds = vec![[5, 1], [6, 2]];
    let plan = filled(Crafting::default(), &bench, SOLO);
    roll(&mut bench, work(&plan), 30);
    let kitz = &bench.holdings[0];
    let facts = kitz.asset.held().card(kitz, &bench.house).facts;
    assert!(facts[0].contains("Jewelry 4") && facts[1].contains("enough for level 5"), "{facts:?}");
}
