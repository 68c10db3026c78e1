//! The d30 rolls of one attempt, and their exact odds.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::fields::{HELPERS, LOGGED_BCR, LOGGED_NAME, LOGGED_NUMBER};
use super::points::Points;
use crate::base::{Bounded, Check, Pick};

pub const SIDES: i32 = 30;

/// Someone who takes part in an attempt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Who {
    Roster(Pick),
    Named(String),
    /// A crafter with no name, who works alone.
    TheCrafter,
    /// A crafter with no name, by their place in a group, counted from 1.
    Crafter(usize),
    TheEnchanter,
}

impl Who {
    /// Someone from the roster, or else with a name.
    pub(super) fn known(pick: &Option<Pick>, name: &str) -> Option<Self> {
        match pick {
            Some(pick) => Some(Self::Roster(Pick { id: pick.id, name: name.into() })),
            None => (!name.is_empty()).then(|| Self::Named(name.into())),
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Roster(Pick { name, .. }) | Self::Named(name) => Some(name),
            _ => None,
        }
    }
}

impl Bounded for Who {
    fn check(&self, check: &mut Check) {
        check.text(LOGGED_NAME, self.name().unwrap_or_default());
    }
}

/// One d30 and a bonus against a BCR.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    pub who: Who,
    /// Those who add to an enchanter's roll, if they have names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helpers: Vec<Who>,
    pub bonus: i32,
    pub bcr: Points,
    /// Whether a natural 1 fails and breaks a kit. It does in crafting, but not in enchanting.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub fumbles: bool,
}

impl Roll {
    /// The lowest face that succeeds. Above 30, none does.
    pub fn needs(&self) -> i32 {
        (self.bcr.rounded_up() - self.bonus).max(1 + i32::from(self.fumbles))
    }

    pub(super) fn failing_faces(&self) -> i32 {
        (self.needs() - 1).min(SIDES)
    }

    pub fn chance(&self) -> f64 {
        f64::from(SIDES - self.failing_faces()) / f64::from(SIDES)
    }
}

impl Bounded for Roll {
    fn check(&self, check: &mut Check) {
        self.who.check(check);
        check.list(HELPERS, &self.helpers);
        check.whole(LOGGED_NUMBER, self.bonus);
        check.hundredths(LOGGED_BCR, self.bcr.hundredths());
    }
}

/// Rolls that are made in order until one succeeds.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Never empty.
    pub rolls: Vec<Roll>,
}

impl Attempt {
    pub fn chance(&self) -> f64 {
        self.chance_from(0)
    }

    /// The roll after so many failures. A log from a file can claim more than there are rolls.
    pub fn roll_at(&self, position: usize) -> &Roll {
        &self.rolls[position.min(self.rolls.len() - 1)]
    }

    /// The chance that is left once so many rolls have failed.
    pub fn chance_from(&self, position: usize) -> f64 {
        1.0 - self.rolls.iter().skip(position).map(|roll| 1.0 - roll.chance()).product::<f64>()
    }

    /// The chance that every roll fails, and none with a natural 1 that breaks a kit.
    pub fn plain_failure(&self) -> f64 {
        let faces = |roll: &Roll| roll.failing_faces() - i32::from(roll.fumbles);
        self.rolls.iter().map(|roll| f64::from(faces(roll)) / f64::from(SIDES)).product()
    }

    /// The chance that every roll fails and a kit breaks, where kits are used.
    pub fn broken_kit(&self) -> Option<f64> {
        let fumbles = self.rolls.iter().any(|roll| roll.fumbles);
        fumbles.then(|| 1.0 - self.chance() - self.plain_failure())
    }

    /// The mean number of attempts for one success, if there can be one.
    pub fn expected_attempts(&self) -> Option<f64> {
        (self.chance() > 0.0).then(|| 1.0 / self.chance())
    }

    /// By how much even the best-placed 30 misses, if it does.
    pub fn shortfall(&self) -> Option<i32> {
        self.rolls.iter().map(|roll| roll.needs() - SIDES).min().filter(|&short| short > 0)
    }

    /// The chance that all the rolls before this one fail.
    pub(super) fn reaches(&self, position: usize) -> f64 {
        self.rolls.iter().take(position).map(|roll| 1.0 - roll.chance()).product()
    }

    /// The mean number of dice that one attempt takes.
    pub(super) fn dice(&self) -> f64 {
        (0..self.rolls.len()).map(|position| self.reaches(position)).sum()
    }

    /// Whether someone of this name takes part.
    pub(super) fn involves(&self, name: &str) -> bool {
        let name = name.trim().to_lowercase();
        let everyone = self.rolls.iter().flat_map(|roll| roll.helpers.iter().chain([&roll.who]));
        let mut names = everyone.filter_map(Who::name).flat_map(|all| all.split('&').chain([all]));
        names.any(|other| other.trim().to_lowercase() == name)
    }
}
