//! Spells' names as people write them.

use crate::base::number::plain;

/// A name less its level, and that level.
///
/// ```
/// use enchantry_rules::gurps::spell::split_level;
///
/// assert_eq!(split_level("Accuracy +2"), ("Accuracy", Some(2)));
/// assert_eq!(split_level("power 3"), ("power", Some(3)));
/// assert_eq!(split_level("Slow Fall"), ("Slow Fall", None));
/// ```
pub fn split_level(text: &str) -> (&str, Option<i32>) {
    let text = text.trim();
    let before_digits = text.trim_end_matches(char::is_numeric);
    let name = before_digits.trim_end().trim_end_matches(['+', '＋']).trim_end();
    if name.is_empty() {
        return (text, None);
    }
    (name, plain(&text[before_digits.len()..]).parse().ok())
}

/// Whether two names are one spell, whatever their case and level.
pub fn same_spell(one: &str, other: &str) -> bool {
    split_level(one).0.to_lowercase() == split_level(other).0.to_lowercase()
}
