//! Enchanters, and the catalogue.

use enchantry_rules::base::{Bounded, Stop};
use enchantry_rules::gurps::fields::{LEVEL_ENERGY, LEVELS};
use enchantry_rules::gurps::{Asset, CardMove, Enchanter, Listing, Study};
use enchantry_rules::present::Edit;
use enchantry_rules::present::form::Button;

use super::Bench;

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
