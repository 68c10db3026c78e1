//! An item as a row of equipment: the one that it came from, if it came from a sheet.

use enchantry_rules::gurps::{Item, ObjectKind};
use serde_json::{Map, Value, json};

use super::exported::Exported;
use super::ids::Taken;
use super::modifiers;
use crate::gear::OUR_KEY;
use crate::inert::{self, disarm};
use crate::json::{Lenient, filled};
use crate::measures;

/// The numbers of a sheet's own modifiers start past those of any enchantments.
const FIRST_OWN_MODIFIER: u32 = 1000;

pub fn write(exported: &Exported, taken: &mut Taken) -> Value {
    let Exported { id, item, card, .. } = exported;
    let mut row = from_sheet(item).unwrap_or_else(|| typed(exported));
    let notes = notes(&row, exported);
    inert::rewrite(&mut row, inert::disarm_scripts);

    let mut modifiers = objects(&row["modifiers"]);
    set_measures(&mut row, &mut modifiers, item);
    let mut number = FIRST_OWN_MODIFIER;
    each_modifier(&mut modifiers, &mut |modifier| {
        let kind = if modifier.contains_key("children") { 'F' } else { 'f' };
        let own = modifier.get("id").map_or("", Value::text);
        modifier.insert("id".into(), taken.claim(own, kind, *id, number).into());
        number += 1;
    });
    modifiers.extend(modifiers::write(exported));
    modifiers.extend(modifiers::adjustment(exported));

    let lighter: i32 = exported.listed.iter().filter_map(modifiers::lightening).max().unwrap_or(0);
    let weight = item.weight.unwrap_or_default().0 * i64::from(100 - lighter);
    let (value, weight) =
        (exported.value().as_dollars(), format!("{} lb", weight as f64 / 10_000.0));
    let kind = if row["children"].is_array() { 'E' } else { 'e' };
    row["id"] = taken.claim(row["id"].text(), kind, *id, 0).into();
    row["description"] = disarm(&card.name).into();
    row["quantity"] = 1.into();
    row["equipped"] = true.into();
    row["modifiers"] = modifiers.into();
    // GCS reads the first, and Foundry the second.
    row["local_notes"] = notes.clone().into();
    row["notes"] = notes.into();
    row["calc"] = json!({
        "value": value, "extended_value": value, "weight": weight, "extended_weight": weight,
    });
    if !row["third_party"].is_object() {
        row["third_party"] = json!({});
    }
    row["third_party"][OUR_KEY] = json!(item);
    inert::rewrite(&mut row["third_party"][OUR_KEY], disarm);
    row
}

fn from_sheet(item: &Item) -> Option<Value> {
    serde_json::from_str(&item.sheet_row.as_ref()?.json).ok().filter(Value::is_object)
}

fn typed(Exported { item, listed, .. }: &Exported) -> Value {
    let kind = Some(item.kind).filter(|kind| *kind != ObjectKind::Other);
    let tags = kind.iter().map(ToString::to_string).chain(["Magic Item".into()]);
    let mut pages: Vec<_> = listed.iter().map(|it| disarm(&it.page)).collect();
    pages.retain(|page| !page.is_empty());
    pages.dedup();
    json!({ "tags": tags.collect::<Vec<_>>(), "reference": pages.join(",") })
}

/// The row's own notes, and then its card. Foundry drops modifiers' names, so these list them.
fn notes(row: &Value, Exported { card, .. }: &Exported) -> String {
    let own = [
        row["calc"]["resolved_notes"].text().into(),
        filled(row, "local_notes"),
        filled(row, "notes"),
    ];
    let mut lines = Vec::from_iter(own.into_iter().find(|notes: &String| !notes.is_empty()));
    lines.extend(card.lines());
    lines.extend(card.history().iter().map(|it| format!("{}: {}", it.label, it.value)));
    disarm(&lines.join("\n"))
}

/// A sheet's own price and weight stay while they are plain numbers that come to the item's.
/// Otherwise the item's take their place, and the sheet's modifiers must not count again.
fn set_measures(row: &mut Value, modifiers: &mut [Value], item: &Item) {
    let base =
        |key, read: fn(&Value) -> Option<f64>| measures::base(row, key).map_or(Some(0.0), read);
    let price_stands = measures::price(row).unwrap_or_default() == item.price;
    let weight_stands = measures::weight(row) == item.weight;
    let dollars = base("value", measures::dollars).filter(|_| price_stands);
    let pounds = base("weight", measures::pounds).filter(|_| weight_stands);

    each_modifier(modifiers, &mut |modifier| {
        modifier.retain(|key, _| match &**key {
            "cost" => dollars.is_some(),
            "weight" => pounds.is_some(),
            _ => true,
        });
    });
    let pounds = pounds.unwrap_or(item.weight.unwrap_or_default().0 as f64 / 100.0);
    row["base_value"] = dollars.unwrap_or(item.price.as_dollars()).to_string().into();
    row["base_weight"] = format!("{pounds} lb").into();
    if let Some(row) = row.as_object_mut() {
        // The keys that older files have for the same.
        row.retain(|key, _| !matches!(&**key, "value" | "weight" | "type"));
    }
}

fn objects(list: &Value) -> Vec<Value> {
    list.list().iter().filter(|it| it.is_object()).cloned().collect()
}

fn each_modifier(modifiers: &mut [Value], change: &mut dyn FnMut(&mut Map<String, Value>)) {
    for modifier in modifiers.iter_mut().filter_map(Value::as_object_mut) {
        change(modifier);
        if let Some(Value::Array(children)) = modifier.get_mut("children") {
            each_modifier(children, change);
        }
    }
}
