//! A pile of doses of one potion.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check};
use crate::lab::effect::check_notes;
use crate::lab::fields::{POTION_EFFECT, QUIRKS};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doses {
    pub effect: String,
    pub quirks: Vec<String>,
}

impl Bounded for Doses {
    fn check(&self, check: &mut Check) {
        check.text(POTION_EFFECT, &self.effect);
        check_notes(check, QUIRKS, &self.quirks);
    }
}
