//! What a special enchantment can do.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fields;
use crate::base::Whole;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Ability {
    Sentry10,
    Sentry20,
    AreaShielding,
    ItemShielding,
    PersonalShielding,
    Toughening,
}

impl Ability {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sentry10 => "Sentry, 10 hexes",
            Self::Sentry20 => "Sentry, 20 hexes",
            Self::AreaShielding => "Area Shielding",
            Self::ItemShielding => "Item Shielding",
            Self::PersonalShielding => "Personal Shielding",
            Self::Toughening => "Toughening",
        }
    }

    /// The house rule that prices it.
    pub fn cost_field(self) -> Whole {
        match self {
            Self::Sentry10 => fields::SENTRY_10_COST,
            Self::Sentry20 => fields::SENTRY_20_COST,
            Self::AreaShielding => fields::AREA_SHIELDING_COST,
            Self::ItemShielding => fields::ITEM_SHIELDING_COST,
            Self::PersonalShielding => fields::PERSONAL_SHIELDING_COST,
            Self::Toughening => fields::TOUGHENING_COST,
        }
    }

    pub fn is_sentry(self) -> bool {
        matches!(self, Self::Sentry10 | Self::Sentry20)
    }

    pub fn is_shielding(self) -> bool {
        matches!(self, Self::AreaShielding | Self::ItemShielding | Self::PersonalShielding)
    }
}
