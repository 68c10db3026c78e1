//! The catalogue, and the energy that its entries take on an object.

use enchantry_rules::base::Bounded;
use enchantry_rules::gurps::ObjectKind::{self, *};
use enchantry_rules::gurps::catalogue::{self, Trust};
use enchantry_rules::gurps::fields::WEIGHT;
use enchantry_rules::gurps::focus::Enchanting;
use enchantry_rules::gurps::{Edition, Listing, LowSkill, Per, Pounds};
use strum::VariantArray;

use super::*;

fn on(kind: ObjectKind, wanted: &[(&str, i32)]) -> ItemPlan {
    let mut plan = item(100, 15, Methods::ALL, wanted);
    plan.object.kind = kind;
    plan
}

fn holding(name: &str, hundredths: i64) -> ItemPlan {
    let mut plan = on(Other, &[(name, 1)]);
    plan.wanted[0].amount = Some(hundredths);
    plan
}

#[test]
fn every_entry_is_in_bounds_and_is_found_by_its_name() {
    let all = catalogue::entries(Stock::default());
    let unconfirmed = all.iter().filter(|entry| entry.is_unconfirmed()).count();
    assert_eq!((all.len(), unconfirmed), (281, 155));
    for entry in &all {
        assert!(entry.listing.out_of_bounds().is_empty(), "{}", entry.name);
        assert_eq!(catalogue::built_in(&entry.name.to_uppercase()), Some(&**entry));
    }
    for &kind in ObjectKind::VARIANTS {
        assert!(catalogue::favourites(kind, Stock::default()).len() >= 3, "{kind:?}");
    }
}

#[test]
fn a_name_is_found_whatever_its_case_and_level() {
    let found = |text| catalogue::find(text, Stock::default()).map(|it| (it.level, it.energy()));
    for text in ["Accuracy +2", "accuracy 2", "ACCURACY+2", " Accuracy + 2 ", "Accuracy ＋２"] {
        assert_eq!(found(text), Some((Some(2), Some(1000))), "{text}");
    }
    assert_eq!(found("invisibility"), Some((None, Some(1200))));
    assert_eq!(found("Accuracy +4"), Some((Some(4), None)));
    assert_eq!(found("Accuracy 0"), Some((Some(0), None)));
    assert_eq!(found("Hideaway"), Some((None, None)));
    assert_eq!(["Fireball Ward", "Might", "2", ""].map(found), [None; 4]);
}

#[test]
fn a_campaigns_entry_outranks_ours_and_keeps_its_page_and_rules() {
    let mut bench = Bench::default();
    bench.add("puissance", 1, Listing { energies: vec![300, 900], ..Listing::default() });
    bench.add("Haste 2", 1, Listing::default());
    bench.add("Flight", 1, Listing { energies: vec![2_000], ..Listing::default() });
    let find = |text| catalogue::find(text, bench.stock()).unwrap();
    assert_eq!(
        ["Puissance +2", "Haste 2", "Haste 3"].map(|it| find(it).energy()),
        [900, 100, 750].map(Some)
    );
    assert_eq!((find("Flight").trust, &*find("Flight").page), (Trust::Own, "M145"));
    assert_eq!(catalogue::entries(bench.stock()).len(), 282);
    assert_eq!(catalogue::search("fl", Weapon, bench.stock())[0].name, "Flight");

    let mut bow = on(MissileWeapon, &[]);
    bow.add(&find("Puissance"), bench.stock());
    assert_eq!(answer(&bow).energy, 600);
}

#[test]
fn a_search_suits_the_object_and_forgives_how_people_ask() {
    let best = |text, kind| catalogue::search(text, kind, Stock::default()).remove(0);
    assert_eq!(best("", Container).name, "Hideaway");
    assert_eq!(best("", Armour).name, "Fortify");
    assert_eq!(best("fla", Weapon).name, "Flaming Weapon");
    assert_eq!(best("fla", MissileWeapon).name, "Flaming Missiles");
    assert_eq!(best("fl", Staff).name, "Flame Jet");
    assert_eq!(best("fireballs", Staff).name, "Fireball");
    assert_eq!(best("powerstone ded", Staff).name, "Dedicated Powerstone");
    assert_eq!((best("PUIS +2", Other).level, best("puis +9", Other).level), (Some(2), None));
    assert_eq!(best("necromancy", Other).name, "Burning Death");
}

#[test]
fn energy_goes_by_weight_and_is_at_least_a_pounds() {
    let mut sword = on(Weapon, &[("Loyal Sword", 1)]);
    assert!(refusal(&sword).names(WEIGHT));
    for (weight, energy) in [(300, 2_250), (101, 758), (100, 750), (25, 750)] {
        sword.object.weight = Some(Pounds(weight));
        assert_eq!(answer(&sword).energy, energy);
    }
    sword.object.weight = Some(Pounds(200_000));
    assert!(refusal(&sword).names(WEIGHT));
}

#[test]
fn energy_goes_by_what_is_held() {
    assert_eq!(answer(&holding("Hideaway", 2_000)).energy, 1_000);
    assert_eq!(answer(&holding("Hideaway", 33)).energy, 17);
    let named = typed(on(Other, &[("", 1)]), &key_by_key(WANTED.row(0).join(SPELL), "hideaway 20"));
    assert_eq!(answer(item_of(&named.plan)).energy, 1_000);
    assert_eq!(answer(&holding("Cornucopia", 200)).energy, 100);
    assert!(refusal(&holding("Hideaway", AMOUNT.bounds.max)).names(WANTED.row(0).join(AMOUNT)));
}

#[test]
fn part_of_a_suit_takes_its_share_and_a_shield_all() {
    let energy = |kind, share| {
        let mut plan = on(kind, &[("Fortify", 1), ("Bane", 1)]);
        plan.object.suit_share = Some(share);
        answer(&plan).energy - 100
    };
    assert_eq!([5_000, 750, 10_000, 13_000].map(|share| energy(Armour, share)), [25, 4, 50, 50]);
    assert_eq!(energy(Shield, 5_000), 50);
}

#[test]
fn a_missile_takes_a_tenth_and_a_bow_double() {
    let energies = |kind| {
        let names = ["Accuracy", "Puissance", "Penetrating Weapon", "Icy Weapon", "Shatterproof"];
        names.map(|name| answer(&on(kind, &[(name, 1)])).energy)
    };
    assert_eq!(energies(Missile), [25, 25, 25, 75, 400]);
    assert_eq!(energies(MissileWeapon), [250, 500, 500, 750, 400]);
}

#[test]
fn the_book_price_is_each_whole_energy_at_standard_prices() {
    let plan = on(Weapon, &[("Bane", 1), ("Flaming Weapon", 1)]);
    assert_eq!(answer(&plan).book_price, Money::dollars(100 + 100 + 750 * 25 + 500));
    let fourth = Bench::under(RapidRules { edition: Edition::Fourth, ..RapidRules::default() });
    assert_eq!(fourth.answer(&plan).unwrap().book_price, Money::dollars(100 + 850 * 33 + 500));
}

#[test]
fn a_stone_is_grown_as_it_would_be_by_itself() {
    let alone = answer(&Powerstone::default()).estimate;
    for name in ["Powerstone", "Dedicated Powerstone", "Exclusive Powerstone"] {
        let found = answer(&ItemPlan { object: Object::default(), ..holding(name, 1_000) });
        assert_eq!((found.energy, found.book_price), (200, Money::dollars(1_600)));
        assert_eq!(
            (found.followed().estimate.price, found.followed().estimate.odds),
            (alone.price, alone.odds)
        );
    }
    let quote = Proposal::new(holding("Exclusive Powerstone", 500)).quote().unwrap();
    assert!(quote.summary.iter().any(|line| line.ends_with("5 points, at 3 energy a point")));
}

#[test]
fn low_mana_takes_power_20() {
    let plan = |skill| ItemPlan { low_mana: true, ..item(100, skill, Methods::ALL, &FLAMING) };
    assert!(refusal(&plan(19)).faults().all(|fault| *fault == Fault::LowMana { power: 19 }));
    for skill in [20, 23] {
        assert!(
            answer(&plan(skill)).followed().order.tasks.iter().all(|task| task.pace.skill >= 20)
        );
    }
    let slowed = Bench::under(RapidRules { low_skill: LowSkill::Free, ..RapidRules::default() });
    assert!(slowed.answer(&plan(19)).unwrap().followed().stages.iter().all(|it| it.way.hurry < 0));

    let hurried = Stage { wanted: 0, level: 1, way: Way { hurry: 1, ..Way::default() } };
    assert!(refusal(&ItemPlan { stages: vec![hurried], ..plan(20) }).names(LOW_MANA));

    let mut proposal = Proposal::new(plan(15));
    take_fix(&mut proposal, LOW_MANA, 0);
    assert_eq!(item_of(&proposal.plan).workshop.mage.skill, 20);
}

#[test]
fn an_unconfirmed_energy_is_marked_on_every_quote_until_it_is_corrected() {
    let marked = |proposal: Proposal| {
        proposal
            .quote()
            .unwrap()
            .summary
            .iter()
            .any(|it| it.contains("unconfirmed") && it.contains("M145"))
    };
    let (spell, plan) = (Edit::text(SPELL, "flight"), on(Other, &[("Flight", 1)]));
    assert!(marked(Proposal::new(plan.clone())));
    assert!(marked(typed(Job::default(), std::slice::from_ref(&spell))));
    assert!(marked(typed(Enchanting::default(), std::slice::from_ref(&spell))));
    assert!(!marked(typed(Job::default(), &[spell, Edit::text(ENERGY, 2_000)])));
    let energy = WANTED.row(0).join(ENERGIES.row(0)).join(ENERGY);
    assert!(!marked(typed(plan, &[Edit::text(energy, 2_000)])));
}

#[test]
fn a_finished_item_knows_its_levels_amounts_and_pages() {
    let mut bench = Bench::default();
    let mut mail = on(Armour, &[("Fortify", 2), ("Hideaway", 1)]);
    (mail.object.suit_share, mail.wanted[1].amount) = (Some(5_000), Some(200));
    mail.stages = vec![stage(0, 2, Method::Quick), stage(1, 1, Method::Quick)];
    let plan = Plan::ItemPlan(mail);
    bench.roll(&plan, &[10, 10]);
    let (id, made) = bench.made(&plan);
    let known: Vec<_> =
        made.enchantments.iter().map(|it| catalogue::identify(made, it, bench.stock())).collect();
    assert_eq!((known[0].level, &*known[0].page, made.kind), (Some(2), "M66", Armour));
    assert_eq!((known[1].amount, known[1].per), (Some(200), Per::PoundHeld));

    let better = bench.typed(on(Other, &[("Fortify", 1)]), &[Edit::pick(ITEM, id)]);
    let found = bench.answer(item_of(&better.plan)).unwrap();
    assert_eq!((found.hand.order.tasks[0].had, found.energy), (100, 400));

    let larger = bench.typed(holding("Hideaway", 500), &[Edit::pick(ITEM, id)]);
    let task = &bench.answer(item_of(&larger.plan)).unwrap().hand.order.tasks[0];
    assert_eq!((task.had, task.energy), (100, 150));
    let book = bench.answer(item_of(&larger.plan)).unwrap().book_price;
    assert_eq!(book, Money::dollars(100 + 100 + 250 * 25));
}
