//! One member of a crew.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money, Pick, Picks, is_zero};
use crate::gurps::rapid::fields::{ENCHANTER, HURRY, NAME, SKILL, WAGE, WEAKER};
use crate::gurps::rapid::method::Interval;
use crate::gurps::spell::{is_cast_with, same_spell};
use crate::gurps::{Asset, Enchanter, NEEDED_SKILL, Spell};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mage {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The lower of Enchant and the spell. For an apprentice, what one point in the spell gives.
    pub skill: i32,
    /// Skill given up for speed. Negative for low-skill enchanting.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub hurry: i32,
    /// For a work day. `None` is the going rate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wage: Option<Money>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub apprentice: bool,
    /// The plan's spells that the roster puts below `skill`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub weaker: Vec<Spell>,
    /// The plan's spells that the roster says they do not know.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<String>,
    /// Gives the name, the skills and the wage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub enchanter: Option<Pick>,
}

impl Default for Mage {
    fn default() -> Self {
        Self::of_skill(NEEDED_SKILL)
    }
}

impl Mage {
    pub fn of_skill(skill: i32) -> Self {
        let (name, weaker, unknown) = Default::default();
        Self {
            name,
            skill,
            hurry: 0,
            wage: None,
            apprentice: false,
            weaker,
            unknown,
            enchanter: None,
        }
    }

    pub(in crate::gurps::rapid) fn base_skill(&self) -> i32 {
        self.skill - if self.apprentice { 2 } else { 0 }
    }

    /// The going rate rises by two fifths of a basic wage for each level above 15.
    pub(crate) fn daily_wage(&self, interval: Interval) -> Money {
        let fifths = 5 + 2 * i64::from((self.base_skill() - NEEDED_SKILL).max(0));
        self.wage.unwrap_or(Money(interval.wage().0 * fifths / 5))
    }

    /// The mage with the skill that they have in one spell.
    pub(in crate::gurps::rapid) fn casting(&self, spell: &str) -> Self {
        let known = self.weaker.iter().filter(|known| is_cast_with(&known.name, spell));
        let skill = known.fold(self.skill, |skill, known| skill.min(known.skill));
        let unknown = self.unknown.iter().filter(|it| same_spell(it, spell)).cloned().collect();
        Self { skill, weaker: Vec::new(), unknown, ..self.clone() }
    }

    /// `spells` are those that the plan casts.
    pub(in crate::gurps::rapid) fn read(&mut self, spells: &[&str], picks: &mut Picks<Asset>) {
        self.unknown.clear();
        let Some((holding, enchanter)) = picks.get::<Enchanter>(ENCHANTER, &mut self.enchanter)
        else {
            return;
        };
        self.name.clone_from(&holding.name);
        (self.skill, self.wage) = (enchanter.enchant, enchanter.wage);
        self.weaker.clone_from(&enchanter.spells);
        self.weaker.retain(|known| {
            known.skill < enchanter.enchant
                && spells.iter().any(|spell| is_cast_with(&known.name, spell))
        });
        let unknown = spells.iter().filter(|spell| !enchanter.knows(spell));
        self.unknown = unknown.map(|&spell| spell.into()).collect();
    }
}

impl Bounded for Mage {
    fn check(&self, check: &mut Check) {
        check.text(NAME, &self.name);
        check.whole(SKILL, self.skill);
        check.whole(HURRY, self.hurry);
        check.money(WAGE, self.wage);
        check.rows(WEAKER, &self.weaker, |check, spell| {
            check.text(NAME, &spell.name);
            check.whole(SKILL, spell.skill);
        });
        check.rows(WEAKER, &self.unknown, |check, spell| check.text(NAME, spell));
    }
}
