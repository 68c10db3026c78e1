//! The creature importer, on small sheets in the shapes that GCS has written.

use enchantry_fuzz::{fuzz, pointers};
use enchantry_gcs::creature::{self, Chosen, Imported};
use enchantry_gcs::{Document, ImportError, LARGEST_FILE};
use enchantry_rules::Plan;
use enchantry_rules::gurps::focus::{self, Beast};
use enchantry_rules::kit::Proposal;
use serde_json::{Value, json};

fn import(name: &str, text: &str) -> Result<Imported, ImportError> {
    Ok(creature::import(&Document::parse(name, text)?, &Chosen::new()))
}

fn wyvern() -> Value {
    json!({
        "version": 5,
        "id": "Awyvern",
        "total_points": 120,
        "profile": { "name": "Marsh wyvern", "portrait": "UE9SVFJBSVQ=" },
        "attributes": [
            { "attr_id": "st", "adj": 4, "calc": { "value": 20 } },
            { "attr_id": "iq", "adj": -4, "calc": { "value": 6 } },
            { "attr_id": "ht", "adj": 2, "calc": { "value": 12 } },
            { "attr_id": "hp", "adj": 2, "damage": 9, "calc": { "value": 22, "current": 13 } },
        ],
        "traits": [{
            "id": "Twyvern",
            "name": "Wyvern",
            "children": [
                {
                    "name": "Flight", "tags": ["Advantage", "Exotic"], "base_points": 40,
                    "modifiers": [{ "cost_adj": "-25%" }, { "cost_adj": "10", "disabled": true }],
                    "calc": { "points": 30 },
                },
                {
                    "name": "Venom (@Kind@)", "replacements": { "Kind": "Sting" },
                    "tags": ["Supernatural"], "levels": 3, "points_per_level": 4,
                },
                {
                    "name": "Mighty", "levels": 3, "points_per_level": 20,
                    "features": [
                        { "type": "attribute_bonus", "attribute": "st", "amount": 2, "per_level": true },
                    ],
                },
                { "name": "No Hands", "tags": ["Exotic"], "base_points": -30 },
            ],
        }],
        "calc": { "swing": "3d+2" },
    })
}

fn beast(sheet: &Value) -> Beast {
    match import("sheet.gcs", &sheet.to_string()).unwrap().plan {
        Plan::Focus(focus::Plan::Creature(creature)) => creature.beast,
        other => panic!("{other:?} is not a creature"),
    }
}

fn numbers(sheet: &Value) -> [i32; 3] {
    let Beast { iq, ht, hp, .. } = beast(sheet);
    [iq, ht, hp]
}

fn advantages(sheet: &Value) -> Vec<String> {
    beast(sheet).advantages.iter().map(|it| format!("{}={}", it.name, it.points)).collect()
}

fn remarks(sheet: &Value) -> String {
    import("sheet.gcs", &sheet.to_string()).unwrap().remarks
}

fn with_traits(traits: Value) -> Value {
    json!({ "version": 5, "total_points": 0, "traits": traits })
}

/// The cost of an exotic trait of 10 points and 3 levels at 2 each, with one modifier.
fn cost_with(modifier: Value) -> i32 {
    let sheet = with_traits(json!([{
        "tags": ["Exotic"], "base_points": 10, "levels": 3, "points_per_level": 2,
        "modifiers": [modifier],
    }]));
    beast(&sheet).advantages[0].points
}

#[test]
fn a_sheet_gives_its_totals_and_special_advantages() {
    assert_eq!(numbers(&wyvern()), [6, 12, 22]);
    assert_eq!(advantages(&wyvern()), ["Flight=40", "Venom (Sting)=12"]);
    let imported = import("x.gcs", &wyvern().to_string()).unwrap();
    assert_eq!(imported.title, "Marsh wyvern");
    assert!(imported.remarks.starts_with("Tick “Magical beast”"));
    assert!(!serde_json::to_string(&imported.plan).unwrap().contains("UE9SVFJBSVQ"));
    assert_eq!(Proposal::new(imported.plan).quote().unwrap().value("Capacity"), Some("132"));
}

#[test]
fn stored_totals_are_trusted_only_beside_a_top_level_calc() {
    let mut sheet = wyvern();
    sheet["attributes"][3]["calc"]["value"] = json!(99);
    assert_eq!(numbers(&sheet), [6, 12, 99]);
    sheet["calc"] = Value::Null;
    assert_eq!(numbers(&sheet), [6, 12, 22]);
    assert!(remarks(&sheet).contains("computed"));
}

#[test]
fn a_template_is_computed_from_its_enabled_bonuses() {
    let bonus =
        |id, amount| json!({ "type": "attribute_bonus", "attribute": id, "amount": amount });
    let mut lifting = bonus("st", 9);
    lifting["limitation"] = json!("lifting_only");
    let template = json!({ "version": 5, "traits": [
        { "id": "t1", "features": [bonus("st", 5), bonus("hp", 2), bonus("dx", 4), lifting] },
        { "modifiers": [{ "features": [bonus("iq", -3)] }, { "disabled": true, "features": [bonus("iq", 8)] }] },
        { "disabled": true, "children": [{ "features": [bonus("ht", 6)] }] },
    ]});
    assert_eq!(numbers(&template), [7, 10, 17]);
}

#[test]
fn version_two_has_flags_and_levels_in_strings() {
    let sheet = json!({ "type": "character", "version": 2, "advantages": [
        { "name": "Hide", "exotic": true, "levels": "2", "points_per_level": 5, "modifiers": [
            { "cost": 5, "cost_type": "points" },
            { "cost": 50, "cost_type": "percentage" },
            { "cost": 20 },
        ]},
        { "name": "Swift", "supernatural": true, "levels": "1.5", "points_per_level": 20 },
        { "name": "Brave", "base_points": 2 },
    ]});
    assert_eq!(advantages(&sheet), ["Hide=15", "Swift=30"]);
}

#[test]
fn only_flat_modifiers_change_the_basic_cost() {
    for (modifier, points) in [
        (json!({ "cost_adj": "50%" }), 16),
        (json!({ "cost_adj": "x2" }), 16),
        (json!({ "cost_adj": "+5" }), 21),
        (json!({ "cost_adj": "-5" }), 11),
        (json!({ "cost_adj": "0.5" }), 17),
        (json!({ "cost_adj": "5", "levels": 2 }), 26),
        (json!({ "cost_adj": "5", "levels": 2, "cost_ignores_level": true }), 21),
        (json!({ "cost_adj": "1", "affects": "levels_only" }), 19),
        (json!({ "cost_adj": "2", "use_level_from_trait": true }), 22),
        (json!({ "children": [{ "cost_adj": "4" }, { "cost_adj": "7", "disabled": true }] }), 20),
    ] {
        assert_eq!(cost_with(modifier.clone()), points, "{modifier}");
    }
}

#[test]
fn containers_hand_down_modifiers_and_being_disabled() {
    let claws = json!({ "name": "Claws", "tags": ["Exotic"], "base_points": 5 });
    let sheet = with_traits(json!([
        { "tags": ["Exotic"], "modifiers": [{ "cost_adj": "3" }], "children": [{ "children": [claws] }] },
        { "disabled": true, "children": [claws] },
    ]));
    assert_eq!(advantages(&sheet), ["Claws=8"]);
}

#[test]
fn an_automaton_is_found_at_any_depth() {
    let is_one = |inner: Value| beast(&with_traits(json!([{ "children": [inner] }]))).automaton;
    assert!(is_one(json!({ "name": "Automaton" })));
    assert!(is_one(json!({ "name": "Meta-Trait: Automaton", "children": [{}] })));
    assert!(!is_one(json!({ "name": "Automaton", "disabled": true })));
    assert!(!is_one(json!({ "name": "Enemy (Automaton)" })));
}

#[test]
fn a_sheet_with_no_name_takes_the_files() {
    let sheet = with_traits(json!([])).to_string();
    assert_eq!(import("Bear, St. Kilda.gcs", &sheet).unwrap().title, "Bear, St. Kilda");
    assert_eq!(import("", &sheet).unwrap().title, "Creature");
}

#[test]
fn what_does_not_fit_the_form_is_trimmed_and_remarked_on() {
    let long = json!({ "name": "é".repeat(500), "tags": ["Exotic"], "base_points": 1e30 });
    let mut sheet = wyvern();
    sheet["traits"] = json!(vec![long; 103]);
    sheet["attributes"][1]["calc"]["value"] = json!(-2);
    assert_eq!((beast(&sheet).iq, beast(&sheet).advantages.len()), (0, 100));
    assert!(
        remarks(&sheet).contains("IQ is out of range") && remarks(&sheet).contains("3 did not")
    );
    assert!(Proposal::new(import("", &sheet.to_string()).unwrap().plan).quote().is_ok());
}

#[test]
fn marks_and_line_endings_make_no_difference() {
    let pretty = serde_json::to_string_pretty(&wyvern()).unwrap();
    let windows = format!("\u{feff}{}\r\n\u{1a}", pretty.replace('\n', "\r\n"));
    assert_eq!(import("", &windows), import("", &pretty));
    assert!(import("", &windows).is_ok());
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    for (text, error) in [
        (" \n", ImportError::Empty),
        (r#"<?xml version="1.0"?><character version="5"></character>"#, ImportError::TooOld),
        (r#"{"type": "character", "version": 1, "IQ": 8}"#, ImportError::TooOld),
        (r#"{"type": "character", "version": 2, "IQ": 8}"#, ImportError::TooOld),
        ("<!DOCTYPE html><html></html>", ImportError::Foreign),
        ("IQ,HT,HP\n4,13,13", ImportError::Foreign),
        ("[1, 2]", ImportError::Foreign),
        ("{}", ImportError::Foreign),
        (r#"{"version": 5, "rows": [{"id": "t1", "name": "Flight"}]}"#, ImportError::OtherLibrary),
        (r#"{"version": 1, "traits": ["brave"], "attributes": [1]}"#, ImportError::Foreign),
        ("{\n\"version\": 5,\n oops }", ImportError::Damaged(3)),
    ] {
        assert_eq!(import("x.gcs", text), Err(error), "{text}");
    }
}

#[test]
fn a_sheet_cut_at_any_length_is_called_cut_off() {
    let text = serde_json::to_string_pretty(&wyvern()).unwrap();
    for length in 1..text.len() {
        assert_eq!(import("", &text[..length]), Err(ImportError::CutOff), "at {length}");
    }
}

#[test]
fn size_and_depth_are_bounded() {
    let mut text = wyvern().to_string();
    text = text.replace("UE9SVFJBSVQ=", &",".repeat(LARGEST_FILE - text.len() + 12));
    assert_eq!(text.len(), LARGEST_FILE);
    assert!(import("", &text).is_ok());
    assert_eq!(import("", &(text + " ")), Err(ImportError::TooLarge));

    let swarm = format!(r#"{{"traits": [{}0]}}"#, r#"{"a":0},"#.repeat(400_000));
    assert_eq!(import("", &swarm), Err(ImportError::TooManyEntries));
    assert_eq!(import("", &r#"{"children":["#.repeat(10_000)), Err(ImportError::Damaged(1)));
}

#[test]
fn any_one_key_may_be_null_or_missing() {
    for pointer in pointers(&wyvern(), "") {
        let (mut nulled, mut dropped) = (wyvern(), wyvern());
        *nulled.pointer_mut(&pointer).unwrap() = Value::Null;
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        if let Some(map) = dropped.pointer_mut(parent).unwrap().as_object_mut() {
            map.remove(key);
            assert_eq!(beast(&dropped), beast(&nulled), "{pointer}");
        }
        // A total that is missing is computed, so only losing a whole attribute changes one.
        if key.parse::<u8>().is_err() && key != "attributes" && key != "attr_id" {
            assert_eq!(numbers(&nulled), [6, 12, 22], "{pointer}");
        }
    }
}

#[test]
fn fuzzed_creatures_are_quoted_or_refused() {
    fuzz(1000, &[wyvern().to_string()], |text, _| {
        import("fuzzed.gcs", text).map(|it| Proposal::new(it.plan).quote().unwrap()).is_ok()
    });
}

#[test]
fn a_templates_choice_takes_one_option_and_not_their_sum() {
    let size = |name: &str, hp: i32| json!({ "name": name, "features": [{ "type": "attribute_bonus", "attribute": "hp", "amount": hp }] });
    let one = json!({ "type": "count", "qualifier": { "compare": "is", "qualifier": 1 } });
    let template = with_traits(json!([
        { "name": "Size", "template_picker": one, "children": [size("Big", 5), size("Huge", 10)] },
        { "name": "Mood", "template_picker": one, "children": [{ "name": "Shy" }, { "name": "Bold" }] },
        { "name": "Extras", "template_picker": { "type": "count" }, "children": [size("Fat", 3)] },
    ]));
    assert_eq!(numbers(&template), [10, 10, 15]);
    assert!(remarks(&template).contains("optional traits are left out"));

    let text = template.to_string();
    let [choice] = &import("Ogre.gct", &text).unwrap().choices[..] else {
        panic!("one choice matters")
    };
    assert_eq!(choice.options, ["Big (HP 15)", "Huge (HP 20)"]);
    let huge = creature::import(
        &Document::parse("Ogre.gct", &text).unwrap(),
        &[(choice.number, 1)].into(),
    );
    assert!(matches!(huge.plan, Plan::Focus(focus::Plan::Creature(it)) if it.beast.hp == 20));
    assert_eq!(huge.choices[0].options, choice.options);
}

#[test]
fn a_switchable_bonus_counts_only_when_its_trait_is_switched_on() {
    let bonus =
        json!({ "type": "attribute_bonus", "attribute": "ht", "amount": 3, "switchable": true });
    let rage = |on: bool| with_traits(json!([{ "switched_on": on, "features": [bonus] }]));
    assert_eq!([numbers(&rage(false)), numbers(&rage(true))], [[10, 10, 10], [10, 13, 10]]);
}
