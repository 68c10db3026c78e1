//! The five crafts, and the abilities that they go by.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Enum,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Craft {
    Tailoring,
    #[default]
    Smithing,
    Jewelry,
    Alchemy,
    Fletching,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Enum,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Ability {
    #[default]
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
}

impl Craft {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Ability {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
