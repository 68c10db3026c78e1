//! What to suggest for a text and a kind of object.

use std::borrow::Cow;

use super::entry::{Entry, Trust};
use super::lookup::{Found, entries, find};
use crate::base::Stock;
use crate::gurps::spell::split_level;
use crate::gurps::stock::Asset;
use crate::gurps::subject::ObjectKind;

/// What players most often want on each kind of object.
fn favourite_names(kind: ObjectKind) -> &'static [&'static str] {
    use ObjectKind::*;
    match kind {
        Other => &["Accuracy", "Fortify", "Fireball", "Power", "Powerstone", "Hideaway"],
        Weapon => &[
            "Accuracy",
            "Puissance",
            "Flaming Weapon",
            "Shatterproof",
            "Defending Weapon",
            "Penetrating Weapon",
            "Loyal Sword",
        ],
        MissileWeapon => {
            &["Accuracy", "Puissance", "Quick-Aim", "Flaming Missiles", "Shatterproof"]
        }
        Missile => {
            &["Accuracy", "Puissance", "Flaming Weapon", "Penetrating Weapon", "Spell Arrow"]
        }
        Armour => &["Fortify", "Deflect", "Lighten"],
        Shield => &["Deflect", "Defending Shield", "Lighten", "Dancing Shield"],
        Staff => &["Staff", "Fireball", "Lightning", "Power", "Dedicated Powerstone", "Speed"],
        Jewellery => &["Invisibility (cast)", "Resist Fire", "Missile Shield", "Amulet", "Power"],
        Clothing => &["Fortify", "Deflect", "Haste", "Flight", "Slow Fall", "Blur"],
        Container => &["Hideaway", "Hideaway (weightless)", "Cornucopia", "Quick-Draw (quiver)"],
    }
}

/// The few entries to offer before anything is typed.
pub fn favourites(kind: ObjectKind, stock: Stock<Asset>) -> Vec<Cow<'static, Entry>> {
    favourite_names(kind).iter().filter_map(|name| Some(find(name, stock)?.entry)).collect()
}

/// How well an entry answers a text. Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Whole,
    Start,
    /// Each word typed starts a word of the name.
    Words,
    Inside,
    College,
}

/// How well an entry suits a kind of object. Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Own,
    /// With its place among the favourites.
    Favourite(usize),
    Listed,
    Unknown,
    Elsewhere,
}

/// The entries that a text could mean, best first. Each carries the level in the text, if it has
/// that level. A blank text gives them all.
///
/// ```
/// use enchantry_rules::base::Stock;
/// use enchantry_rules::gurps::{ObjectKind, catalogue::search};
///
/// let best = |text, kind| search(text, kind, Stock::default()).remove(0);
/// assert_eq!(best("def +2", ObjectKind::Armour).name, "Deflect");
/// assert_eq!(best("def +2", ObjectKind::Weapon).name, "Defending Weapon");
/// ```
pub fn search(text: &str, kind: ObjectKind, stock: Stock<Asset>) -> Vec<Found> {
    let (name, level) = split_level(text);
    let typed = name.to_lowercase();
    let mut ranked: Vec<_> = entries(stock)
        .into_iter()
        .filter_map(|entry| Some(((matching(&entry, &typed)?, fit(&entry, kind)), entry)))
        .collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let found = |(_, entry): (_, Cow<'static, Entry>)| {
        let levels = entry.listing.energies.len() as i32;
        Found { level: level.filter(|level| levels > 1 && (1..=levels).contains(level)), entry }
    };
    ranked.into_iter().map(found).collect()
}

fn matching(entry: &Entry, typed: &str) -> Option<Match> {
    let name = entry.name.to_lowercase();
    // A "wand of fireballs" is asked for in the plural.
    let starts_a_word = |start: &str| {
        words(&name).any(|word| word.starts_with(start) || start.strip_suffix('s') == Some(word))
    };
    let in_college = |college: &String| college.to_lowercase().starts_with(typed);
    match () {
        () if name == typed => Some(Match::Whole),
        () if name.starts_with(typed) => Some(Match::Start),
        () if words(typed).all(starts_a_word) => Some(Match::Words),
        () if name.contains(typed) => Some(Match::Inside),
        () => entry.colleges.iter().any(in_college).then_some(Match::College),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn fit(entry: &Entry, kind: ObjectKind) -> Fit {
    match favourite_names(kind).iter().position(|name| *name == entry.name) {
        _ if entry.trust == Trust::Own => Fit::Own,
        Some(place) => Fit::Favourite(place),
        None if entry.objects.contains(&kind) => Fit::Listed,
        None if entry.objects.is_empty() || kind.is_other() => Fit::Unknown,
        None => Fit::Elsewhere,
    }
}
