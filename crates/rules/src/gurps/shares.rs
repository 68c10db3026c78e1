//! The shares of a split focus, as people type them.

use crate::base::number;

pub const MOST_PIECES: i64 = 50;
/// No term is larger, so that a product of two cannot overflow.
const FINEST: i64 = 3_000_000_000;

/// A fraction of the whole, in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub top: i64,
    pub bottom: i64,
}

/// Why a focus cannot be split like that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadShares {
    Unreadable,
    TooFewOrMany,
    MoreThanWhole,
    TooFine,
    EmptyPiece,
}

/// A typed number and the one under it, if it is a fraction. Both are in hundredths.
#[derive(Clone, Copy)]
struct Term {
    top: i64,
    bottom: Option<i64>,
}

impl Share {
    fn new(top: i64, bottom: i64) -> Result<Self, BadShares> {
        if !(0..=bottom).contains(&top) {
            return Err(BadShares::MoreThanWhole);
        }
        let (mut divisor, mut rest) = (bottom, top);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        if bottom / divisor > FINEST {
            return Err(BadShares::TooFine);
        }
        Ok(Self { top: top / divisor, bottom: bottom / divisor })
    }

    /// Rounded down.
    pub(super) fn of(self, energy: i32) -> i32 {
        (i64::from(energy) * self.top / self.bottom) as i32
    }
}

/// The typed shares, and what is left of the whole after them.
pub(super) fn read(text: &str) -> Result<(Vec<Share>, Share), BadShares> {
    let text = normalised(text);
    let fractions = match slashed_ratio(&text) {
        Some(parts) => ratio(&parts),
        None => fractions(&terms(&text).ok_or(BadShares::Unreadable)?),
    };
    let (mut shares, mut rest) = (Vec::new(), Share { top: 1, bottom: 1 });
    for (top, bottom) in fractions {
        let share = Share::new(top, bottom)?;
        let left = rest.top * share.bottom - share.top * rest.bottom;
        rest = Share::new(left, rest.bottom * share.bottom)?;
        shares.push(share);
    }
    match shares.len() as i64 + i64::from(rest.top > 0) {
        2..=MOST_PIECES => Ok((shares, rest)),
        _ => Err(BadShares::TooFewOrMany),
    }
}

/// The parts of "30/70" or "1/1/2". Two numbers that do not make 100 are a fraction.
fn slashed_ratio(text: &str) -> Option<Vec<i64>> {
    if text.contains(',') {
        return None;
    }
    let parts: Vec<_> = text.trim().split('/').map(positive).collect::<Option<_>>()?;
    let percentages = parts.len() == 2 && parts.iter().sum::<i64>() == 100 * 100;
    (percentages || parts.len() > 2).then_some(parts)
}

fn ratio(parts: &[i64]) -> Vec<(i64, i64)> {
    let total = parts.iter().sum();
    parts.iter().map(|&part| (part, total)).collect()
}

/// Whole numbers alone are a count of equal pieces, or a ratio.
fn fractions(terms: &[Term]) -> Vec<(i64, i64)> {
    let whole = terms.iter().all(|term| term.bottom.is_none() && term.top % 100 == 0);
    match terms {
        [count] if whole => ratio(&vec![1; (count.top / 100).min(MOST_PIECES + 1) as usize]),
        _ if whole => ratio(&terms.iter().map(|term| term.top).collect::<Vec<_>>()),
        _ => terms.iter().map(|term| (term.top, term.bottom.unwrap_or(100))).collect(),
    }
}

/// Plain fractions with spaces between them, and none inside one.
fn normalised(text: &str) -> String {
    let mut plain = String::new();
    for letter in number::plain(text).chars() {
        match letter {
            '½' => plain += " 1/2 ",
            '⅓' => plain += " 1/3 ",
            '⅔' => plain += " 2/3 ",
            '¼' => plain += " 1/4 ",
            '¾' => plain += " 3/4 ",
            '/' | '⁄' | '%' => {
                plain.truncate(plain.trim_end_matches(' ').len());
                plain += if letter == '%' { "/100 " } else { "/" };
            }
            ' ' | ';' | ':' | '+' => plain += if plain.ends_with('/') { "" } else { " " },
            _ => plain.push(letter),
        }
    }
    plain
}

fn terms(text: &str) -> Option<Vec<Term>> {
    let mut terms = Vec::new();
    for word in text.split(' ').map(|word| word.trim_matches(',')).filter(|word| !word.is_empty()) {
        // A comma inside a word is part of its number if it can be: "1,000/1,250", but "1/4,3/4".
        match term(word) {
            Some(term) => terms.push(term),
            None => terms.extend(word.split(',').map(term).collect::<Option<Vec<_>>>()?),
        }
    }
    (!terms.is_empty()).then_some(terms)
}

fn term(word: &str) -> Option<Term> {
    Some(match word.split_once('/') {
        Some((top, bottom)) => Term { top: positive(top)?, bottom: Some(positive(bottom)?) },
        None => Term { top: positive(word)?, bottom: None },
    })
}

/// In hundredths. A space parts two numbers here, and never groups one.
fn positive(text: &str) -> Option<i64> {
    let hundredths = number::read(text).ok()?.hundredths;
    (!text.contains(' ') && (1..=FINEST * 100).contains(&hundredths)).then_some(hundredths)
}
