//! What people write in one cell.

use enchantry_rules::base::{Money, clipped, number};
use enchantry_rules::gurps::fields::{LEVEL_ENERGY, MATERIALS, MOST_LEVELS};
use enchantry_rules::gurps::{Listing, Per};

use super::fault::RowFault;

/// The most of a cell that a message repeats.
const QUOTED: usize = 40;
/// What people write where there is nothing to write.
const BLANKS: [&str; 7] = ["", "-", "?", "n/a", "na", "none", "null"];
const UNITS: [&str; 5] = ["energy", "points", "pts", "fp", "ep"];

/// What a row's energies are for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// They are the whole listing.
    Exactly(Per),
    /// Each level takes this much more.
    PerLevel,
    /// A rate, whose unit the catalogue must know.
    Other,
}

/// The first word for each kind is the one that we write.
const KINDS: [(&str, Kind); 12] = [
    ("flat", Kind::Exactly(Per::Level)),
    ("levels", Kind::Exactly(Per::Level)),
    ("per pound", Kind::Exactly(Per::Pound)),
    ("per lb", Kind::Exactly(Per::Pound)),
    ("per pound held", Kind::Exactly(Per::PoundHeld)),
    ("per lb held", Kind::Exactly(Per::PoundHeld)),
    ("per point", Kind::Exactly(Per::Point)),
    ("per dollar", Kind::Exactly(Per::Dollar)),
    ("per casting", Kind::Exactly(Per::Casting)),
    ("per level", Kind::PerLevel),
    ("per lvl", Kind::PerLevel),
    ("other", Kind::Other),
];

pub(super) fn kind_word(listing: &Listing) -> &'static str {
    if listing.per.is_level() && listing.energies.len() > 1 {
        return "levels";
    }
    KINDS.iter().find(|(_, kind)| *kind == Kind::Exactly(listing.per)).map_or("", |(word, _)| word)
}

pub(super) fn kind(cell: &str) -> Option<Kind> {
    let cell = words(cell);
    let names = |word: &str| word == cell || word.strip_prefix("per ") == Some(&cell);
    KINDS.iter().find(|(word, _)| names(word)).map(|&(_, kind)| kind)
}

/// In lower case, with single spaces and no punctuation.
pub(super) fn words(cell: &str) -> String {
    let words = cell.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    words.collect::<Vec<_>>().join(" ").to_lowercase()
}

pub(super) fn is_blank(cell: &str) -> bool {
    let cell = number::plain(cell);
    BLANKS.iter().any(|blank| cell.trim().eq_ignore_ascii_case(blank))
}

pub(super) fn quoted(cell: &str) -> String {
    clipped(cell, QUOTED)
}

/// "2,500", "250; 1,000", "250/1000" or "300 per level": the numbers, and the kind if it is given.
pub(super) fn energies(cell: &str) -> Result<(Vec<i32>, Option<Kind>), RowFault> {
    let refused = || RowFault::Energy(quoted(cell));
    let (digits, unit) = cell.split_at(cell.find(char::is_alphabetic).unwrap_or(cell.len()));
    let is_rate = digits.trim_end().ends_with('/');
    let unit = words(unit);
    let rest = UNITS.iter().find_map(|word| unit.strip_prefix(word)).unwrap_or(&unit).trim();
    let kind = match rest {
        "" if !is_rate => None,
        rest => Some(kind(rest).ok_or_else(refused)?),
    };
    let digits = digits.trim_end_matches([' ', '/']);
    // One level too many is enough to refuse the row.
    let list = |marks: &[char]| {
        digits.split(marks).take(MOST_LEVELS as usize + 1).map(energy).collect::<Option<Vec<_>>>()
    };
    let energies = list(&[';', '/', '|', '\n'])
        .or_else(|| list(&[',']).filter(|energies| energies.len() > 2 || digits.contains(", ")));
    Ok((energies.ok_or_else(refused)?, kind))
}

fn energy(text: &str) -> Option<i32> {
    whole(text).filter(|&energy| LEVEL_ENERGY.bounds.contains(energy) && !is_price(text))
}

pub(super) fn level(cell: &str) -> Result<i32, RowFault> {
    let level = whole(cell).filter(|level| (1..=MOST_LEVELS).contains(level));
    level.ok_or_else(|| RowFault::Level(quoted(cell)))
}

fn whole(text: &str) -> Option<i32> {
    let hundredths = number::read(text).ok()?.hundredths;
    (hundredths % 100 == 0).then(|| i32::try_from(hundredths / 100).ok())?
}

pub(super) fn is_price(cell: &str) -> bool {
    cell.contains(['$', '€', '£'])
}

/// A price, which may be followed by what it buys: "$500 ruby".
pub(super) fn materials(cell: &str) -> Result<Money, RowFault> {
    let words_from = cell.split_whitespace().position(|word| word.starts_with(char::is_alphabetic));
    let price: Vec<_> = cell.split_whitespace().take(words_from.unwrap_or(usize::MAX)).collect();
    // A spreadsheet's accounting format writes nothing as "$ -".
    if !price.is_empty() && is_blank(price.concat().trim_start_matches('$')) {
        return Ok(Money::ZERO);
    }
    let cents = number::read(&price.join(" ")).ok().map(|number| number.hundredths);
    let cents = cents.filter(|&cents| MATERIALS.bounds.contains(cents));
    cents.map(Money).ok_or_else(|| RowFault::Materials(quoted(cell)))
}
