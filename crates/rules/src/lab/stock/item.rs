//! Something that holds powers, or is ready to.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Provenance};
use crate::lab::effect::{Vessel, check_notes};
use crate::lab::fields::QUIRKS;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub vessel: Vessel,
    /// The problems and benefits of its powers.
    pub quirks: Vec<String>,
    #[serde(default, skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
}

impl Bounded for Item {
    fn check(&self, check: &mut Check) {
        self.vessel.check(check);
        self.provenance.check(check);
        check_notes(check, QUIRKS, &self.quirks);
    }
}
