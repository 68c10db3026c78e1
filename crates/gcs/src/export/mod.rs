//! Items as libraries that GCS and Foundry's GURPS Game Aid take.

mod exported;
mod ids;
mod modifiers;
mod row;

pub use exported::Exported;
pub use ids::row_id;
use serde_json::{Value, json};

/// An `.eqp` file, with a row for each item.
pub fn equipment(items: &[Exported]) -> String {
    let mut taken = ids::Taken::default();
    library(items.iter().map(|item| row::write(item, &mut taken)).collect())
}

/// An `.eqm` file of an item's enchantments, for a player to drop on gear of their own.
pub fn enchantments(item: &Exported) -> String {
    library(modifiers::write(item))
}

fn library(rows: Vec<Value>) -> String {
    format!("{:#}\n", json!({ "version": 5, "rows": rows }))
}
