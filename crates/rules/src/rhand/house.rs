//! The settings that a campaign can change.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::ability::Ability;
use super::fields::{ORCA_LEAVE, ORCA_LEVEL};
use crate::base::{Bounded, Check};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    /// The MGSL at which the Orca first grants leave.
    pub orca_level: i32,
    /// Months a year.
    pub orca_leave: i32,
    pub costs: Costs,
}

/// The points for one of each [`Ability`], or for each pound or 100 square feet of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Costs {
    pub sentry_10: i32,
    pub sentry_20: i32,
    pub area_shielding: i32,
    pub item_shielding: i32,
    pub personal_shielding: i32,
    pub toughening: i32,
}

impl Default for House {
    fn default() -> Self {
        let costs = Costs {
            sentry_10: 150,
            sentry_20: 400,
            area_shielding: 4,
            item_shielding: 15,
            personal_shielding: 180,
            toughening: 20,
        };
        Self { orca_level: 8, orca_leave: 4, costs }
    }
}

impl House {
    /// The lowest MGSL at which a mage can enchant.
    pub fn least_mgsl(&self, orca: bool) -> i32 {
        if orca { self.orca_level } else { 1 }
    }
}

impl Index<Ability> for Costs {
    type Output = i32;

    fn index(&self, ability: Ability) -> &i32 {
        match ability {
            Ability::Sentry10 => &self.sentry_10,
            Ability::Sentry20 => &self.sentry_20,
            Ability::AreaShielding => &self.area_shielding,
            Ability::ItemShielding => &self.item_shielding,
            Ability::PersonalShielding => &self.personal_shielding,
            Ability::Toughening => &self.toughening,
        }
    }
}

impl IndexMut<Ability> for Costs {
    fn index_mut(&mut self, ability: Ability) -> &mut i32 {
        match ability {
            Ability::Sentry10 => &mut self.sentry_10,
            Ability::Sentry20 => &mut self.sentry_20,
            Ability::AreaShielding => &mut self.area_shielding,
            Ability::ItemShielding => &mut self.item_shielding,
            Ability::PersonalShielding => &mut self.personal_shielding,
            Ability::Toughening => &mut self.toughening,
        }
    }
}

impl Bounded for House {
    fn check(&self, check: &mut Check) {
        check.whole(ORCA_LEVEL, self.orca_level);
        check.whole(ORCA_LEAVE, self.orca_leave);
        for &ability in Ability::VARIANTS {
            check.whole(ability.cost_field(), self.costs[ability]);
        }
    }
}
