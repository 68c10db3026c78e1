//! The readings that a campaign can choose, and the tables that the source has lost.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::craft::{Ability, Craft};
use super::fields::{CRAFT_LEVEL, SUCCESSES, THRESHOLDS};
use crate::base::{Bounded, Check, is_zero};

/// What a failure in a group does to the later rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum GroupReading {
    /// Each failure adds 2 to every later roll.
    #[default]
    Helps,
    /// Followers get a flat +2, and each failure adds 2 to the BCR.
    Literal,
}

/// What a failure in refining does to the pieces that went in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum RefiningFailure {
    #[default]
    Loses,
    Keeps,
}

/// The successes that earn a craft level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Threshold {
    pub level: i32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub successes: i32,
}

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    pub group: GroupReading,
    pub refining: RefiningFailure,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tailoring: Option<Ability>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub thresholds: Vec<Threshold>,
}

impl House {
    /// The ability that a craft goes by, if it is known.
    pub fn ability(&self, craft: Craft) -> Option<Ability> {
        match craft {
            Craft::Tailoring => self.tailoring,
            Craft::Smithing => Some(Ability::Strength),
            Craft::Jewelry => Some(Ability::Intelligence),
            Craft::Alchemy => Some(Ability::Wisdom),
            Craft::Fletching => Some(Ability::Dexterity),
        }
    }

    /// The highest craft level that so many successes earn.
    pub(super) fn level_earned(&self, successes: i32) -> Option<i32> {
        self.thresholds.iter().filter(|row| row.successes <= successes).map(|row| row.level).max()
    }

    pub(super) fn keeps_pieces(&self) -> bool {
        self.refining == RefiningFailure::Keeps
    }
}

impl Bounded for House {
    fn check(&self, check: &mut Check) {
        check.rows(THRESHOLDS, &self.thresholds, |check, threshold| {
            check.whole(CRAFT_LEVEL, threshold.level);
            check.whole(SUCCESSES, threshold.successes);
        });
    }
}
