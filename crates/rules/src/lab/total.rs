//! A Lab Total, typed or summed.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fields::{self, SUM_TOTAL, TOTAL};
use super::scores::Scores;
use crate::base::{Bounded, Check, Key, Whole};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    pub typed: i32,
    /// Whether the parts count, and not the typed number.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub summed: bool,
    #[serde(default, skip_serializing_if = "Scores::is_empty")]
    pub parts: Scores<Part>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
pub enum Part {
    Technique,
    Form,
    Intelligence,
    Theory,
    Aura,
    Affinity,
    Verditius,
    FormAndEffect,
    Assistants,
    Other,
}

impl Part {
    pub fn field(self) -> Whole {
        match self {
            Self::Technique => fields::TECHNIQUE_SCORE,
            Self::Form => fields::FORM_SCORE,
            Self::Intelligence => fields::INTELLIGENCE,
            Self::Theory => fields::THEORY,
            Self::Aura => fields::AURA,
            Self::Affinity => fields::AFFINITY,
            Self::Verditius => fields::VERDITIUS,
            Self::FormAndEffect => fields::FORM_AND_EFFECT,
            Self::Assistants => fields::ASSISTANTS,
            Self::Other => fields::OTHER_BONUS,
        }
    }

    /// Whether it belongs to the magus, and not to the work.
    pub fn is_score(self) -> bool {
        !matches!(self, Self::FormAndEffect | Self::Assistants | Self::Other)
    }
}

impl Total {
    pub fn typed(typed: i32) -> Self {
        Self { typed, summed: false, parts: Scores::default() }
    }

    pub fn value(&self) -> i32 {
        if self.summed { self.sum() } else { self.typed }
    }

    fn sum(&self) -> i32 {
        self.parts.iter().fold(0, |sum, (_, score)| sum.saturating_add(score))
    }

    /// Makes the sum of its parts, if it has any, the number to type over.
    pub(crate) fn keep_sum(&mut self) {
        if !self.parts.is_empty() {
            self.typed = TOTAL.bounds.clamp(self.sum());
        }
    }

    /// Whether this number could be typed in its place.
    pub(crate) fn accepts(&self, total: i32) -> bool {
        !self.summed && TOTAL.bounds.contains(total)
    }

    /// The field to mark when it breaks a rule.
    pub(super) fn field(&self) -> Key {
        if self.summed { SUM_TOTAL.into() } else { TOTAL.into() }
    }
}

impl Bounded for Total {
    fn check(&self, check: &mut Check) {
        check.whole(TOTAL, self.typed);
        for (part, score) in self.parts.iter() {
            check.whole(part.field(), score);
        }
    }
}
