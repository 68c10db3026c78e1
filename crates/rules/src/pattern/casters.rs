//! An enchanter, and those who help.

use std::iter::once;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::attempt::{Attempt, Roll, Who};
use super::fields::{ENCHANTER_LEVEL, FOCUS, FROM_ROSTER, HELPERS, MODIFIER, PERSON_NAME};
use super::points::Points;
use super::stock::asset::Asset;
use super::stock::crafter::Crafter;
use crate::base::{Bounded, Check, Holding, Pick, Picks, is_zero};

/// The levels that raise the cap by 1.
const LEVELS_A_PLUS: i32 = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Caster {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pick: Option<Pick>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Only the leader's counts.
    pub level: i32,
    /// Wisdom or Intelligence.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub modifier: i32,
    pub focus: i32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub school: bool,
}

impl Default for Caster {
    fn default() -> Self {
        Self::new(1, 0, 0)
    }
}

impl Caster {
    /// Someone with the Enchantment school.
    pub fn new(level: i32, modifier: i32, focus: i32) -> Self {
        Self { pick: None, name: String::new(), level, modifier, focus, school: true }
    }

    /// Someone on the roster.
    pub fn of(holding: &Holding<Asset>) -> Option<Self> {
        holding.get().map(|crafter: &Crafter| Self {
            pick: Some(Pick::of(holding)),
            name: holding.name.clone(),
            school: crafter.school,
            ..Self::new(crafter.level, crafter.casting_modifier(), crafter.focus)
        })
    }

    /// The largest bonus that they can enchant.
    pub(crate) fn cap(&self) -> i32 {
        1 + self.level / LEVELS_A_PLUS
    }

    /// The level whose cap is this bonus.
    pub(super) fn level_for(bonus: i32) -> i32 {
        LEVELS_A_PLUS * (bonus - 1)
    }

    /// What they add to the roll.
    pub(crate) fn bonus(&self) -> i32 {
        self.modifier + self.focus
    }

    fn read(&mut self, picks: &mut Picks<Asset>) {
        if let Some(caster) = picks.holding(FROM_ROSTER, &mut self.pick).and_then(Self::of) {
            *self = caster;
        }
    }
}

impl Bounded for Caster {
    fn check(&self, check: &mut Check) {
        check.text(PERSON_NAME, &self.name);
        check.whole(ENCHANTER_LEVEL, self.level);
        check.whole(MODIFIER, self.modifier);
        check.whole(FOCUS, self.focus);
    }
}

/// Everyone who adds to one enchanting roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casters {
    pub lead: Caster,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helpers: Vec<Caster>,
}

impl From<Caster> for Casters {
    fn from(lead: Caster) -> Self {
        Self { lead, helpers: Vec::new() }
    }
}

impl Casters {
    /// The leader first.
    pub fn all(&self) -> impl Iterator<Item = &Caster> {
        once(&self.lead).chain(&self.helpers)
    }

    pub fn who(&self) -> Who {
        Who::known(&self.lead.pick, &self.lead.name).unwrap_or(Who::TheEnchanter)
    }

    pub fn named_helpers(&self) -> Vec<Who> {
        self.helpers.iter().filter_map(|helper| Who::known(&helper.pick, &helper.name)).collect()
    }

    pub(super) fn attempt(&self, bcr: Points) -> Attempt {
        let (who, helpers) = (self.who(), self.named_helpers());
        let bonus = self.all().map(Caster::bonus).sum();
        Attempt { rolls: vec![Roll { who, helpers, bonus, bcr, fumbles: false }] }
    }

    pub(super) fn read(&mut self, picks: &mut Picks<Asset>) {
        self.lead.read(picks);
        picks.rows(HELPERS, &mut self.helpers, |picks, helper| helper.read(picks));
    }
}

impl Bounded for Casters {
    fn check(&self, check: &mut Check) {
        self.lead.check(check);
        check.list(HELPERS, &self.helpers);
    }
}
