//! Tags that hint at which spells a focus suits. They only suggest: the GM decides.

use super::Focus;
use crate::kit::form::{Control, Form};

const USUAL: &str = "fire, flight, healing, fear, air, earth, water, mind, protection";

/// The plain affinities of spells in the catalogue.
const SPELLS: [(&str, &str); 3] = [
    ("fire", "Fireball, Explosive Fireball, Flaming Weapon"),
    ("flight", "Flight, Slow Fall"),
    ("protection", "Deflect, Fortify, Defending Shield, Defending Weapon"),
];

/// A spell's usual affinity, which may be blank.
pub(super) fn of_spell(name: &str) -> &'static str {
    SPELLS.iter().find(|(_, spells)| has(spells, name)).map_or("", |entry| entry.0)
}

/// Whether a list has this tag.
fn has(list: &str, tag: &str) -> bool {
    !tag.is_empty() && list.split(',').any(|it| it.trim().eq_ignore_ascii_case(tag))
}

/// Whether two lists have a tag in common.
pub(super) fn share(ours: &str, theirs: &str) -> bool {
    ours.split(',').any(|tag| has(theirs, tag.trim()))
}

/// A field of tags, which offers those that the campaign already uses.
pub(super) fn field<'f>(form: &'f mut Form, label: &str, value: &mut String) -> &'f mut Control {
    let mut known: Vec<String> = Vec::new();
    let mut offer = |list: &str| {
        for tag in list.split(',') {
            let tag = tag.trim();
            if !tag.is_empty() && known.len() < 50 && !known.iter().any(|old| has(old, tag)) {
                known.push(tag.into());
            }
        }
    };
    for holding in form.holdings() {
        if let Some(focus) = Focus::of(holding, &form.house().focus) {
            offer(&focus.affinities);
        }
    }
    offer(USUAL);
    form.name(label, value)
        .suggest(&mut known.iter().map(String::as_str))
        .hint("What it suits, such as “fire, healing”.")
}
