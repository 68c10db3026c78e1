//! A row of equipment as an object to enchant.

use enchantry_rules::base::{Bounded, Money};
use enchantry_rules::gurps::fields::SHEET_ROW;
use enchantry_rules::gurps::{Item, ObjectKind, SheetRow};
use serde::Deserialize;
use serde_json::Value;

use crate::inert;
use crate::json::{Lenient, filled, name};
use crate::measures;

/// Our key in a row's `third_party`, which GCS keeps as it is.
pub const OUR_KEY: &str = "enchantry";

/// One piece of equipment, whatever the row's quantity.
#[derive(Clone, Debug, PartialEq)]
pub struct Gear {
    /// The row's. It may be blank.
    pub id: String,
    pub name: String,
    pub item: Item,
    /// Whether Enchantry wrote the row, so that `item` is what it exported.
    pub is_ours: bool,
}

impl Gear {
    /// `None` for a row that is blank, or only groups others.
    pub(crate) fn read(row: &Value, owner: &str) -> Option<Self> {
        let id = name(row["id"].text());
        let name = name(&filled(row, "description"));
        let is_named = !name.is_empty();
        let name = if is_named { name } else { "Unnamed object".into() };
        if let Some(item) = exported(row) {
            return Some(Self { id, name: inert::restore(&name), item, is_ours: true });
        }
        let (price, weight) = (measures::price(row).unwrap_or_default(), measures::weight(row));
        let is_nothing = price == Money::ZERO && weight.unwrap_or_default().0 == 0;
        if is_nothing && (!is_named || !row["children"].list().is_empty()) {
            return None;
        }
        let mut item = Item { kind: kind(row, &name), weight, ..Item::plain(price) };
        item.provenance.owner = owner.into();
        item.sheet_row = kept(row).map(|json| SheetRow { id: id.clone(), json });
        Some(Self { id, name, item, is_ours: false })
    }

    /// Whether its price is missing, or is a formula that only GCS can work out.
    pub(crate) fn is_unpriced(row: &Value) -> bool {
        measures::base(row, "value").is_some() && measures::price(row).is_none()
    }
}

fn exported(row: &Value) -> Option<Item> {
    let mut ours = row["third_party"].get(OUR_KEY)?.clone();
    inert::rewrite(&mut ours, inert::restore);
    Item::deserialize(ours).ok().filter(|item| item.out_of_bounds().is_empty())
}

/// A container's contents are gear of their own.
fn kept(row: &Value) -> Option<String> {
    let own = row.as_object()?.iter().filter(|(key, _)| *key != "children");
    let mut own: Value = own.map(|(key, value)| (key.clone(), value.clone())).collect();
    if !row["children"].list().is_empty() {
        own["children"] = Value::Array(Vec::new());
        // These totals counted the contents.
        if let Some(calc) = own.get_mut("calc").and_then(Value::as_object_mut) {
            calc.retain(|key, _| !key.starts_with("extended_"));
        }
    }
    Some(own.to_string()).filter(|json| SHEET_ROW.bounds.fits(json))
}

/// Its name says most, since a staff or a shield has attacks too. Then what it does, then its tags.
fn kind(row: &Value, name: &str) -> ObjectKind {
    let weapons = row["weapons"].list();
    let protects = row["features"].list().iter().any(|it| it["type"] == "dr_bonus");
    let tags = row["tags"].list().iter().chain(row["categories"].list());
    let tagged = tags.map(|tag| match tag.text().to_lowercase() {
        tag if tag.contains("ammunition") => ObjectKind::Missile,
        tag if tag.contains("missile weapon") => ObjectKind::MissileWeapon,
        tag => ObjectKind::named(&tag),
    });
    match ObjectKind::named(name) {
        ObjectKind::Other | ObjectKind::Clothing if protects => ObjectKind::Armour,
        ObjectKind::Other if weapons.iter().any(|it| !it["reach"].text().is_empty()) => {
            ObjectKind::Weapon
        }
        ObjectKind::Other if !weapons.is_empty() => ObjectKind::MissileWeapon,
        ObjectKind::Other if !row["children"].list().is_empty() => ObjectKind::Container,
        ObjectKind::Other => tagged.into_iter().find(|it| !it.is_other()).unwrap_or_default(),
        named => named,
    }
}
