//! What one enchantment roll does.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The least skill that enchanting asks for. More does not improve a roll.
pub const NEEDED_SKILL: i32 = 15;

/// The ways out of 216 to roll 3 to 18.
const WAYS: [u8; 16] = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

/// From best to worst.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
pub enum Outcome {
    Improvement,
    Critical,
    Success,
    Quirk,
    Botch,
    Disaster,
}

impl Outcome {
    /// A roll of 3d6 against a final skill.
    pub fn of(roll: i32, skill: i32) -> Self {
        match roll {
            3 => Self::Improvement,
            18 => Self::Disaster,
            _ if roll <= (skill - 10).clamp(4, 6) => Self::Critical,
            _ if roll <= skill.min(NEEDED_SKILL) => Self::Success,
            _ if roll == 17 || roll >= skill + 10 => Self::Botch,
            _ => Self::Quirk,
        }
    }

    /// The single roll of the methods that are compared with rapid work.
    pub fn of_single(roll: i32) -> Self {
        if roll <= NEEDED_SKILL { Self::Success } else { Self::Botch }
    }

    /// The ways out of 216 to each outcome, in their order.
    pub fn ways(skill: i32) -> [i32; 6] {
        let mut ways = [0; 6];
        for (roll, count) in (3..).zip(WAYS) {
            ways[Self::of(roll, skill) as usize] += i32::from(count);
        }
        ways
    }

    pub fn is_critical(self) -> bool {
        self <= Self::Critical
    }
}
