//! One enchantment on a gem or an item.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check};
use crate::pattern::craft::Ability;
use crate::pattern::fields::{EFFECT, PLUSES};
use crate::pattern::points::Points;

/// An enchantment's type. Two of one type never stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Stat {
    #[default]
    Ac,
    Mr,
    ToHit,
    Focus,
    Strength,
    Dexterity,
    Constitution,
    Intelligence,
    Wisdom,
    Charisma,
    Miscellaneous,
}

impl From<Ability> for Stat {
    fn from(ability: Ability) -> Self {
        match ability {
            Ability::Strength => Self::Strength,
            Ability::Dexterity => Self::Dexterity,
            Ability::Constitution => Self::Constitution,
            Ability::Intelligence => Self::Intelligence,
            Ability::Wisdom => Self::Wisdom,
            Ability::Charisma => Self::Charisma,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchantment {
    pub stat: Stat,
    pub bonus: Points,
    /// What a miscellaneous enchantment does, in place of a bonus.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub effect: String,
}

impl Default for Enchantment {
    fn default() -> Self {
        Self::new(Stat::default(), 1)
    }
}

impl Enchantment {
    pub fn new(stat: Stat, bonus: i32) -> Self {
        Self { stat, bonus: Points::whole(bonus), effect: String::new() }
    }

    pub(in crate::pattern) fn pluses(&self) -> Points {
        if self.stat == Stat::Miscellaneous { Points::ZERO } else { self.bonus }
    }

    pub(in crate::pattern) fn same_type(&self, other: &Self) -> bool {
        self.stat == other.stat
            && (self.stat != Stat::Miscellaneous || self.effect.eq_ignore_ascii_case(&other.effect))
    }

    /// Takes it off a list, and says whether it was there.
    pub(in crate::pattern) fn remove_from(&self, list: &mut Vec<Self>) -> bool {
        list.iter().position(|other| other == self).map(|index| list.remove(index)).is_some()
    }
}

impl Bounded for Enchantment {
    fn check(&self, check: &mut Check) {
        check.hundredths(PLUSES, self.bonus.hundredths());
        check.text(EFFECT, &self.effect);
    }
}
