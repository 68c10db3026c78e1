//! How numbers are written for people.

use std::fmt;

use crate::base::{IMPRACTICAL, Money};

impl fmt::Display for Money {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = if self.0 < 0 { "−" } else { "" };
        write!(out, "{sign}${}", cents(self.0.saturating_abs()))
    }
}

/// `scaled / 10^places`, with thousands grouped and every place shown.
fn scaled(scaled: i64, places: u32) -> String {
    let places = places as usize;
    let digits = format!("{:01$}", scaled.unsigned_abs(), places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let mut text = String::from(if scaled < 0 { "−" } else { "" });
    for (index, digit) in whole.chars().enumerate() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    if places > 0 {
        text.push('.');
        text.push_str(fraction);
    }
    text
}

/// Hundredths as money is written: `1,525.50`, but `750`.
pub fn cents(cents: i64) -> String {
    if cents % 100 == 0 { scaled(cents / 100, 0) } else { scaled(cents, 2) }
}

/// Whole dollars from $100 up, for figures, lists and tables. The working keeps the cents.
///
/// ```
/// use enchantry_rules::base::Money;
/// use enchantry_rules::present::units::rounded;
///
/// assert_eq!(rounded(Money(319_530)), "$3,195");
/// assert_eq!(rounded(Money(6_291)), "$62.91");
/// ```
pub fn rounded(money: Money) -> String {
    let brief = if money.0.saturating_abs() < 10_000 {
        money
    } else {
        Money::nearest(money.as_dollars().round())
    };
    brief.to_string()
}

/// A whole number with thousands grouped.
///
/// ```
/// assert_eq!(enchantry_rules::present::units::whole(-1250), "−1,250");
/// ```
pub fn whole(number: impl Into<i64>) -> String {
    scaled(number.into(), 0)
}

/// A modifier: `+2`, `+0`, `−1`.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "" } else { "+" }, whole(number))
}

/// A count and its noun, which takes a plain "s": `1 day`, `1,200 days`.
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", whole(number), if number == 1 { "" } else { "s" })
}

/// Rounded to exactly `places` decimals.
pub fn fixed(number: f64, places: u32) -> String {
    scaled((number * f64::from(10_u32.pow(places))).round() as i64, places)
}

/// Rounded to at most `places` decimals: `42.5`, `50`.
pub fn decimal(number: f64, places: u32) -> String {
    let mut text = fixed(number, places);
    while text.contains('.') && text.ends_with(['0', '.']) {
        text.pop();
    }
    text
}

/// A chance from 0 to 1. Only the impossible reads `0.0%`, and only the certain `100.0%`.
///
/// ```
/// use enchantry_rules::present::units::percent;
/// assert_eq!(percent(206.0 / 216.0), "95.4%");
/// assert_eq!(percent(0.0002), "0.02%");
/// assert_eq!(percent(1e-9), "<0.01%");
/// ```
pub fn percent(chance: f64) -> String {
    // Sums of exact chances fall short of 1 by rounding alone.
    let certain = chance > 1.0 - 1e-12;
    let margin = chance.min(1.0 - chance);
    if chance <= 0.0 || certain || margin >= 0.01 {
        format!("{}%", fixed(chance * 100.0, 1))
    } else if margin >= 0.0001 {
        format!("{}%", fixed(chance * 100.0, 2))
    } else {
        String::from(if chance < 0.5 { "<0.01%" } else { ">99.99%" })
    }
}

/// A computed price in dollars, to the cent.
pub fn price(dollars: f64) -> String {
    if dollars < IMPRACTICAL { Money::nearest(dollars).to_string() } else { "Impractical".into() }
}

/// A label as it reads in mid-sentence. Abbreviations such as BRM keep their capitals.
pub fn in_sentence(label: &str) -> String {
    let mut text = String::from(label);
    if !label.as_bytes().get(1).is_some_and(u8::is_ascii_uppercase)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_lowercase();
    }
    text
}

/// A phrase as it reads at the start of a line.
pub fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
