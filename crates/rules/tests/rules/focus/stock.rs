//! Enchanters, and the catalogue.

use enchantry_rules::base::{Bounded, Money, Stop};
use enchantry_rules::gurps::fields::{LEVEL_ENERGY, LEVELS};
use enchantry_rules::gurps::{Asset, CardMove, Enchanter, Listing, Study, catalogue};
use enchantry_rules::present::Edit;
use enchantry_rules::present::form::Button;

use super::Bench;

#[test]
fn the_catalogue_forgives_case_and_reads_a_level() {
    let bench = Bench::default();
    let found =
        |text| catalogue::find(text, bench.stock()).map(|it| (it.name, it.level, it.energy()));
    for text in ["Accuracy +2", "accuracy 2", "ACCURACY+2", " Accuracy + 2 ", "Accuracy ＋２"] {
        assert_eq!(found(text), Some(("Accuracy", Some(2), Some(1000))), "{text}");
    }
    assert_eq!(found("slow fall"), Some(("Slow Fall", None, Some(1000))));
    assert_eq!(found("Accuracy +4"), Some(("Accuracy", Some(4), None)));
    assert_eq!(found("Accuracy 0"), Some(("Accuracy", Some(0), None)));
    assert_eq!([found("Fireball Ward"), found("2"), found("")], [None; 3]);
}

#[test]
fn a_campaigns_entry_outranks_ours() {
    let mut bench = Bench::default();
    bench.add("accuracy", 1, Listing { energies: vec![300, 900], materials: Money::ZERO });
    bench.add("Haste 2", 1, Listing::default());
    let energy = |text| catalogue::find(text, bench.stock()).unwrap().energy();
    assert_eq!(["Accuracy +2", "Haste 2", "Haste 3"].map(energy), [900, 100, 750].map(Some));
    let names = catalogue::names(bench.stock());
    assert!(names.starts_with(&["accuracy", "Haste 2"]) && !names.contains(&"Accuracy"));
}

#[test]
fn each_level_takes_more_than_the_one_below() {
    let level = Listing { energies: vec![100, 100], ..Listing::default() };
    assert_eq!(level.out_of_bounds()[0].field, LEVELS.row(1).join(LEVEL_ENERGY));

    let mut bench = Bench::default();
    let id = bench.add("Glow", 1, Listing::default());
    let mut holding = bench.held(id);
    bench.look(|context| holding.edit(context, &[Edit::press(Button::Add.key(LEVELS))]));
    assert_eq!(holding.asset, Asset::from(Listing { energies: vec![100, 200], ..level }).into());
}

#[test]
fn a_point_takes_taught_hours_first_and_self_study_at_half() {
    let mut bench = Bench::default();
    let id = bench.add("Maud", 1, Enchanter { taught: 150, self_study: 110, ..Default::default() });
    bench.house.rapid.study = Study::Longer;
    assert_eq!(bench.play_card(id, CardMove::SpendPoint, &[]), Err(Stop::NotOpen));
    bench.house.rapid.study = Study::Full;
    bench.play_card(id, CardMove::SpendPoint, &[]).unwrap();
    assert_eq!(bench.stock().get(id), Some(&Enchanter { self_study: 10, ..Default::default() }));
    assert_eq!(bench.play_card(id, CardMove::SpendPoint, &[]), Err(Stop::NotOpen));
}
