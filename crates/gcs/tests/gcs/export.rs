//! Exports, held to what GCS and Foundry's GURPS Game Aid ask of a library.

use std::collections::BTreeSet;

use enchantry_fuzz::{fuzz, pointers};
use enchantry_gcs::export::{self, Exported};
use enchantry_gcs::{Character, Document};
use enchantry_rules::base::{Bounded, Holding, Id, Money, Stock};
use enchantry_rules::gurps::{self, Enchantment, Item, Mark, MarkKind, ObjectKind, Pounds, Prices};
use enchantry_rules::present::form::Context;
use enchantry_rules::systems::Stocks;
use enchantry_rules::{Asset, House};
use serde_json::{Value, json};

use crate::support::{read, sword, wizard};

fn exported(id: u32, name: &str, item: &Item) -> Exported {
    let asset = Asset::from(gurps::Asset::from(item.clone()));
    let holding = Holding { id: Id(id), name: name.into(), count: 1, asset };
    let card = holding.item_card(Context { house: &House::default(), stocks: Stocks::default() });
    Exported::new(Id(id), item, card.unwrap(), Prices::default(), Stock::default())
}

fn rows(text: &str) -> Vec<Value> {
    let file: Value = serde_json::from_str(text).unwrap();
    assert_eq!((&file["version"], file.as_object().unwrap().len()), (&json!(5), 2));
    file["rows"].as_array().unwrap().clone()
}

fn row(name: &str, item: &Item) -> Value {
    rows(&export::equipment(&[exported(7, name, item)])).remove(0)
}

fn enchanted(mut item: Item, spells: &[(&str, i32)]) -> Item {
    for (name, energy) in spells {
        item.enchant(Enchantment::new(name, *energy, 15)).unwrap();
    }
    item
}

fn typed(spells: &[(&str, i32)]) -> Item {
    let (kind, weight) = (ObjectKind::Weapon, Some(Pounds(300)));
    enchanted(Item { kind, weight, ..Item::plain(Money::dollars(600)) }, spells)
}

fn own_sword() -> Item {
    enchanted(read(&wizard()).gear.remove(0).item, &[("Accuracy +1", 250)])
}

fn is_id(id: &Value, kinds: &str) -> bool {
    let id = id.as_str().unwrap();
    let is_base64 = |it: char| it.is_ascii_alphanumeric() || "-_".contains(it);
    id.len() == 17 && kinds.contains(&id[..1]) && id.chars().all(is_base64)
}

fn assert_both_programs_take(row: &Value) {
    assert!(is_id(&row["id"], "eE") && row["description"].is_string(), "{row}");
    assert_eq!((&row["quantity"], &row["equipped"]), (&json!(1), &json!(true)));
    assert!(row["base_value"].as_str().unwrap().parse::<f64>().is_ok(), "{row}");
    let pounds = row["base_weight"].as_str().unwrap().strip_suffix(" lb").unwrap();
    assert!(pounds.parse::<f64>().is_ok(), "{row}");
    assert!(["value", "extended_value"].iter().all(|key| row["calc"][key].is_number()));
    assert!(["weight", "extended_weight"].iter().all(|key| row["calc"][key].is_string()));
    assert!(row["notes"].is_string() && row["notes"] == row["local_notes"]);
    assert!(row["modifiers"].as_array().unwrap().iter().all(|it| is_id(&it["id"], "fF")));
    assert!(!row.to_string().contains('<'), "{row}");
}

#[test]
fn a_typed_item_is_a_row_with_a_modifier_for_each_enchantment() {
    let row = row("Longtooth", &typed(&[("Accuracy +1", 250), ("Puissance +2", 1000)]));
    assert_both_programs_take(&row);
    assert_eq!([&row["base_value"], &row["base_weight"]], ["600", "3 lb"]);
    assert_eq!(
        (&row["tags"], &row["reference"]),
        (&json!(["Weapon", "Magic Item"]), &json!("M65"))
    );
    assert_eq!(row["calc"]["value"], 600.0 + 6_250.0 + 25_000.0);
    let accuracy = &row["modifiers"][0];
    let keys = ["name", "reference", "cost", "cost_type"];
    assert_eq!(keys.map(|key| &accuracy[key]), ["Accuracy +1", "M65", "+6250", "to_final_cost"]);
    let notes = row["notes"].as_str().unwrap();
    assert!(notes.contains("Accuracy +1: Power 15") && notes.contains("Puissance +2"), "{notes}");
}

#[test]
fn each_enchantment_with_a_feature_has_it() {
    let weapon = |kind| json!([{ "type": kind, "selection_type": "this_weapon", "amount": 2 }]);
    let defence = |id| json!({ "type": "attribute_bonus", "attribute": id, "amount": 2 });
    for (name, energy, features) in [
        ("accuracy", 1000, weapon("skill_bonus")),
        ("Puissance +2", 1000, weapon("weapon_bonus")),
        ("Defending Weapon +2", 1000, weapon("weapon_parry_bonus")),
        ("Defending Shield +2", 1000, weapon("weapon_block_bonus")),
        ("Fortify +2", 200, json!([{ "type": "dr_bonus", "amount": 2 }])),
        ("Deflect +2", 500, json!(["dodge", "parry", "block"].map(defence))),
        ("Moonlit Edge", 10, json!([])),
    ] {
        let item = exported(7, "Thing", &typed(&[(name, energy)]));
        assert_eq!(rows(&export::enchantments(&item))[0]["features"], features, "{name}");
    }
}

#[test]
fn lighten_takes_off_weight() {
    for (energy, change, weight) in [(100, "-25%", "2.25 lb"), (500, "-50%", "1.5 lb")] {
        let row = row("Mail", &typed(&[("Lighten", energy)]));
        assert_eq!([&row["modifiers"][0]["weight"], &row["calc"]["weight"]], [change, weight]);
    }
}

#[test]
fn gear_from_a_sheet_goes_back_whole_with_its_enchantments_added() {
    let (row, original) = (row("Broadsword", &own_sword()), sword());
    assert_both_programs_take(&row);
    let added_to = ["modifiers", "local_notes", "calc", "third_party"];
    for (key, value) in original.as_object().unwrap() {
        assert!(added_to.contains(&&**key) || row[key] == *value, "{key}");
    }
    let modifiers = row["modifiers"].as_array().unwrap();
    assert_eq!(json!(modifiers[..2]), original["modifiers"]);
    assert_eq!((modifiers.len(), &modifiers[2]["name"]), (3, &json!("Accuracy +1")));
    assert!(row["notes"].as_str().unwrap().starts_with("Was his mother's.\nAccuracy +1"));
    assert_eq!(
        (&row["calc"]["value"], &row["third_party"]["other_tool"]),
        (&json!(8250.0), &json!(7))
    );
}

#[test]
fn an_edited_price_is_not_multiplied_by_the_sheets_modifiers() {
    let row = row("Broadsword", &Item { price: Money::dollars(900), ..own_sword() });
    assert_eq!((&row["base_value"], &row["modifiers"][0]["cost"]), (&json!("900"), &Value::Null));
    assert_eq!(row["modifiers"][0]["name"], "Fine");
}

#[test]
fn ids_are_stable_and_unique_even_between_copies_of_one_sheet() {
    let items = [(1, own_sword()), (2, own_sword()), (3, typed(&[("Accuracy", 250)]))];
    let write = || export::equipment(&items.each_ref().map(|(id, it)| exported(*id, "Sword", it)));
    assert_eq!(write(), write());
    let file = json!(rows(&write()));
    let is_row_id =
        |at: &String| at.ends_with("/id") && !at.contains("weapons") && !at.contains("third");
    let places: Vec<_> = pointers(&file, "").into_iter().filter(is_row_id).collect();
    let ids: BTreeSet<_> = places.iter().map(|at| file.pointer(at).unwrap().as_str()).collect();
    assert_eq!((places.len(), ids.len()), (10, 10));
}

#[test]
fn no_export_differs_between_a_clean_and_a_cursed_item() {
    let known = Mark { note: "It hums.".into(), revealed: true, ..Mark::new(MarkKind::Quirk) };
    let (mut clean, mut cursed) = (own_sword(), own_sword());
    for kind in [MarkKind::Curse, MarkKind::Quirk, MarkKind::Destroyed] {
        cursed.add_mark(Mark { note: "Secret".into(), ..Mark::new(kind) });
    }
    cursed.add_mark(Mark::power("Accuracy"));
    clean.add_mark(known.clone());
    cursed.add_mark(known);
    assert_eq!(exported(7, "Sword", &clean), exported(7, "Sword", &cursed));

    let row = row("Sword", &cursed);
    assert!(row["notes"].as_str().unwrap().contains("Quirk: It hums."));
    assert_eq!(
        (&row["calc"]["value"], &row["modifiers"][3]["cost"]),
        (&json!(4950.0), &json!("-3300"))
    );
}

const CODE: &str = "<script>alert(1)</script> @Name@ ||1+1|| <img src=x>";

fn written_all_over() -> Item {
    let mut item = typed(&[(CODE, 100)]);
    item.add_mark(Mark { note: CODE.into(), revealed: true, ..Mark::new(MarkKind::Improvement) });
    (item.provenance.maker, item.provenance.description) = (CODE.into(), CODE.into());
    item
}

#[test]
fn users_text_cannot_become_a_script_or_a_placeholder() {
    let item = exported(7, CODE, &written_all_over());
    for text in [export::enchantments(&item), export::equipment(&[item])] {
        assert!(text.contains("alert(1)") && !text.contains(['<', '@']) && !text.contains("||"));
    }
}

#[test]
fn a_sheets_own_scripts_do_not_get_through() {
    let mut sheet = wizard();
    let sword = &mut sheet["equipment"][0];
    (sword["base_value"], sword["local_notes"]) = (json!("steal()"), json!(CODE));
    sword["modifiers"][0]["local_notes"] = json!(CODE);
    let row = row("Broadsword", &read(&sheet).gear[0].item);
    assert_both_programs_take(&row);
    assert_eq!(row["base_value"], "2000");
}

#[test]
fn our_importer_reads_our_export_back_to_the_same_object() {
    for (name, item) in [("Broadsword", own_sword()), (CODE, written_all_over())] {
        let text = export::equipment(&[exported(7, name, &item)]);
        let gear = Character::read(&Document::parse("x.eqp", &text).unwrap()).gear.remove(0);
        assert_eq!((&*gear.name, &gear.item, gear.is_ours), (name, &item, true));
        assert_eq!(export::equipment(&[exported(7, name, &gear.item)]), text);
    }
}

#[test]
fn a_script_in_a_key_is_dropped() {
    let mut sheet = wizard();
    sheet["equipment"][0]["weapons"][0]["<script>1</script>"] = json!(1);
    let gear = read(&sheet).gear.remove(0);
    assert_both_programs_take(&row(&gear.name, &gear.item));
}

#[test]
fn fuzzed_sheets_give_sound_records_and_exports() {
    let mut sheet = wizard();
    sheet["other_equipment"][0] = row("Broadsword", &own_sword());
    fuzz(1000, &[wizard().to_string(), sheet.to_string()], |text, _| {
        let Ok(document) = Document::parse("fuzzed.gcs", text) else { return false };
        let Character { spells, magery, sheet, gear, .. } = Character::read(&document);
        let enchanter = gurps::Enchanter { spells, magery, sheet, ..gurps::Enchanter::default() };
        assert_eq!(enchanter.out_of_bounds(), []);
        for gear in gear {
            assert_eq!(gear.item.out_of_bounds(), []);
            assert_both_programs_take(&row(&gear.name, &gear.item));
        }
        true
    });
}
