//! Sheets to test with.

use enchantry_gcs::{Character, Document};
use serde_json::{Value, json};

pub fn read(file: &Value) -> Character {
    Character::read(&Document::parse("file.gcs", &file.to_string()).unwrap())
}

pub fn sword() -> Value {
    json!({
        "id": "eSwordSwordSword0", "description": "Broadsword", "reference": "B271",
        "local_notes": "Was his mother's.", "tech_level": "2", "tags": ["Melee Weapon"],
        "base_value": "500", "base_weight": "3 lb", "quantity": 1, "equipped": true,
        "weapons": [{ "id": "wSwingSwingSwing0", "reach": "1", "damage": { "type": "cut" } }],
        "modifiers": [
            { "id": "fFineFineFineFine", "name": "Fine", "cost_type": "to_base_cost", "cost": "+3 CF" },
            { "id": "fInlayInlayInlay0", "name": "Inlay (@Metal@)", "cost": "+50", "disabled": true },
        ],
        "third_party": { "other_tool": 7 },
        "calc": { "value": 2000, "extended_value": 2000, "weight": "3 lb", "extended_weight": "3 lb" },
    })
}

pub fn wizard() -> Value {
    let spell = |name: &str, level: i32| json!({ "name": name, "calc": { "level": level } });
    json!({
        "version": 5, "id": "AIlseIlseIlseIlse", "total_points": 200,
        "profile": { "name": "Ilse", "portrait": "UE9SVFJBSVQ=" },
        "traits": [{ "name": "Gifts", "children": [
            { "name": "Magery", "levels": 2, "calc": { "current_level": 3 } },
            { "name": "Magery (Song)", "levels": 9, "disabled": true },
        ]}],
        "spells": [
            { "name": "Fire", "children": [spell("Ignite Fire", 15), spell("Accuracy", 17)] },
            spell("Enchant", 16),
            { "name": "Flight" },
        ],
        "equipment": [sword(), { "description": "Kit", "calc": { "value": 0, "weight": "0 lb" }, "children": [{
            "id": "EPackPackPackPack", "description": "Frame Pack", "base_value": "60", "quantity": 1,
            "calc": { "value": 60, "extended_value": 100, "weight": "1.5 kg", "extended_weight": "2.5 kg" },
            "children": [{
                "description": "Arrow", "quantity": 20,
                "calc": { "value": 2, "extended_value": 40, "weight": "0.1 lb", "extended_weight": "2 lb" },
            }],
        }]}],
        "other_equipment": [{
            "description": "@Hide@ Jack", "replacements": { "Hide": "Wyvern" },
            "base_value": "1,200", "base_weight": "10 lb", "features": [{ "type": "dr_bonus" }],
        }],
    })
}
