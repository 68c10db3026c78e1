//! The calculators.

pub mod appraisal;
pub mod chosen;
pub mod creature;
pub mod enchanting;
pub mod split;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Creature(creature::Creature),
    Enchanting(enchanting::Enchanting),
    Appraisal(appraisal::Appraisal),
    Split(split::Split),
}
