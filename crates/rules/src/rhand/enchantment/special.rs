//! The six special enchantments.

use serde::{Deserialize, Serialize};

use super::object::Object;
use crate::base::{Bounded, Check, div_up};
use crate::rhand::ability::Ability;
use crate::rhand::fields::{AREA, WEIGHT};
use crate::rhand::house::House;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub ability: Ability,
    /// In hundredths of a pound, for Item Shielding and Toughening.
    pub weight: i64,
    /// In square feet, for Area Shielding.
    pub area: i32,
    pub object: Object,
}

/// What a special is priced by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// In hundredths of a pound.
    Weight(i64),
    /// In square feet.
    Area(i32),
}

impl Default for Special {
    fn default() -> Self {
        Self::new(Ability::Sentry10)
    }
}

impl Special {
    /// For one pound or 100 square feet.
    pub fn new(ability: Ability) -> Self {
        Self { ability, weight: 100, area: 100, object: Object::default() }
    }

    /// The largest that some points pay for. Where they pay for none, the smallest.
    pub(crate) fn within(ability: Ability, points: i64, house: &House) -> Self {
        let hundredths = points * 100 / i64::from(house.costs[ability]);
        let mut special = Self::new(ability);
        match special.size() {
            Some(Size::Weight(_)) => special.weight = WEIGHT.bounds.clamp(hundredths),
            Some(Size::Area(_)) => {
                special.area = AREA.bounds.clamp(hundredths.try_into().unwrap_or(i32::MAX));
            }
            None => {}
        }
        special
    }

    /// `None` where the cost is fixed.
    pub fn size(&self) -> Option<Size> {
        match self.ability {
            Ability::AreaShielding => Some(Size::Area(self.area)),
            Ability::ItemShielding | Ability::Toughening => Some(Size::Weight(self.weight)),
            Ability::Sentry10 | Ability::Sentry20 | Ability::PersonalShielding => None,
        }
    }

    pub(crate) fn points(&self, house: &House) -> i64 {
        div_up(self.exact_cost(house), 100)
    }

    /// In hundredths of a point.
    pub(crate) fn exact_cost(&self, house: &House) -> i64 {
        let hundredths = match self.size() {
            Some(Size::Weight(weight)) => weight,
            Some(Size::Area(area)) => area.into(),
            None => 100,
        };
        i64::from(house.costs[self.ability]) * hundredths
    }
}

impl Bounded for Special {
    fn check(&self, check: &mut Check) {
        check.hundredths(WEIGHT, self.weight);
        check.whole(AREA, self.area);
        self.object.check(check);
    }
}
