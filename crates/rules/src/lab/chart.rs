//! The Extraordinary Results Chart, and what a storyguide can make of a result.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::dice;
use crate::base::Between;

/// A row of the chart, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Outcome {
    Disaster,
    Fatal,
    Serious,
    Moderate,
    Minor,
    Quirk,
    MinorBenefit,
    ModerateBenefit,
    SignificantBenefit,
    Discovery,
}

/// A change that the storyguide makes to the numbers, for one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Ruling {
    MuchHarder,
    Wasted,
    Harder,
    Doubled,
    Easier,
    ExtraDie,
    ExtraPoint,
}

/// The chance that one chart roll is neither a fatal problem nor a disaster.
pub(super) const SPARED: f64 = 0.9;

/// The chance of each row that no botch die affects, in the chart's order.
static UNBOTCHED: LazyLock<[f64; Outcome::VARIANTS.len()]> = LazyLock::new(|| {
    // After a 1 comes twice a quality die, and twice 41 is past every other row.
    let doubled = (0..).step_by(2).zip(dice::sums(1, 41));
    let mut chances = [0.0; Outcome::VARIANTS.len()];
    for (roll, share) in (2..10).map(|face| (face, 1.0)).chain(doubled) {
        chances[Outcome::of(roll) as usize] += 0.1 * share;
    }
    chances
});

impl Ruling {
    /// What it adds to the level.
    pub fn levels(self) -> i32 {
        match self {
            Self::MuchHarder => 20,
            Self::Harder => 5,
            Self::Easier => -5,
            _ => 0,
        }
    }
}

impl Outcome {
    /// The rolls that give this row. A disaster takes a botch.
    pub fn rolls(self) -> Option<Between<i64>> {
        let (min, max) = match self {
            Self::Disaster => return None,
            Self::Fatal => (0, 0),
            Self::Serious => (1, 2),
            Self::Moderate => (3, 5),
            Self::Minor => (6, 9),
            Self::Quirk => (10, 10),
            Self::MinorBenefit => (11, 20),
            Self::ModerateBenefit => (21, 40),
            Self::SignificantBenefit => (41, 80),
            Self::Discovery => (81, i64::MAX),
        };
        Some(Between { min, max })
    }

    /// The row for a roll that did not botch.
    pub fn of(roll: i64) -> Self {
        let holds = |row: &Self| row.rolls().is_some_and(|rolls| rolls.contains(roll));
        Self::VARIANTS.iter().copied().find(holds).unwrap_or(Self::Fatal)
    }

    /// Its chance on one roll.
    pub fn chance(self, botch_dice: i32) -> f64 {
        let no_botch = 0.9_f64.powi(botch_dice);
        match self {
            Self::Disaster => 0.1 * (1.0 - no_botch),
            Self::Fatal => 0.1 * no_botch,
            _ => UNBOTCHED[self as usize],
        }
    }

    /// Whether the work must start again.
    pub fn ruins(self) -> bool {
        matches!(self, Self::Disaster | Self::Fatal)
    }

    /// What the storyguide may make of it. A row also takes the rulings of a milder one.
    pub fn rulings(self) -> &'static [Ruling] {
        use Ruling::*;
        match self {
            Self::Serious => &[MuchHarder, Wasted, Harder],
            Self::Moderate => &[Harder],
            Self::MinorBenefit => &[ExtraDie, ExtraPoint],
            Self::ModerateBenefit => &[Easier, ExtraDie, ExtraPoint],
            Self::SignificantBenefit | Self::Discovery => &[Doubled, Easier, ExtraDie, ExtraPoint],
            _ => &[],
        }
    }
}
