//! An entry of the catalogue.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Field, Money, is_zero};
use crate::gurps::fields::{LEVEL_ENERGY, LEVELS, MATERIALS, MOST_ENERGY};

/// What an enchantment takes. In a campaign's stock, it outranks our entry of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    /// The total for each level, and so each is more than the one before.
    pub energies: Vec<i32>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub materials: Money,
    #[serde(default, skip_serializing_if = "Per::is_level")]
    pub per: Per,
}

/// What a listed energy is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Per {
    /// The whole enchantment, at one level.
    #[default]
    Level,
    /// Each pound of the object.
    Pound,
    /// Each pound that the object holds.
    PoundHeld,
    Point,
    Dollar,
    /// Each point of a stone's capacity, which is a casting of its own.
    Casting,
}

impl Per {
    pub fn is_level(&self) -> bool {
        *self == Self::Level
    }

    /// Whether the enchantment must say how many, since the object does not.
    pub fn needs_amount(self) -> bool {
        !matches!(self, Self::Level | Self::Pound)
    }
}

impl Default for Listing {
    fn default() -> Self {
        Self { energies: vec![100], materials: Money::ZERO, per: Per::Level }
    }
}

impl Listing {
    /// The total energy of a level, counted from 1.
    pub fn energy(&self, level: i32) -> Option<i32> {
        self.energies.get(usize::try_from(level).ok()?.checked_sub(1)?).copied()
    }

    /// Starts a level that has just been added at twice the one below.
    pub(crate) fn guess_top_level(&mut self) {
        match &mut self.energies[..] {
            [.., below, top] => *top = LEVEL_ENERGY.bounds.clamp(below.saturating_mul(2)),
            _ => self.energies = Self::default().energies,
        }
    }
}

impl Bounded for Listing {
    fn check(&self, check: &mut Check) {
        let mut below = 0;
        check.rows(LEVELS, &self.energies, |check, &energy| {
            check.whole(Field::whole(LEVEL_ENERGY.id, below + 1, MOST_ENERGY), energy);
            below = LEVEL_ENERGY.bounds.clamp(energy);
        });
        check.money(MATERIALS, self.materials);
    }
}
