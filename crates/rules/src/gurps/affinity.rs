//! Tags that hint at which spells a focus suits. They only suggest: the GM decides.
//!
//! A list of tags is a text with commas between them.

use super::spell::split_level;

const USUAL: &str = "fire, flight, healing, fear, air, earth, water, mind, protection";
const MOST_SUGGESTED: usize = 50;

/// The plain affinities of spells in the catalogue.
const SPELLS: [(&str, &str); 3] = [
    ("fire", "Fireball, Explosive Fireball, Flaming Weapon"),
    ("flight", "Flight, Slow Fall"),
    ("protection", "Deflect, Fortify, Defending Shield, Defending Weapon"),
];

/// A spell's usual affinity, which may be blank.
pub fn of_spell(name: &str) -> &'static str {
    let (name, _) = split_level(name);
    SPELLS.iter().find(|(_, spells)| has(spells, name)).map_or("", |(tag, _)| tag)
}

/// Whether two lists have a tag in common.
pub fn share(ours: &str, theirs: &str) -> bool {
    tags(ours).any(|tag| has(theirs, tag))
}

/// The tags in some lists and then the usual ones, once each.
pub fn suggestions<'a>(lists: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut known: Vec<&str> = Vec::new();
    for tag in lists.into_iter().chain([USUAL]).flat_map(tags) {
        if known.len() < MOST_SUGGESTED && !known.iter().any(|old| has(old, tag)) {
            known.push(tag);
        }
    }
    known
}

fn tags(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|tag| !tag.is_empty())
}

fn has(list: &str, tag: &str) -> bool {
    tags(list).any(|known| known.eq_ignore_ascii_case(tag))
}
