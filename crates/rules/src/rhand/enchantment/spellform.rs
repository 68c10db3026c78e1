//! Spellform: an object that casts a spell.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::object::Object;
use super::spell::Spell;
use crate::base::{Bounded, Check};
use crate::rhand::fields::LP;

/// Whom the item's spell affects. The bearer includes the object itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Target {
    Bearer,
    Others,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Usage {
    Once,
    Thrice,
    Always,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spellform {
    pub spell: Spell,
    /// Whether the spell is read from the list of the plan's mage.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub known: bool,
    /// The mage's capability in the spell's subject.
    pub lp: i32,
    pub target: Target,
    pub usage: Usage,
    /// Whether one use is meant to reach several others.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub several: bool,
    pub object: Object,
}

impl Default for Spellform {
    fn default() -> Self {
        Self::new(Spell::default(), 20, Target::Bearer, Usage::Once)
    }
}

impl Spellform {
    pub fn new(spell: Spell, lp: i32, target: Target, usage: Usage) -> Self {
        Self { spell, known: false, lp, target, usage, several: false, object: Object::default() }
    }

    /// The cost points of its use for one MF, if that use has a price.
    pub fn rate(&self) -> Option<i64> {
        match (self.target, self.usage) {
            (Target::Bearer, Usage::Once) => Some(3),
            (Target::Bearer, Usage::Thrice) => Some(8),
            (Target::Bearer, Usage::Always) => Some(14),
            (Target::Others, Usage::Once) => Some(4),
            (Target::Others, Usage::Thrice) => Some(10),
            (Target::Others, Usage::Always) => None,
        }
    }

    /// What its duration multiplies the cost by, unless that bans its use.
    pub fn factor(&self) -> Option<i64> {
        if self.usage == Usage::Always { self.spell.duration.factor() } else { Some(1) }
    }

    /// `None` if it is always on.
    pub fn daily_uses(&self) -> Option<i32> {
        match self.usage {
            Usage::Once => Some(1),
            Usage::Thrice => Some(3),
            Usage::Always => None,
        }
    }

    pub fn reaches_several(&self) -> bool {
        self.target == Target::Others && (self.several || self.spell.is_crowd_spell())
    }

    /// Whether it would keep an Inf stack always on, which is banned.
    pub(crate) fn stacks_for_ever(&self) -> bool {
        self.usage == Usage::Always && self.spell.inf_stack
    }

    /// `None` where the rules give no price.
    pub(crate) fn points(&self) -> Option<i64> {
        Some(self.rate()? * self.factor()? * self.spell.full_mf())
    }

    /// The same spell in each of the five uses.
    pub(crate) fn each_use(&self) -> impl Iterator<Item = Self> {
        let uses = Target::VARIANTS.iter().flat_map(move |&target| {
            Usage::VARIANTS.iter().map(move |&usage| Self { target, usage, ..self.clone() })
        });
        uses.filter(|other| other.rate().is_some())
    }
}

impl Bounded for Spellform {
    fn check(&self, check: &mut Check) {
        self.spell.check(check);
        check.whole(LP, self.lp);
        self.object.check(check);
    }
}
