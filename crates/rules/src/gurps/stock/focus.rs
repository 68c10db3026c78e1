//! One focus.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money, is_zero};
use crate::gurps::house::FocusRules;
use crate::gurps::shares::{self, BadShares, Share};
use crate::gurps::{affinity, fields};

/// Something that can hold the energy of one enchantment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Focus {
    /// For any enchantment that it suits.
    pub capacity: i32,
    /// More capacity, for enchantments related to `advantage` only.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub bonus: i32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub advantage: String,
    /// What it suits: tags with commas between.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub affinities: String,
    /// Priced as gold and gems are, and not as a beast part.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub precious: bool,
}

/// One part of a split focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub share: Share,
    pub focus: Focus,
}

impl Focus {
    /// A beast part with no advantage or affinity.
    pub fn plain(capacity: i32) -> Self {
        Self { capacity, ..Self::default() }
    }

    /// The most energy that it takes.
    pub fn holds(&self, advantage_applies: bool) -> i64 {
        i64::from(self.capacity) + if advantage_applies { self.bonus.into() } else { 0 }
    }

    /// What it would fetch, if such things are traded.
    pub fn price(&self, rules: &FocusRules) -> Option<Money> {
        let energy = self.holds(true);
        if self.precious { rules.material_for(energy) } else { rules.beast_part_for(energy) }
    }

    /// Whether an affinity, the advantage's name or a tag that it suggests is among these tags.
    pub fn matches(&self, tags: &str) -> bool {
        let suggested = affinity::suggested_by(&self.advantage);
        [&self.affinities, &self.advantage, &suggested].iter().any(|own| affinity::share(own, tags))
    }

    /// Divides it by fractions, percentages, a ratio or a count of equal pieces. What the fractions
    /// leave is one more piece.
    ///
    /// ```
    /// use enchantry_rules::gurps::Focus;
    ///
    /// let split = |text| Focus::plain(52).split(text).unwrap().into_iter().map(|it| it.focus.capacity);
    /// assert!(split("3").eq([17, 17, 17]));
    /// assert!(split("25%").eq([13, 39]));
    /// ```
    pub fn split(&self, text: &str) -> Result<Vec<Piece>, BadShares> {
        let (typed, rest) = shares::read(text)?;
        let mut pieces = Vec::new();
        for &share in typed.iter().chain([&rest]) {
            let (capacity, bonus) = (share.of(self.capacity), share.of(self.bonus));
            let focus = Self { capacity, bonus, ..self.clone() };
            if focus.holds(true) > 0 {
                pieces.push(Piece { share, focus });
            } else if pieces.len() < typed.len().max(2) {
                return Err(BadShares::EmptyPiece);
            }
        }
        Ok(pieces)
    }
}

impl Bounded for Focus {
    fn check(&self, check: &mut Check) {
        check.whole(fields::CAPACITY, self.capacity);
        check.whole(fields::BONUS, self.bonus);
        check.text(fields::ADVANTAGE, &self.advantage);
        check.text(fields::AFFINITIES, &self.affinities);
    }
}
