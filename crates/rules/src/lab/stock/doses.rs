//! A pile of doses of one potion.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Provenance};
use crate::lab::effect::check_notes;
use crate::lab::fields::{POTION_EFFECT, QUIRKS};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Doses {
    pub effect: String,
    pub quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
}

impl Bounded for Doses {
    fn check(&self, check: &mut Check) {
        check.text(POTION_EFFECT, &self.effect);
        self.provenance.check(check);
        check_notes(check, QUIRKS, &self.quirks);
    }
}
