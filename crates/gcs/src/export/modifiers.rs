//! Enchantments as equipment modifiers, with the bonuses that GCS can work out.

use enchantry_rules::gurps::catalogue::Identified;
use serde_json::{Value, json};

use super::exported::Exported;
use super::ids;
use crate::inert::disarm;

/// One for each enchantment.
pub fn write(item: &Exported) -> Vec<Value> {
    let enchantments =
        item.listed.iter().zip(&item.card.enchantments).zip(&item.worth.enchantments);
    let rows = (1..).zip(enchantments).map(|(number, ((listed, inscription), price))| {
        let mut row = priced(item, number, &inscription.name, price.as_dollars());
        row["reference"] = disarm(&listed.page).into();
        row["local_notes"] =
            inscription.power.map_or(String::new(), |it| format!("Power {it}")).into();
        row["features"] = features(listed).into();
        if let Some(percent) = lightening(listed) {
            row["weight"] = format!("-{percent}%").into();
        }
        row
    });
    rows.collect()
}

/// What a shop or known flaws make of the book price, if they change it.
pub fn adjustment(item: &Exported) -> Option<Value> {
    let cents = item.value().0 - item.worth.book_price().0;
    let name = if item.asking.is_some() { "Shop's price" } else { "Known flaws" };
    (cents != 0).then(|| priced(item, 0, name, cents as f64 / 100.0))
}

/// On the final cost, or Fine would multiply it.
fn priced(item: &Exported, number: u32, name: &str, dollars: f64) -> Value {
    json!({
        "id": ids::derived('f', item.id, number),
        "name": disarm(name),
        "cost_type": "to_final_cost",
        "cost": format!("{dollars:+}"),
    })
}

fn features(listed: &Identified) -> Vec<Value> {
    let amount = listed.level.unwrap_or(1);
    let weapon = |kind| json!({ "type": kind, "selection_type": "this_weapon", "amount": amount });
    let defence = |id| json!({ "type": "attribute_bonus", "attribute": id, "amount": amount });
    match &*listed.name {
        "Accuracy" => vec![weapon("skill_bonus")],
        "Puissance" => vec![weapon("weapon_bonus")],
        "Defending Weapon" => vec![weapon("weapon_parry_bonus")],
        "Defending Shield" => vec![weapon("weapon_block_bonus")],
        "Fortify" => vec![json!({ "type": "dr_bonus", "amount": amount })],
        "Deflect" => ["dodge", "parry", "block"].map(defence).into(),
        _ => Vec::new(),
    }
}

/// The percentage of the object's weight that an enchantment takes off.
pub fn lightening(listed: &Identified) -> Option<i32> {
    (listed.name == "Lighten").then(|| if listed.level > Some(1) { 50 } else { 25 })
}
