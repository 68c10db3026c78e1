//! Prices and weights, as an equipment row has them.

use enchantry_rules::base::Money;
use enchantry_rules::gurps::Pounds;
use enchantry_rules::gurps::fields::{OBJECT_PRICE, WEIGHT};
use serde_json::Value;

use crate::json::Lenient;

/// Of one piece with its modifiers, or else without them.
pub fn price(row: &Value) -> Option<Money> {
    let dollars = each(row, "value", dollars).or_else(|| base(row, "value").and_then(dollars))?;
    Some(Money(OBJECT_PRICE.bounds.clamp(Money::nearest(dollars).0)))
}

/// Likewise.
pub fn weight(row: &Value) -> Option<Pounds> {
    let pounds = each(row, "weight", pounds).or_else(|| base(row, "weight").and_then(pounds))?;
    Some(Pounds(WEIGHT.bounds.clamp((pounds * 100.0).round() as i64)))
}

/// The "value" or "weight" before modifiers, which older files keep under that very key.
pub fn base<'a>(row: &'a Value, key: &str) -> Option<&'a Value> {
    [&row[format!("base_{key}")], &row[key]].into_iter().find(|it| !it.is_null())
}

/// Older files give only the total for the row's quantity and contents.
fn each(row: &Value, key: &str, read: fn(&Value) -> Option<f64>) -> Option<f64> {
    read(&row["calc"][key]).or_else(|| {
        let quantity = row["quantity"].number().filter(|&it| it > 0.0)?;
        let total = read(&row["calc"][format!("extended_{key}")])?;
        row["children"].list().is_empty().then_some(total / quantity)
    })
}

pub fn dollars(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| grouped(value.text()))
}

/// GCS converts as GURPS does, at 2 lb to the kilogram.
pub fn pounds(value: &Value) -> Option<f64> {
    let text = value.text().to_ascii_lowercase();
    let number = text.trim_end_matches(|it: char| it.is_ascii_alphabetic() || it == '#');
    let rate = match &text[number.len()..] {
        "" | "#" | "lb" | "lbs" => 1.0,
        "oz" => 1.0 / 16.0,
        "kg" => 2.0,
        "g" => 1.0 / 500.0,
        "t" | "tn" => 2000.0,
        _ => return None,
    };
    value.as_f64().or_else(|| Some(grouped(number)? * rate))
}

/// GCS groups thousands with commas. Any other comma could be a decimal mark, so it is not read.
fn grouped(text: &str) -> Option<f64> {
    let whole = text.trim().split('.').next()?;
    let number = text.trim().replace(',', "").parse().ok().filter(|it: &f64| it.is_finite());
    number.filter(|_| whole.split(',').skip(1).all(|group| group.len() == 3))
}
