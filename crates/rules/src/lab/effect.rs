//! What is being made, in the detail that a lab text records.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::art::Art;
use super::fields::{
    EFFECT_NAME, FORM, LEVEL, MATERIAL, MODIFIERS, NOTE, OPTIONS, POWERS, QUIRKS, SHAPE, TECHNIQUE,
};
use crate::base::{Bounded, Check, List, is_zero};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Kind {
    Spell,
    #[default]
    Power,
    Potion,
    Longevity,
}

/// How often a power works in a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Uses {
    #[default]
    One,
    Two,
    Three,
    Six,
    Twelve,
    TwentyFour,
    Fifty,
    Unlimited,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub technique: Art,
    pub form: Art,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requisite: Option<Art>,
    /// For a longevity potion, its bonus.
    pub level: i32,
    /// Whether uses a day and modifiers are still to be added to the level.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub summed: bool,
    pub uses: Uses,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub modifiers: i32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub options: String,
    /// A power's item, as it was before the power went in.
    pub vessel: Vessel,
    /// The problems and benefits that experiments have left.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quirks: Vec<String>,
}

/// All that a lab text records of an item.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vessel {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub shape: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub material: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub powers: Vec<String>,
}

impl Kind {
    /// All but longevity, which every magus knows.
    pub const LEARNED: &[Self] = &[Self::Spell, Self::Power, Self::Potion];

    pub fn is_brewed(self) -> bool {
        matches!(self, Self::Potion | Self::Longevity)
    }
}

impl Uses {
    /// What it adds to the level.
    pub fn levels(self) -> i32 {
        if self == Self::Unlimited { 10 } else { self as i32 }
    }
}

impl Default for Effect {
    fn default() -> Self {
        Self::new("", Art::Creo, Art::Ignem, 20)
    }
}

impl Effect {
    pub fn new(name: &str, technique: Art, form: Art, level: i32) -> Self {
        Self {
            name: name.into(),
            technique,
            form,
            requisite: None,
            level,
            summed: false,
            uses: Uses::One,
            modifiers: 0,
            options: String::new(),
            vessel: Vessel::default(),
            quirks: Vec::new(),
        }
    }

    /// The level with everything added.
    pub fn adjusted_level(&self, kind: Kind) -> i32 {
        if self.summed && kind != Kind::Longevity { self.sum(kind) } else { self.level }
    }

    fn sum(&self, kind: Kind) -> i32 {
        let uses = if kind == Kind::Power { self.uses.levels() } else { 0 };
        self.level.saturating_add(uses).saturating_add(self.modifiers)
    }

    /// Makes the level with everything added the number to type over.
    pub(crate) fn keep_sum(&mut self, kind: Kind) {
        self.level = LEVEL.bounds.clamp(self.sum(kind));
    }

    /// The Arts in the Lab Total.
    pub(super) fn arts(&self, kind: Kind) -> Vec<Art> {
        match kind {
            Kind::Longevity => vec![Art::Creo, Art::Corpus],
            _ => [self.technique, self.form].into_iter().chain(self.requisite).collect(),
        }
    }

    /// All that other work must match.
    pub(crate) fn without_quirks(&self) -> Self {
        Self { quirks: Vec::new(), ..self.clone() }
    }
}

impl Bounded for Effect {
    fn check(&self, check: &mut Check) {
        check.text(EFFECT_NAME, &self.name);
        check.that(TECHNIQUE, self.technique.is_technique());
        check.that(FORM, !self.form.is_technique());
        check.whole(LEVEL, self.level);
        check.whole(MODIFIERS, self.modifiers);
        check.text(OPTIONS, &self.options);
        self.vessel.check(check);
        check_notes(check, QUIRKS, &self.quirks);
    }
}

impl Bounded for Vessel {
    fn check(&self, check: &mut Check) {
        check.text(SHAPE, &self.shape);
        check.text(MATERIAL, &self.material);
        check_notes(check, POWERS, &self.powers);
    }
}

pub(super) fn check_notes(check: &mut Check, list: List, notes: &[String]) {
    check.rows(list, notes, |check, note| check.text(NOTE, note));
}
