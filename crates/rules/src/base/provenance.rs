//! What the table says about a finished thing. No rule reads it, and players may.

use serde::{Deserialize, Serialize};

use super::check::{Bounded, Check};
use super::field::{Field, Text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Provenance {
    /// Blank leaves it to the project that made the thing, as it does the date.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub maker: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub date: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub owner: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
}

impl Provenance {
    pub const MAKER: Text = Field::name("made_by");
    pub const DATE: Text = Field::name("made_on");
    pub const OWNER: Text = Field::name("owned_by");
    pub const DESCRIPTION: Text = Field::note("description");

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

impl Bounded for Provenance {
    fn check(&self, check: &mut Check) {
        check.text(Self::MAKER, &self.maker);
        check.text(Self::DATE, &self.date);
        check.text(Self::OWNER, &self.owner);
        check.text(Self::DESCRIPTION, &self.description);
    }
}
