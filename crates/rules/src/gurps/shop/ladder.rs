//! One enchantment at each of several levels: "Accuracy 1 to 3".

use super::fields::MOST_RUNGS;
use super::ware::{Ware, listed};
use crate::base::{Bounded, Stock};
use crate::gurps::rapid::Object;
use crate::gurps::spell::split_level;
use crate::gurps::{Asset, ObjectKind, catalogue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLadder {
    Blank,
    /// With the entry that is most like it.
    Unknown {
        name: String,
        nearest: Option<String>,
    },
    /// The levels that the entry has.
    NoSuchLevel {
        name: String,
        levels: i32,
    },
    NoSuchAmount,
    TooLong,
}

/// A ware for each level. A name by itself stands for all its levels, and with no object the
/// enchantment goes on one that suits it.
///
/// ```
/// use enchantry_rules::{base::Stock, gurps::shop::ladder};
///
/// let wares = ladder("accuracy +1 to +3", None, Stock::default()).unwrap();
/// assert_eq!(wares.iter().map(|ware| ware.energy()).collect::<Vec<_>>(), [250, 1000, 5000]);
/// assert_eq!(wares[0].object.name, "broadsword");
/// ```
pub fn ladder(
    text: &str,
    object: Option<&Object>,
    stock: Stock<Asset>,
) -> Result<Vec<Ware>, BadLadder> {
    let (name, range) = split_range(text, stock);
    if name.is_empty() {
        return Err(BadLadder::Blank);
    }
    let entry = catalogue::find(name, stock).ok_or_else(|| {
        let nearest = catalogue::search(name, ObjectKind::Other, stock).into_iter().next();
        BadLadder::Unknown { name: name.into(), nearest: nearest.map(|it| it.name.clone()) }
    })?;
    let (name, levels) = (entry.name.clone(), entry.listing.energies.len() as i32);
    let (from, to) = range.unwrap_or((1, levels));
    if !entry.listing.per.needs_amount() && (from < 1 || to > levels) {
        return Err(BadLadder::NoSuchLevel { name, levels });
    }
    if to - from >= MOST_RUNGS {
        return Err(BadLadder::TooLong);
    }
    let rung = |level| {
        let wanted = listed(&format!("{name} {level}"), stock)?;
        let object = match object {
            Some(object) => object.clone(),
            None if wanted.is_stone() => Object::named("stone", 0),
            None => suited_to(&entry.objects),
        };
        Some(Ware::new(object, vec![wanted])).filter(|ware| ware.out_of_bounds().is_empty())
    };
    (from..=to).map(rung).collect::<Option<_>>().ok_or(BadLadder::NoSuchAmount)
}

/// The name, and the lowest and highest number after it.
fn split_range<'a>(text: &'a str, stock: Stock<Asset>) -> (&'a str, Option<(i32, i32)>) {
    // A campaign's own name may end in a number.
    if catalogue::find(text, stock).is_some_and(|found| found.level.is_none()) {
        return (text.trim(), None);
    }
    let (rest, Some(last)) = split_level(text) else { return (text.trim(), None) };
    let word = rest.split_at_checked(rest.len().saturating_sub(2));
    let before = word.filter(|(_, word)| word.eq_ignore_ascii_case("to")).map(|(before, _)| before);
    match split_level(before.unwrap_or(rest.trim_end_matches(['-', '–', '—', '.', '…']))) {
        (name, Some(first)) => (name, Some((first.min(last), first.max(last)))),
        _ => (rest, Some((last, last))),
    }
}

/// Most spells that say nothing of their object are cast from a wand.
fn suited_to(kinds: &[ObjectKind]) -> Object {
    let kind = kinds.first().copied().unwrap_or(ObjectKind::Staff);
    Object::usual().into_iter().find(|usual| usual.kind == kind).unwrap_or_default()
}
