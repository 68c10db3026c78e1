//! A spell, as far as enchanting cares.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Whole, div_up};
use crate::rhand::fields::{
    self, CHARACTERISTIC, EXTRA_MF, FIXED_MF, FOR_EVERY, SPELL, WORST_CASE,
};

/// A branch of magic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Subject {
    Earth,
    Air,
    Fire,
    Water,
    Mental,
    Body,
    Astral,
}

/// What a spell's duration is counted in, or how it is listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Duration {
    Hours,
    Minutes,
    Phases,
    Special,
    Permanent,
    Unlisted,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub subject: Subject,
    /// The whole cost, or the fixed part of a variable one.
    pub mf: i32,
    pub duration: Duration,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub inf_stack: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variable: Option<VariableCost>,
}

/// `extra` MF for every `per` points of a characteristic, pro rata and rounded up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VariableCost {
    pub characteristic: String,
    pub extra: i32,
    pub per: i32,
    /// The highest score to plan for.
    pub worst: i32,
}

impl Subject {
    pub fn name(self) -> &'static str {
        match self {
            Self::Earth => "Earth",
            Self::Air => "Air",
            Self::Fire => "Fire",
            Self::Water => "Water",
            Self::Mental => "Mental Magic",
            Self::Body => "Body Magic",
            Self::Astral => "Astral Projection",
        }
    }

    /// Where a mage on the roster has their LP in it.
    pub fn lp_field(self) -> Whole {
        match self {
            Self::Earth => fields::EARTH_LP,
            Self::Air => fields::AIR_LP,
            Self::Fire => fields::FIRE_LP,
            Self::Water => fields::WATER_LP,
            Self::Mental => fields::MENTAL_LP,
            Self::Body => fields::BODY_LP,
            Self::Astral => fields::ASTRAL_LP,
        }
    }

    pub fn is_elemental(self) -> bool {
        matches!(self, Self::Earth | Self::Air | Self::Fire | Self::Water)
    }
}

impl Duration {
    /// What it multiplies the cost of "always on" by, unless it bans that use.
    pub fn factor(self) -> Option<i64> {
        match self {
            Self::Hours => Some(1),
            Self::Minutes => Some(3),
            Self::Phases => Some(10),
            Self::Special | Self::Permanent | Self::Unlisted => None,
        }
    }
}

impl Spell {
    /// The spells that an item may cast whatever their subject, and at several targets.
    pub const CROWD: [&str; 4] = ["Calm Emotions", "Flare Emotions", "Incite Riot", "Quell Riot"];

    pub fn new(name: &str, subject: Subject, mf: i32, duration: Duration) -> Self {
        Self { name: name.into(), subject, mf, duration, inf_stack: false, variable: None }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    pub fn is_crowd_spell(&self) -> bool {
        Self::CROWD.iter().any(|name| self.is_called(name))
    }

    /// Its MF in the worst case, which is the only MF at which an item casts it.
    pub(crate) fn full_mf(&self) -> i64 {
        i64::from(self.mf) + self.variable.as_ref().map_or(0, |cost| cost.at(cost.worst.into()))
    }
}

impl VariableCost {
    /// The extra MF against a score.
    pub(crate) fn at(&self, score: i64) -> i64 {
        div_up(i64::from(self.extra) * score, self.per.into())
    }

    /// The highest score that so much extra MF pays for.
    pub(crate) fn reach(&self, extra: i64) -> i64 {
        extra * i64::from(self.per) / i64::from(self.extra)
    }

    /// The highest score that the worst case's MF pays for, which rounding can lift past it.
    pub(crate) fn limit(&self) -> i64 {
        self.reach(self.at(self.worst.into()))
    }
}

impl Default for Spell {
    fn default() -> Self {
        Self::new("", Subject::Earth, 1, Duration::Hours)
    }
}

impl Default for VariableCost {
    fn default() -> Self {
        Self { characteristic: "STR".into(), extra: 1, per: 3, worst: 18 }
    }
}

impl Bounded for Spell {
    fn check(&self, check: &mut Check) {
        check.text(SPELL, &self.name);
        check.whole(FIXED_MF, self.mf);
        if let Some(cost) = &self.variable {
            check.required(CHARACTERISTIC, &cost.characteristic);
            check.whole(EXTRA_MF, cost.extra);
            check.whole(FOR_EVERY, cost.per);
            check.whole(WORST_CASE, cost.worst);
        }
    }
}
