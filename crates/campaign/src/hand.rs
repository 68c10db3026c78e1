//! The dice that a roll takes, as their faces are tapped.

use enchantry_rules::present::DiceRequest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    pub count: i32,
    pub sides: i32,
}

impl Hand {
    pub fn of(ask: &DiceRequest) -> Self {
        Self { count: ask.count, sides: ask.sides }
    }

    fn is_percentile(self) -> bool {
        self == Self { count: 1, sides: 100 }
    }

    /// What is really thrown: a d100 is a d10 for the tens and another for the units.
    pub fn thrown(self) -> Self {
        if self.is_percentile() { Self { count: 2, sides: 10 } } else { self }
    }

    /// How many faces are still to be tapped.
    pub fn missing(self, tapped: &[i32]) -> usize {
        (self.thrown().count as usize).saturating_sub(tapped.len())
    }

    /// The roll's faces, once they have all been tapped.
    pub fn faces(self, tapped: &[i32]) -> Option<Vec<i32>> {
        (self.missing(tapped) == 0).then(|| match *tapped {
            [10, 10] if self.is_percentile() => vec![100],
            [tens, units] if self.is_percentile() => vec![tens % 10 * 10 + units % 10],
            _ => tapped.to_vec(),
        })
    }

    pub fn total(self, tapped: &[i32]) -> Option<i32> {
        self.faces(tapped).map(|faces| faces.iter().sum())
    }

    pub fn guidance(self, tapped: &[i32]) -> String {
        match (self.total(tapped), self.missing(tapped)) {
            (Some(total), _) => format!("That makes {total}."),
            (_, 2) if self.is_percentile() => "Tap the tens die.".into(),
            (_, _) if self.is_percentile() => "Now tap the units die.".into(),
            (_, 1) if tapped.is_empty() => "Tap the face that came up.".into(),
            (_, _) if tapped.is_empty() => "Tap each face that came up.".into(),
            (_, missing) => format!("{missing} more to tap."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentile_dice_read_as_tens_and_units() {
        let d100 = Hand { count: 1, sides: 100 };
        let totals = [[8, 5], [10, 7], [3, 10], [10, 10]].map(|faces| d100.total(&faces));
        assert_eq!(totals, [85, 7, 30, 100].map(Some));
        assert_eq!(d100.total(&[8]), None);
    }
}
