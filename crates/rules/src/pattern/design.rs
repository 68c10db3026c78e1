//! The enchantment that is aimed for, and what it takes.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::craft::Ability;
use super::fields::{BONUS, DM_BCR, DM_PREPS, EFFECT};
use super::points::Points;
use super::stock::enchantment::{Enchantment, Stat};
use crate::base::{Bounded, Check, is_zero};

pub const PREPS_A_PLUS: i32 = 5;
/// What being enchanted already adds to the BCR.
pub const SURCHARGE: i32 = 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Goal {
    #[default]
    Ac,
    Mr,
    ToHit,
    Focus,
    Ability,
    Miscellaneous,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    pub goal: Goal,
    /// Where the goal is an ability score.
    pub ability: Ability,
    pub bonus: i32,
    /// For a miscellaneous item: what it does, and the DM's BCR and preps.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub effect: String,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub dm_bcr: i32,
    pub dm_preps: i32,
}

impl Default for Design {
    fn default() -> Self {
        Self::new(Goal::default(), 1)
    }
}

impl Design {
    pub fn new(goal: Goal, bonus: i32) -> Self {
        let (ability, effect) = Default::default();
        Self { goal, ability, bonus, effect, dm_bcr: 0, dm_preps: PREPS_A_PLUS }
    }

    pub fn is_miscellaneous(&self) -> bool {
        self.goal == Goal::Miscellaneous
    }

    /// What a success adds.
    pub fn enchantment(&self) -> Enchantment {
        let plus = |stat| Enchantment::new(stat, self.bonus);
        match self.goal {
            Goal::Ac => plus(Stat::Ac),
            Goal::Mr => plus(Stat::Mr),
            Goal::ToHit => plus(Stat::ToHit),
            Goal::Focus => plus(Stat::Focus),
            Goal::Ability => plus(self.ability.into()),
            Goal::Miscellaneous => Enchantment {
                effect: self.effect.clone(),
                ..Enchantment::new(Stat::Miscellaneous, 1)
            },
        }
    }

    pub(super) fn preps(&self) -> i32 {
        if self.is_miscellaneous() { self.dm_preps } else { PREPS_A_PLUS * self.bonus }
    }

    pub(super) fn bcr_a_plus(&self) -> i32 {
        if self.goal == Goal::Ability { 5 } else { 9 }
    }

    /// On something with this BRM.
    pub(super) fn bcr(&self, brm: Points, enchanted: bool) -> Points {
        if self.is_miscellaneous() {
            return Points::whole(self.dm_bcr);
        }
        Points::whole(self.bcr_a_plus() * self.bonus + SURCHARGE * i32::from(enchanted)) + brm
    }
}

impl Bounded for Design {
    fn check(&self, check: &mut Check) {
        check.whole(BONUS, self.bonus);
        check.text(EFFECT, &self.effect);
        check.whole(DM_BCR, self.dm_bcr);
        check.whole(DM_PREPS, self.dm_preps);
    }
}
