//! Materials and ready-made foci.

use enchantry_rules::gurps::focus::{Appraisal, Enchanting, Material};
use enchantry_rules::kit::*;

use super::{offered, values};
use crate::support::quote_typed;

#[test]
fn a_material_holds_one_energy_for_each_full_eight_dollars() {
    for (price, capacity) in [("$6,399", "799"), ("6400", "800"), ("7.99", "0"), ("8", "1")] {
        let quote = quote_typed(Appraisal::default(), &[("Price", price)]).unwrap();
        assert_eq!(values(&quote, ["Capacity"]), [capacity]);
    }
}

#[test]
fn the_campaign_sets_the_rate() {
    let rated = |price, rate| {
        quote_typed(Appraisal::default(), &[("Price", price), ("Focus material rate", rate)])
    };
    assert_eq!(values(&rated("100", "2.50").unwrap(), ["Capacity"]), ["40"]);
    assert!(rated("100", "0").unwrap_err()[0].names("Focus material rate"));
    assert!(rated("1,000,000,000", "0.01").unwrap_err()[0].names("Price"));
}

#[test]
fn a_named_material_brings_its_affinity_into_stock() {
    let quote = quote_typed(Appraisal::default(), &[("Material", "Ruby")]).unwrap();
    let ruby = Material { price: Money::dollars(800), affinities: "fire".into() };
    assert_eq!(offered(&quote, "Put in stock"), Some(Effect::Keep("Ruby".into(), ruby.into())));
}

#[test]
fn typing_a_ready_made_name_selects_it() {
    let typed = [
        ("Energy", "1000"),
        ("Focus source", "Owned focus"),
        ("Focus name", "Gryphon crest feather"),
    ];
    assert_eq!(values(&quote_typed(Enchanting::default(), &typed).unwrap(), ["Waste"]), ["250"]);
}
