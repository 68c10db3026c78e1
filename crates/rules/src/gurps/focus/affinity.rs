//! Tags that hint at which spells a focus suits. They only suggest: the GM decides.

use super::{Focus, Material};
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
    SPELLS.iter().find(|(_, spells)| share(spells, name)).map_or("", |entry| entry.0)
}

fn tags(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';']).map(str::trim).filter(|tag| !tag.is_empty())
}

/// Whether two lists have a tag in common.
pub(super) fn share(ours: &str, theirs: &str) -> bool {
    tags(ours).any(|tag| tags(theirs).any(|other| tag.eq_ignore_ascii_case(other)))
}

/// A field of tags, which offers those that the campaign already uses.
pub(super) fn field<'f>(form: &'f mut Form, label: &str, value: &mut String) -> &'f mut Control {
    let in_stock = form.holdings().iter().filter_map(|holding| {
        let of_focus = holding.get::<Focus>().map(|focus| &*focus.affinities);
        of_focus.or(holding.get::<Material>().map(|material| &*material.affinities))
    });
    let mut known: Vec<String> = Vec::new();
    for tag in in_stock.chain([USUAL]).flat_map(tags) {
        if known.len() < 50 && !known.iter().any(|old| old.eq_ignore_ascii_case(tag)) {
            known.push(tag.into());
        }
    }
    form.name(label, value).suggest(known).hint("What it suits, such as “fire, healing”.")
}
