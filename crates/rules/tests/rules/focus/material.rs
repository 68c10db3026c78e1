//! Materials.

use enchantry_rules::base::Money;
use enchantry_rules::gurps::fields::{AFFINITIES, MATERIAL_PRICE, MATERIAL_RATE};
use enchantry_rules::gurps::focus::fields::MATERIAL;
use enchantry_rules::gurps::focus::{Appraisal, Plan};
use enchantry_rules::gurps::{Asset, Material};
use enchantry_rules::present::{Edit, Effect};

use super::{Bench, answer, keys, offered, quote};

#[test]
fn a_material_holds_one_energy_for_each_full_eight_dollars() {
    for (cents, capacity) in [(639_900, 799), (640_000, 800), (799, 0), (800, 1)] {
        let appraised = answer(&Appraisal::new("", Money(cents))).unwrap();
        assert_eq!(appraised.focus.capacity, capacity);
        assert_eq!(appraised.next_point, Money::dollars(8 * (i64::from(capacity) + 1)));
    }
}

#[test]
fn the_campaign_sets_the_rate() {
    let rated = |price, rate| {
        let mut bench = Bench::default();
        bench.house.focus.material = Money(rate);
        bench.answer(&Appraisal::new("", price))
    };
    assert_eq!(rated(Money::dollars(100), 250).unwrap().focus.capacity, 40);
    assert!(rated(Money::dollars(100), 0).unwrap_err().names(MATERIAL_RATE));
    assert!(rated(Money::MAX, 1).unwrap_err().names(MATERIAL_PRICE));
}

#[test]
fn a_named_material_brings_its_affinity_into_stock() {
    let plan = Bench::default().typed(Appraisal::default(), &keys(MATERIAL, "Ruby"));
    let ruby = Material { price: Money::dollars(800), affinities: "fire".into() };
    let asset = Box::new(Asset::from(ruby).into());
    let keep = offered(&quote(enchantry_rules::Plan::Focus(plan)), "Put in stock");
    assert_eq!(keep, Some(Effect::Keep { name: "Ruby".into(), asset, pick: None }));
}

#[test]
fn an_affinity_goes_with_its_name_unless_it_was_typed() {
    let affinities = |edits: &[Edit]| {
        let ruby = Appraisal::new("Ruby", Money::dollars(800));
        let Plan::Appraisal(plan) = Bench::default().typed(ruby, edits) else { unreachable!() };
        plan.material.affinities
    };
    assert_eq!(affinities(&[Edit::text(MATERIAL, "Emerald")]), "");
    assert_eq!(
        affinities(&[Edit::text(AFFINITIES, "moon"), Edit::text(MATERIAL, "Silver")]),
        "moon"
    );
}
