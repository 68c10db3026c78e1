//! The people and things that a campaign keeps.

mod crafter;
mod enchantment;
mod item;
mod kit;
mod pattern;
mod piece;
mod stuff;

pub use crafter::{Ability, Craft, Crafter};
pub use enchantment::{Enchantment, Stat};
pub use item::Item;
pub use kit::Kit;
pub use pattern::Pattern;
pub use piece::Piece;
pub use stuff::{Gem, Material, Nature, Size, Stuff};

/// A name, or what stands in for a blank one.
pub(super) fn named<'a>(name: &'a str, otherwise: &'a str) -> &'a str {
    if name.is_empty() { otherwise } else { name }
}

/// A name less any first or last word that is one of `words`, in any case.
pub(super) fn without_words<'a>(mut name: &'a str, words: &[&str]) -> &'a str {
    let listed = |word: &str| words.iter().any(|listed| listed.eq_ignore_ascii_case(word));
    while let Some((_, rest)) = name.split_once(' ').filter(|(first, _)| listed(first)) {
        name = rest;
    }
    name.rsplit_once(' ').filter(|(_, last)| listed(last)).map_or(name, |(rest, _)| rest)
}
