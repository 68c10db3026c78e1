//! Sheets as enchanters and gear, and libraries as gear alone.

use enchantry_gcs::{Character, Document, Gear, ImportError, Kind};
use enchantry_rules::base::Money;
use enchantry_rules::gurps::{ObjectKind, Pounds, Spell};
use serde_json::{Value, json};

use crate::support::{read, sword, wizard};

fn library(rows: Value) -> Character {
    read(&json!({ "version": 5, "rows": rows }))
}

#[test]
fn a_sheet_gives_enchant_magery_and_each_spells_level() {
    let ilse = read(&wizard());
    assert_eq!((&*ilse.name, ilse.enchant, ilse.magery), ("Ilse", Some(16), Some(3)));
    let spell = |name: &str, skill| Spell { name: name.into(), skill };
    assert_eq!(ilse.spells, [spell("Accuracy", 17), spell("Ignite Fire", 15)]);
    assert_eq!(ilse.remarks, ["Left out 1 spell with no level on the sheet."]);
    assert!(!format!("{ilse:?}").contains("UE9SVFJBSVQ"));
}

#[test]
fn enchant_and_magery_may_be_missing_or_nought() {
    let mut sheet = wizard();
    sheet["spells"][1]["name"] = json!("Remove Enchantment");
    sheet["traits"] = json!([{ "name": "Magery" }]);
    assert_eq!((read(&sheet).enchant, read(&sheet).magery), (None, Some(0)));
    sheet["traits"] = json!([{ "name": "Magery", "levels": "2" }]);
    assert_eq!(read(&sheet).magery, Some(2));
    sheet["traits"] = Value::Null;
    assert_eq!(read(&sheet).magery, None);
}

#[test]
fn gear_is_one_piece_of_each_row_without_its_contents() {
    let gear = read(&wizard()).gear;
    let facts = |Gear { name, item, .. }: &Gear| (name.clone(), item.kind, item.price, item.weight);
    let row = |name: &str, kind, dollars, weight| {
        (name.to_owned(), kind, Money::dollars(dollars), Some(Pounds(weight)))
    };
    assert_eq!(
        gear.iter().map(facts).collect::<Vec<_>>(),
        [
            row("Broadsword", ObjectKind::Weapon, 2000, 300),
            row("Frame Pack", ObjectKind::Container, 60, 300),
            row("Arrow", ObjectKind::Missile, 2, 10),
            row("Wyvern Jack", ObjectKind::Armour, 1200, 1000),
        ]
    );
    assert!(gear.iter().all(|it| it.item.provenance.owner == "Ilse"));
}

#[test]
fn weights_are_read_in_each_of_gcss_units() {
    for (text, hundredths) in [
        ("3", Some(300)),
        ("3#", Some(300)),
        ("1,200.5 lb", Some(120_050)),
        ("8 oz", Some(50)),
        ("2.5 kg", Some(500)),
        ("250 g", Some(50)),
        ("1 tn", Some(200_000)),
        ("1,5 kg", None),
        ("3 stone", None),
    ] {
        let gear = library(json!([{ "description": "Thing", "base_weight": text }])).gear;
        assert_eq!(gear[0].item.weight, hundredths.map(Pounds), "{text}");
    }
}

#[test]
fn an_older_row_is_priced_from_its_total_and_a_formula_is_remarked_on() {
    let old = json!({ "description": "Dart", "value": "3", "quantity": 4, "calc": { "extended_value": 48 } });
    let read = library(json!([old, { "description": "Cart", "base_value": "self.level * 9" }]));
    assert_eq!(
        [read.gear[0].item.price, read.gear[1].item.price],
        [Money::dollars(12), Money::ZERO]
    );
    assert!(read.remarks[0].contains("1 object is not a number"));
}

#[test]
fn a_library_is_nobodys_and_has_a_limit() {
    let read = library(json!(vec![sword(); Character::MOST_GEAR + 1]));
    assert_eq!((read.sheet, read.gear.len()), (None, Character::MOST_GEAR));
    assert_eq!(read.gear[0].item.provenance.owner, "");
    assert_eq!(read.remarks, ["Only the first 2,000 objects are listed."]);
}

#[test]
fn a_files_kind_goes_by_its_shape_and_not_its_name() {
    let kind = |file: Value| Document::parse("file.txt", &file.to_string()).map(|it| it.kind);
    assert_eq!(kind(wizard()), Ok(Kind::Sheet));
    assert_eq!(kind(json!({ "version": 5, "traits": [{ "id": "t" }] })), Ok(Kind::Template));
    assert_eq!(kind(json!({ "version": 5, "rows": [sword()] })), Ok(Kind::Equipment));
    assert_eq!(kind(json!({ "version": 1, "rows": [sword()] })), Err(ImportError::TooOld));
    let modifiers = json!({ "version": 5, "rows": sword()["modifiers"] });
    assert_eq!(kind(modifiers), Err(ImportError::OtherLibrary));
}

#[test]
fn a_row_with_no_name_is_kept_if_it_is_anything_at_all() {
    let gear = library(json!([{ "description": "", "base_value": "9" }, {}])).gear;
    assert_eq!(gear.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Unnamed object"]);
}
