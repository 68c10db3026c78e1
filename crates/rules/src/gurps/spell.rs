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

/// "Might (cast)" is "Might".
pub fn without_variant(name: &str) -> &str {
    name.split_once(" (").map_or(name, |(spell, _)| spell)
}

/// Whether knowing a spell is enough to make an enchantment, which may be a variant of it.
///
/// ```
/// use enchantry_rules::gurps::spell::is_cast_with;
///
/// assert!(is_cast_with("invisibility", "Invisibility (cast)"));
/// assert!(is_cast_with("Powerstone", "Dedicated Powerstone"));
/// assert!(!is_cast_with("Fireball", "Explosive Fireball"));
/// ```
pub fn is_cast_with(spell: &str, enchantment: &str) -> bool {
    let is_a_stone = || enchantment.to_lowercase().contains("powerstone");
    !enchantment.is_empty()
        && (same_spell(spell, enchantment)
            || same_spell(spell, without_variant(enchantment))
            || same_spell(spell, "Powerstone") && is_a_stone())
}
