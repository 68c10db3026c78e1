//! Brewing a potion, new or from a lab text.

use super::Worked;
use crate::kit::{Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::setup::LEARNED;
use crate::lab::total::TOTAL;
use crate::lab::{Job, Kind, Setup};
use crate::wrapper;

const SALVE: super::Typing =
    &[("Effect name", "Healing salve"), ("Form", "Corpus"), (TOTAL, "27"), ("Level", "25")];

#[derive(Clone, Debug, PartialEq)]
pub struct Potion(pub Setup);

wrapper!(Potion);

impl Default for Potion {
    fn default() -> Self {
        Self(Setup { unlearned: true, ..Setup::blank() })
    }
}

impl Potion {
    /// With no text learned or named, the potion is an invention.
    pub fn job(&self) -> Job<'_> {
        let invented = self.0.unlearned && self.0.recorded.is_none();
        let mode = if invented { Mode::Invent } else { Mode::FromText };
        Job { kind: Kind::Potion, mode, setup: &self.0 }
    }

    pub(super) const EXAMPLES: &[Worked] = &[
        ("A salve from its text", &[SALVE, &[(LEARNED, "true")]]),
        ("Inventing the salve", &[SALVE]),
    ];
}

impl Inputs for Potion {
    fn inputs(&mut self, form: &mut Form) {
        let mode = self.job().mode;
        self.0.inputs(form, &mut Kind::Potion, mode, false);
    }
}
