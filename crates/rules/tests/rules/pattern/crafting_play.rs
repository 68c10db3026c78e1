//! Crafting against a campaign's stock.

use strum::VariantArray;

use super::helpers::*;

/// The ring is BCR 29. Kitz has bonus 8, and Mira 4.
pub fn workshop() -> Bench {
    let mut bench = Bench::default();
    for (name, intelligence) in [("Kitz", 4), ("Mira", 2)] {
        let mut crafter = Crafter { school: true, ..Crafter::default() };
        crafter.levels.values_mut().for_each(|level| *level = 4);
        crafter.modifiers[Ability::Strength] = 1;
        crafter.modifiers[Ability::Intelligence] = intelligence;
        crafter.modifiers[Ability::Wisdom] = 3;
        bench.add(name, 1, crafter);
        let terms = KitTerms { uses: Some(2), ..KitTerms::default() };
        let kit = Kit { craft: Craft::Jewelry, owner: bench.named(name), terms, used: 0 };
        bench.add(&format!("{name}'s tools"), 1, kit);
    }
    bench.add("Ring pattern", 3, Pattern { craft: Craft::Jewelry, ..Pattern::default() });
    bench.add_pieces(3, Piece::agate(Size::Small));
    bench
}

pub fn ring(bench: &Bench, crafters: &[&str]) -> Crafting {
    let mut makers =
        crafters.iter().map(|name| Maker { pick: bench.named(name), ..Maker::default() });
    let mut plan = Crafting::default();
    plan.choose_pattern(bench.named("Ring pattern"));
    plan.parts = vec![Part { pick: bench.named("Rough Agate"), ..Part::default() }];
    plan.crew.lead = makers.next().unwrap();
    plan.crew.others = makers.collect();
    plan
}

fn supplies(bench: &Bench) -> [i32; 3] {
    ["Ring pattern", "Rough Agate", "Ring"].map(|name| bench.count(name))
}

#[test]
fn a_success_makes_the_item_and_is_counted() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz"]));
    assert_eq!(bench.work(&plan).claims().iter().map(|claim| claim.count).sum::<i32>(), 2);
    bench.roll(&mut plan, 21);

    assert_eq!(supplies(&bench), [2, 2, 1]);
    let ring: &Item = bench.asset("Ring");
    assert_eq!((ring.bcr, ring.bcr_with_gems()), (points(25), points(29)));
    assert_eq!(bench.asset::<Kit>("Kitz's tools").used, 1);
    let kitz: &Crafter = bench.asset("Kitz");
    assert_eq!((kitz.successes.into_array(), kitz.levels.into_array()), ([0, 0, 1, 0, 0], [4; 5]));
    let Event::Rolled(rolled) = &bench.log[0].event else { panic!() };
    assert_eq!((rolled.roll.bonus, rolled.roll.bcr), (8, points(29)));
    assert_eq!(rolled.roll.who, Who::Roster(bench.named("Kitz").unwrap()));
    assert_eq!((&rolled.outcome, &rolled.witness), (&Outcome::Success, &witness()));
    assert_eq!(
        (bench.work(&plan).next(), bench.work(&plan).made()),
        (None, vec![bench.id("Ring")])
    );
}

#[test]
fn a_failure_loses_the_pattern_and_parts_and_a_kit_wears_out() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz"]));
    bench.roll(&mut plan, 20);
    assert_eq!((supplies(&bench), bench.count("Kitz's tools")), ([2, 2, 0], 1));
    assert!(!bench.work(&plan).standing().open);
    assert_eq!(bench.work(&plan).state.witness, witness());

    // The last use of a kit still counts.
    bench.roll(&mut plan, 30);
    assert_eq!((supplies(&bench), bench.count("Kitz's tools")), ([1, 1, 1], 0));
}

#[test]
fn a_group_spends_its_parts_once() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz", "Mira"]));
    bench.roll(&mut plan, 24);
    assert_eq!((supplies(&bench), bench.next_roll(&plan).needs()), ([2, 2, 0], 25));
    bench.roll(&mut plan, 25);
    assert_eq!(supplies(&bench), [2, 2, 1]);
    let successes = |name| bench.asset::<Crafter>(name).successes[Craft::Jewelry];
    assert_eq!(["Kitz", "Mira"].map(successes), [0, 1]);
}

#[test]
fn parts_that_a_group_has_spent_no_longer_follow_their_pile() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz", "Mira"]));
    bench.roll(&mut plan, 24);
    bench.delete("Ring pattern");
    bench.holding(bench.id("Rough Agate")).get_mut::<Gem>().unwrap().0.brm = points(20);
    bench.roll(&mut plan, 25);
    assert_eq!(bench.asset::<Item>("Ring").gems, [Piece::agate(Size::Small)]);
}

#[test]
fn playing_every_face_gives_the_quoted_odds() {
    let start = workshop();
    let (ring, mut rings) = (ring(&start, &["Kitz", "Mira"]), 0);
    let plan = start.started(&ring);
    for faces in (1..=30).flat_map(|first| (1..=30).map(move |second| [first, second])) {
        let (mut bench, mut plan) = (start.clone(), plan.clone());
        for face in faces {
            if bench.work(&plan).standing().open {
                bench.roll(&mut plan, face);
            }
        }
        rings += bench.count("Ring");
    }
    assert_close(start.answer(&ring).odds.attempt.chance(), f64::from(rings) / 900.0);
}

#[test]
fn a_scroll_stays_in_stock_for_an_enchanter() {
    let mut bench = workshop();
    bench.add("Healing scroll", 1, Pattern { craft: Craft::Alchemy, ..Pattern::default() });
    let mut potion = Crafting { pick: bench.named("Healing scroll"), ..Crafting::default() };
    for (school, left) in [(true, 1), (false, 0)] {
        potion.crew.lead.school = school;
        bench.roll(&mut bench.started(&potion), 2);
        assert_eq!(bench.count("Healing scroll"), left);
    }
    potion.crew.lead.school = true;
    assert!(bench.refusal(&mut bench.started(&potion)).names(PATTERN));
}

#[test]
fn a_scroll_that_will_be_kept_can_be_shared_but_not_used_up() {
    let mut bench = workshop();
    bench.add("Healing scroll", 1, Pattern { craft: Craft::Alchemy, ..Pattern::default() });
    let mut potion = Crafting { pick: bench.named("Healing scroll"), ..Crafting::default() };
    potion.crew.lead.school = true;
    let mut keeper = bench.started(&potion);
    potion.crew.lead.school = false;
    let mut user = bench.started(&potion);
    bench.reserved = bench.work(&keeper).claims();
    let reserved = Shortage::Reserved { name: "Healing scroll".into() };
    assert_eq!(*fault(&bench.refusal(&mut user)), Fault::Short(reserved));
    bench.roll(&mut keeper, 2);
    assert_eq!(bench.count("Healing scroll"), 1);
}

#[test]
fn every_attempt_needs_someone_else_to_witness_it() {
    let mut bench = workshop();
    let mut plan = bench.started(&ring(&bench, &["Kitz", "Mira"]));
    for witness in [" ", "kitz", "MIRA"] {
        let stop = bench.make(&mut plan, Move::Roll { witness: witness.into() }, &[9]);
        assert!(matches!(stop, Err(Stop::Refused(problems)) if problems.names(WITNESS)));
    }
    assert_eq!(bench, workshop());
}

#[test]
fn short_reserved_or_deleted_stock_spends_nothing() {
    let (mut bench, name) = (workshop(), String::from("Rough Agate"));
    let (mut plan, id) = (ring(&bench, &["Kitz"]), bench.id(&name));
    plan.parts[0].count = 3;
    let mut plan = bench.started(&plan);
    bench.reserved = vec![Claim { id, count: 1 }];
    let reserved = Shortage::Reserved { name: name.clone() };
    assert_eq!(*fault(&bench.refusal(&mut plan)), Fault::Short(reserved));
    bench.holding(id).count = 2;
    let short = Shortage::TooFew { name: name.clone(), needed: 3, held: 2 };
    assert_eq!(*fault(&bench.refusal(&mut plan)), Fault::Short(short));
    bench.delete(&name);
    let gone = bench.refusal(&mut plan);
    assert!(gone.names(PARTS.row(0).join(FROM_STOCK)) && gone[0].cause == Cause::Gone(name));
    assert_eq!(bench.count("Ring pattern"), 3);
}

#[test]
fn nobody_rolls_twice_in_one_group() {
    let bench = workshop();
    let problems = bench.refused(&ring(&bench, &["Kitz", "Kitz"]));
    assert_eq!(*fault(&problems), Fault::PickedTwice);
    assert!(problems.names(FROM_ROSTER) && problems.names(CRAFTERS.row(0).join(FROM_ROSTER)));
}

#[test]
fn each_craft_has_its_ability_and_tailoring_waits_for_one() {
    let mut bench = workshop();
    let needs = |bench: &Bench, craft: Craft| {
        let edits = [Edit::pick(FROM_ROSTER, bench.id("Kitz")), Edit::choose(CRAFT, craft)];
        let Plan::Crafting(plan) = bench.edited(Plan::Crafting(Crafting::default()), &edits) else {
            panic!()
        };
        bench.answer(&plan).odds.attempt.rolls[0].needs()
    };
    let all: Vec<_> = Craft::VARIANTS.iter().map(|&craft| needs(&bench, craft)).collect();
    assert_eq!(all, [25, 23, 17, 19, 25]);
    bench.house.tailoring = Some(Ability::Wisdom);
    assert_eq!(needs(&bench, Craft::Tailoring), 19);
}

#[test]
fn a_threshold_points_out_a_level_but_never_grants_it() {
    let mut bench = workshop();
    let threshold = |(level, successes)| Threshold { level, successes };
    bench.house.thresholds = [(5, 1), (6, 2)].map(threshold).into();
    bench.meanwhile(&ring(&bench, &["Kitz"]));
    let kitz: &Crafter = bench.asset("Kitz");
    assert_eq!(kitz.levels[Craft::Jewelry], 4);
    assert_eq!(kitz.level_due(Craft::Jewelry, &bench.house), Some(5));
}

#[test]
fn a_gem_that_is_enchanted_after_it_was_picked_keeps_both_bonuses() {
    let mut bench = workshop();
    bench.holding(bench.id("Rough Agate")).count = 1;
    let mut saved = bench.started(&ring(&bench, &["Kitz"]));
    bench.meanwhile(&armouring(&bench, "Rough Agate"));
    bench.roll(&mut saved, 30);
    let both = [Enchantment::new(Stat::Intelligence, 2), Enchantment::new(Stat::Ac, 1)];
    assert_eq!(bench.asset::<Item>("Ring").gems[0].stuff.enchantments(), both);
}

#[test]
fn an_item_has_the_bonuses_of_its_materials_and_the_best_of_each_type() {
    let mut bench = Bench::default();
    let part = |name, added: &[Enchantment]| {
        let mut piece = Piece::new(name, Nature::Material, Size::Average, 1);
        piece.stuff.added = added.to_vec();
        Part { count: 2, ..piece.into() }
    };
    let [ac, better, mr] =
        [(Stat::Ac, 1), (Stat::Ac, 2), (Stat::Mr, 1)].map(|it| Enchantment::new(it.0, it.1));
    let parts =
        vec![part("Hide", &[ac, mr.clone()]), part("Mithril Ingot", std::slice::from_ref(&better))];
    bench.meanwhile(&Crafting { name: "Mail".into(), parts, ..Crafting::default() });
    let mail: &Item = bench.asset("Mail");
    assert_eq!((mail.brm, &mail.enchantments), (points(4), &vec![better, mr]));
}

#[test]
fn a_pattern_from_stock_decides_the_craft() {
    let bench = workshop();
    let plan = bench.open(bench.id("Ring pattern"), "Craft it");
    let edits = [Edit::choose(CRAFT, Craft::Smithing), Edit::text(ITEM_NAME, "Plain shortbow")];
    assert_eq!(bench.edited(plan, &edits).crew().unwrap().craft, Craft::Jewelry);
}

#[test]
fn a_pattern_names_the_item_unless_someone_has() {
    let mut bench = workshop();
    bench.add("Pattern for a torc", 1, Pattern::default());
    let mut plan = ring(&bench, &["Kitz"]);
    plan.choose_pattern(bench.named("Pattern for a torc"));
    assert_eq!(plan.name, "a torc");
    plan.rename("Oath band".into());
    plan.choose_pattern(bench.named("Ring pattern"));
    assert_eq!(plan.name, "Oath band");
}

#[test]
fn a_crafter_is_followed_until_the_work_is_done_and_the_log_never_changes() {
    let mut bench = workshop();
    let (mut plan, kitz) = (bench.started(&ring(&bench, &["Kitz"])), bench.id("Kitz"));
    bench.roll(&mut plan, 2);
    bench.holding(kitz).name = "Kitzibeth".into();
    bench.holding(kitz).get_mut::<Crafter>().unwrap().levels[Craft::Jewelry] = 5;
    let roll = bench.next_roll(&plan);
    assert_eq!((roll.who.name(), roll.bonus), (Some("Kitzibeth"), 10));

    bench.roll(&mut plan, 30);
    let read = |bench: &Bench| {
        (bench.work(&plan).plan, bench.view(&plan, |it| (it.sheet(), it.timeline(0))))
    };
    let finished = read(&bench);
    assert!(finished.1.1[0].text.starts_with("Kitz rolled"));
    bench.holdings.clear();
    assert_eq!(read(&bench), finished);
    assert_eq!(bench.work(&plan).ready(), Ok(()));
}
