//! Instilling a power from its lab text.

use super::Worked;
use crate::kit::{Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::setup::EXPERIMENT;
use crate::lab::total::TOTAL;
use crate::lab::{Job, Kind, Setup};
use crate::wrapper;

#[derive(Clone, Debug, PartialEq)]
pub struct Reproduction(pub Setup);

wrapper!(Reproduction);

impl Default for Reproduction {
    fn default() -> Self {
        Self(Setup::blank())
    }
}

impl Reproduction {
    pub fn job(&self) -> Job<'_> {
        Job { kind: Kind::Power, mode: Mode::FromText, setup: &self.0 }
    }

    pub(super) const EXAMPLES: &[Worked] = &[
        ("A second wand", &[super::WAND, &[(TOTAL, "26")]]),
        ("Five points short", &[super::WAND, &[(TOTAL, "20"), (EXPERIMENT, "true")]]),
    ];
}

impl Inputs for Reproduction {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, &mut Kind::Power, Mode::FromText, false);
    }
}
