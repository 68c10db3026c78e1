//! Reading JSON in which any key may be null, missing or of another type.

use std::iter::once;

use enchantry_rules::base::{LONGEST_NAME, LONGEST_NOTE};
use serde_json::Value;

pub trait Lenient {
    fn list(&self) -> &[Value];
    fn text(&self) -> &str;
    fn flag(&self) -> bool;
    /// A number may be written as a string. Percentages and multipliers are not numbers.
    fn number(&self) -> Option<f64>;
}

impl Lenient for Value {
    fn list(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn text(&self) -> &str {
        self.as_str().unwrap_or_default().trim()
    }

    fn flag(&self) -> bool {
        *self == true
    }

    fn number(&self) -> Option<f64> {
        self.as_f64().or_else(|| self.text().parse().ok()).filter(|number| number.is_finite())
    }
}

pub fn enabled(rows: &[Value]) -> impl Iterator<Item = &Value> {
    rows.iter().filter(|row| !row["disabled"].flag())
}

/// Every enabled row of a tree, each container before its contents. The parser's own limit on
/// nesting bounds the recursion.
pub fn flattened(rows: &[Value]) -> Vec<&Value> {
    enabled(rows).flat_map(|row| once(row).chain(flattened(row["children"].list()))).collect()
}

/// One line that fits a name field.
pub fn name(text: &str) -> String {
    let letters = text.trim().chars().take(LONGEST_NAME);
    letters.map(|it| if it.is_control() { ' ' } else { it }).collect::<String>().trim().into()
}

/// A row's text with each `@placeholder@` replaced. One with no replacement keeps its own words.
pub fn filled(row: &Value, key: &str) -> String {
    let parts: Vec<_> = row[key].text().splitn(LONGEST_NAME, '@').collect();
    let mut filled = String::new();
    for (index, &part) in parts.iter().enumerate() {
        let opened = index % 2 == 1;
        if opened && index + 1 == parts.len() {
            filled.push('@');
        }
        filled += row["replacements"][part].as_str().filter(|_| opened).unwrap_or(part);
        if filled.len() > 4 * LONGEST_NOTE {
            break;
        }
    }
    filled
}

pub fn filled_name(row: &Value) -> String {
    name(&filled(row, "name"))
}
