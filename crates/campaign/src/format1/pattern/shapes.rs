//! Plans, assets and house rules.

use serde_json::{Map, Value, json};

use crate::format1::values::{items, remove, rename, variant};

// The orders of format 1's arrays.
const ABILITIES: &[&str] =
    &["Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"];
const CRAFTS: &[&str] = &["Tailoring", "Smithing", "Jewelry", "Alchemy", "Fletching"];
const SIZES: &[&str] = &["Tiny", "Small", "Average", "Large"];
/// A gem's, in the same order.
const GEM_SIZES: &[&str] = &["Shard", "Rough", "Smooth", "Pristine"];

const KIT_TERMS: &[&str] = &["lowers", "uses", "price"];
const PATTERN_TERMS: &[&str] = &["bcr", "price", "limit", "needs"];
/// One point, in the 800ths that BRMs and bonuses are kept in.
const POINT: i64 = 800;

pub fn plan(plan: &mut Value) {
    let Some((kind, plan)) = variant(plan) else { return };
    match kind {
        "Crafting" => {
            rename(plan, "link", "pick");
            plan["pattern"] = gather(&mut plan["pattern"], PATTERN_TERMS);
            items(&mut plan["parts"]).for_each(|part| lift_pick(part, "piece", "pick"));
        }
        "Refining" => {
            lift_pick(plan, "piece", "pick");
            // Only combining showed the second piece, and so had it checked.
            let second = plan["second"].take();
            if second.is_object() && plan["operation"] == "Combine" {
                plan["second"] = json!({ "piece": second });
                lift_pick(&mut plan["second"], "piece", "pick");
            }
        }
        "Planner" => {
            lift_pick(plan, "piece", "pick");
            name_places(&mut plan["have"], SIZES);
        }
        "Setting" => {
            rename(plan, "link", "pick");
            lift_pick(plan, "gem", "gem_pick");
        }
        "Enchanting" => enchanting(plan),
        _ => {
            enchantment(&mut plan["old"]);
            enchanting(&mut plan["then"]);
        }
    }
    if let Some(crew) = plan.get_mut("crew") {
        maker(&mut crew["lead"]);
        items(&mut crew["others"]).for_each(maker);
    }
}

pub fn asset(asset: &mut Value) {
    match variant(asset) {
        Some(("Crafter", crafter)) => {
            name_places(&mut crafter["modifiers"], ABILITIES);
            name_places(&mut crafter["levels"], CRAFTS);
            name_places(&mut crafter["successes"], CRAFTS);
            let wise = remove(crafter, "wise") == true;
            crafter["casts_by"] = json!(if wise { "Wisdom" } else { "Intelligence" });
        }
        Some(("Pattern", pattern)) => pattern["terms"] = gather(pattern, PATTERN_TERMS),
        Some(("Kit", kit)) => kit["terms"] = gather(kit, KIT_TERMS),
        Some(("Item", item)) => items(&mut item["gems"]).for_each(|gem| _ = remove(gem, "link")),
        _ => {}
    }
}

pub fn house(house: &mut Value) {
    items(&mut house["thresholds"]).for_each(|row| name_places(row, &["level", "successes"]));
}

/// Format 1 did not say whether a subject was a gem or an item. One from stock takes that from
/// there, so that its plan does not seem to differ. This runs before the campaign is reshaped.
pub fn describe_subjects(campaign: &mut Value) {
    let holdings = campaign["holdings"].as_array().cloned().unwrap_or_default();
    for list in ["quotes", "projects"] {
        for record in items(&mut campaign[list]) {
            for path in ["Enchanting", "Clearing/then"] {
                let path = format!("/proposal/plan/Pattern/{path}/subject");
                let Some(subject) = record.pointer_mut(&path) else { continue };
                let picked = holdings.iter().find(|it| it["id"] == subject["link"]["id"]);
                let Some(asset) = picked.map(|holding| &holding["asset"]["Pattern"]) else {
                    continue;
                };
                if let Some(gem) = asset.get("Gem").filter(|gem| fits_gem(subject, &gem["size"])) {
                    (subject["kind"], subject["size"]) = (json!("Gem"), gem["size"].clone());
                } else if let Some(item) = asset.get("Item") {
                    (subject["kind"], subject["craft"]) = (json!("Item"), item["craft"].clone());
                }
            }
        }
    }
}

fn enchanting(plan: &mut Value) {
    plan["design"] = gather(plan, &["goal", "ability", "bonus", "effect", "dm_bcr", "dm_preps"]);
    rename(&mut plan["lead"], "link", "pick");
    items(&mut plan["helpers"]).for_each(|helper| rename(helper, "link", "pick"));
    plan["casters"] = gather(plan, &["lead", "helpers"]);
    subject(&mut plan["subject"]);
}

/// A subject that is not yet described is a gem if its name gives a gem's size.
fn subject(subject: &mut Value) {
    rename(subject, "link", "pick");
    items(&mut subject["has"]).for_each(enchantment);
    let name = subject["name"].as_str().unwrap_or_default();
    let place = GEM_SIZES.iter().position(|size| name.split(' ').any(|word| word == *size));
    let size = place.map(|place| json!(SIZES[place]));
    let size = size.filter(|size| subject["kind"].is_null() && fits_gem(subject, size));
    let kind = json!(if size.is_some() { "Gem" } else { "Item" });
    let size = size.unwrap_or(json!("Average"));
    for (field, usual) in [("kind", kind), ("size", size), ("craft", json!("Smithing"))] {
        if subject[field].is_null() {
            subject[field] = usual;
        }
    }
}

/// Whether a subject's BRM is one that a gem of this size can have: 125 for a shard, and doubling.
fn fits_gem(subject: &Value, size: &Value) -> bool {
    let doublings = SIZES.iter().position(|known| size == known).unwrap_or_default();
    let most = (125 * POINT) << doublings;
    subject["brm"].as_i64().is_some_and(|brm| (-most..=most).contains(&brm))
}

fn maker(maker: &mut Value) {
    rename(maker, "link", "pick");
    rename(maker, "kit_link", "kit_pick");
    maker["kit"] = gather(&mut maker["kit"], KIT_TERMS);
}

/// A bonus that was out of sight could be left at 0.
fn enchantment(enchantment: &mut Value) {
    if enchantment["bonus"] == 0 {
        enchantment["bonus"] = json!(POINT);
    }
}

/// Moves a piece's link up, to stand beside it.
fn lift_pick(owner: &mut Value, piece: &str, pick: &str) {
    owner[pick] = remove(&mut owner[piece], "link");
}

/// Turns an array into an object with these names.
fn name_places(array: &mut Value, names: &[&str]) {
    let named = names.iter().enumerate().map(|(place, &name)| (name.into(), array[place].clone()));
    *array = Value::Object(named.collect());
}

/// Takes some fields out into an object of their own.
fn gather(object: &mut Value, fields: &[&str]) -> Value {
    Value::Object(Map::from_iter(fields.iter().map(|&field| (field.into(), remove(object, field)))))
}
