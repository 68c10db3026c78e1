//! Every game's house rules.

use serde::{Deserialize, Serialize};

use super::system::Game;
use crate::base::{Bounded, Check};
use crate::{gurps, lab, pattern, rhand};

/// The settings of every game. The default is each source as we read it, and takes no room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct House {
    #[serde(skip_serializing_if = "is_default")]
    pub gurps: gurps::House,
    #[serde(skip_serializing_if = "is_default")]
    pub pattern: pattern::House,
    #[serde(skip_serializing_if = "is_default")]
    pub lab: lab::House,
    #[serde(skip_serializing_if = "is_default")]
    pub rhand: rhand::House,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl House {
    /// One game's settings, with the defaults for the others.
    #[must_use]
    pub fn only(&self, game: Game) -> Self {
        let mut house = Self::default();
        match game {
            Game::Gurps => house.gurps.clone_from(&self.gurps),
            Game::Pattern => house.pattern.clone_from(&self.pattern),
            Game::Lab => house.lab.clone_from(&self.lab),
            Game::Rhand => house.rhand.clone_from(&self.rhand),
        }
        house
    }
}

impl Bounded for House {
    fn check(&self, check: &mut Check) {
        self.gurps.check(check);
        self.pattern.check(check);
        self.lab.check(check);
        self.rhand.check(check);
    }
}
