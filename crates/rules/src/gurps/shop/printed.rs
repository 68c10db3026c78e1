//! The price list at the end of the source.

use super::line::Line;
use super::ware::Ware;
use crate::base::{Money, Stock};
use crate::gurps::rapid::Object;
use crate::gurps::{ObjectKind, Pounds};

/// In dollars.
const FINE_BROADSWORD: i64 = 2_000;

/// The enchantments, the percentage of the weapon's price, and the dollars to add.
const WEAPONS: [(&str, i64, i64); 18] = [
    ("Accuracy 1", 116, 870),
    ("Puissance 1", 116, 870),
    ("Shatterproof", 127, 1_525),
    ("Accuracy 1, Puissance 1", 135, 1_880),
    ("Shatterproof, Accuracy 1", 147, 2_640),
    ("Shatterproof, Puissance 1", 147, 2_640),
    ("Shatterproof, Accuracy 1, Puissance 1", 171, 3_935),
    ("Shatterproof, Accuracy 1, Puissance 2", 217, 9_760),
    ("Shatterproof, Accuracy 2, Puissance 1", 217, 9_760),
    ("Shatterproof, Accuracy 1, Puissance 1, Flaming Weapon", 217, 9_760 + 1_085),
    ("Shatterproof, Accuracy 1, Puissance 1, Icy Weapon", 217, 9_760 + 4_340),
    ("Shatterproof, Accuracy 2, Puissance 2", 276, 17_160),
    ("Shatterproof, Accuracy 1, Puissance 2, Flaming Weapon", 276, 17_160 + 1_380),
    ("Shatterproof, Accuracy 2, Puissance 1, Flaming Weapon", 276, 17_160 + 1_380),
    ("Shatterproof, Accuracy 1, Puissance 2, Icy Weapon", 276, 17_160 + 5_520),
    ("Shatterproof, Accuracy 2, Puissance 1, Icy Weapon", 276, 17_160 + 5_520),
    ("Shatterproof, Accuracy 2, Puissance 2, Flaming Weapon", 351, 28_320),
    ("Shatterproof, Accuracy 2, Puissance 2, Icy Weapon", 351, 28_320 + 5_265),
];

const STAFFS: [(&str, i64); 4] = [
    ("Staff", 63),
    ("Staff, Fireball", 4_770),
    ("Staff, Fireball, Power 1", 8_500),
    ("Staff, Fireball, Power 2", 12_800),
];

/// Every item of it, to order, with the printed price as one set by hand.
pub fn printed_list() -> Vec<Line> {
    let object = |name, kind, dollars, weight| Object {
        kind,
        weight: Some(Pounds(weight)),
        ..Object::named(name, dollars)
    };
    let sword = object("fine broadsword", ObjectKind::Weapon, FINE_BROADSWORD, 300);
    let staff = object("hardwood staff", ObjectKind::Staff, 30, 400);
    let swords = WEAPONS
        .map(|(names, percent, added)| (&sword, names, FINE_BROADSWORD * percent / 100 + added));
    let staffs = STAFFS.map(|(names, dollars)| (&staff, names, dollars));
    let line = |(object, names, dollars): (&Object, _, _)| {
        let ware = Ware::listed(object.clone(), names, Stock::default())?;
        Some(Line { price: Some(Money::dollars(dollars)), ..Line::to_order(ware) })
    };
    swords.into_iter().chain(staffs).filter_map(line).collect()
}
