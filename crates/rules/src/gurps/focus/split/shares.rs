//! Fractions as people type them.

use crate::kit::number::hundredths;

/// A fraction in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Share {
    pub top: i64,
    pub bottom: i64,
}

const MOST_PIECES: i64 = 50;
/// No term is larger, so that a product of two cannot overflow.
const FINEST: i64 = 3_000_000_000;

const UNREADABLE: &str = "Type fractions such as 1/3 or 25%, or a number of equal pieces.";
const TOO_FEW_OR_MANY: &str = "A split makes 2 to 50 pieces.";

impl Share {
    fn new(top: i64, bottom: i64) -> Result<Self, &'static str> {
        if !(0..=bottom).contains(&top) {
            return Err("These come to more than the whole. Make one smaller.");
        }
        let (mut divisor, mut rest) = (bottom, top);
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        if bottom / divisor > FINEST {
            return Err("These fractions are too fine. Use rounder ones.");
        }
        Ok(Self { top: top / divisor, bottom: bottom / divisor })
    }

    /// Rounded down.
    pub fn of(self, energy: i32) -> i32 {
        (i64::from(energy) * self.top / self.bottom) as i32
    }
}

/// The typed shares, and what is left of the whole after them.
pub(super) fn read(text: &str) -> Result<(Vec<Share>, Share), &'static str> {
    let mut terms = Vec::new();
    for word in normalised(text).split(' ').map(|word| word.trim_matches(',')) {
        // A comma inside a word is part of its number if it can be: "1,000/1,250", but "1/4,3/4".
        if let Some(term) = term(word) {
            terms.push(term);
        } else if !word.is_empty() {
            for part in word.split(',') {
                terms.push(term(part).ok_or(UNREADABLE)?);
            }
        }
    }
    // Whole numbers alone are a count of equal pieces, or a ratio.
    if terms.iter().all(|&(top, bottom)| bottom.is_none() && top % 100 == 0) {
        if let [(pieces, _)] = terms[..] {
            terms = vec![(100, None); (pieces / 100).min(MOST_PIECES + 1) as usize];
        }
        let total = terms.iter().map(|term| term.0).sum();
        terms.iter_mut().for_each(|term| term.1 = Some(total));
    }
    let (mut shares, mut rest) = (Vec::new(), Share { top: 1, bottom: 1 });
    for (top, bottom) in terms {
        let share = Share::new(top, bottom.unwrap_or(100))?;
        let left = rest.top * share.bottom - share.top * rest.bottom;
        rest = Share::new(left, rest.bottom * share.bottom)?;
        shares.push(share);
    }
    let pieces = shares.len() as i64 + i64::from(rest.top > 0);
    match pieces {
        _ if shares.is_empty() => Err(UNREADABLE),
        2..=MOST_PIECES => Ok((shares, rest)),
        _ => Err(TOO_FEW_OR_MANY),
    }
}

/// Plain fractions with single spaces between them, and none inside one.
fn normalised(text: &str) -> String {
    let mut plain = String::new();
    for letter in text.chars() {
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
            _ if letter.is_whitespace() || ";:+".contains(letter) => {
                plain += if plain.ends_with('/') { "" } else { " " };
            }
            _ => plain.push(letter),
        }
    }
    plain
}

/// A number in hundredths, and the one under it if it is a fraction.
fn term(word: &str) -> Option<(i64, Option<i64>)> {
    let positive =
        |text| hundredths(text).ok().filter(|number| (1..=FINEST * 100).contains(number));
    match word.split_once('/') {
        Some((top, bottom)) => Some((positive(top)?, Some(positive(bottom)?))),
        None => Some((positive(word)?, None)),
    }
}
