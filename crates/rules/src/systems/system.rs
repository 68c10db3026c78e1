//! The systems, and the games that they belong to.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Whose people, things and house rules a system uses. The two GURPS systems share theirs.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    Gurps,
    Pattern,
    Lab,
    Rhand,
}

/// A set of rules for making magic items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum System {
    Rapid,
    Focus,
    Pattern,
    Lab,
    Rhand,
}

impl System {
    pub fn game(self) -> Game {
        match self {
            Self::Rapid | Self::Focus => Game::Gurps,
            Self::Pattern => Game::Pattern,
            Self::Lab => Game::Lab,
            Self::Rhand => Game::Rhand,
        }
    }
}
