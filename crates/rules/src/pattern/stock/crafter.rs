//! Someone on the roster, who may craft, enchant or both.

use std::ops::Not;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Whole};
use crate::pattern::craft::{Ability, Craft};
use crate::pattern::fields::{CRAFT_LEVEL, ENCHANTER_LEVEL, FOCUS, MODIFIER, SUCCESSES};
use crate::pattern::house::House;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum CastingAbility {
    #[default]
    Intelligence,
    Wisdom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crafter {
    pub modifiers: EnumMap<Ability, i32>,
    pub levels: EnumMap<Craft, i32>,
    pub successes: EnumMap<Craft, i32>,
    /// A Mage, Cleric or Druid with the Enchantment school.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub school: bool,
    /// As an enchanter.
    pub level: i32,
    pub casts_by: CastingAbility,
    pub focus: i32,
}

impl Default for Crafter {
    fn default() -> Self {
        Self {
            modifiers: EnumMap::default(),
            levels: EnumMap::from_fn(|_| 1),
            successes: EnumMap::default(),
            school: false,
            level: 1,
            casts_by: CastingAbility::default(),
            focus: 0,
        }
    }
}

impl Crafter {
    pub fn modifier_field(ability: Ability) -> Whole {
        Whole { id: ability.name(), ..MODIFIER }
    }

    pub fn casting_modifier(&self) -> i32 {
        self.modifiers[match self.casts_by {
            CastingAbility::Intelligence => Ability::Intelligence,
            CastingAbility::Wisdom => Ability::Wisdom,
        }]
    }

    /// The craft with the highest level. A tie goes to the usual one, and then to the first.
    pub fn best_craft(&self) -> Craft {
        let better =
            |best, &craft| if self.levels[craft] > self.levels[best] { craft } else { best };
        Craft::VARIANTS.iter().fold(Craft::default(), better)
    }

    /// A level above their own that their successes have earned.
    pub fn level_due(&self, craft: Craft, house: &House) -> Option<i32> {
        house.level_earned(self.successes[craft]).filter(|&level| level > self.levels[craft])
    }
}

impl Bounded for Crafter {
    fn check(&self, check: &mut Check) {
        for (ability, &modifier) in &self.modifiers {
            check.whole(Self::modifier_field(ability), modifier);
        }
        for (craft, &level) in &self.levels {
            check.within(craft.name(), &Record { level, successes: self.successes[craft] });
        }
        check.whole(ENCHANTER_LEVEL, self.level);
        check.whole(FOCUS, self.focus);
    }
}

/// A crafter's numbers in one craft, whose keys lie inside that craft's name.
struct Record {
    level: i32,
    successes: i32,
}

impl Bounded for Record {
    fn check(&self, check: &mut Check) {
        check.whole(CRAFT_LEVEL, self.level);
        check.whole(SUCCESSES, self.successes);
    }
}
