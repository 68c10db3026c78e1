//! The longevity potion, which every magus knows how to brew.

use super::Worked;
use crate::kit::{Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::total::TOTAL;
use crate::lab::{Job, Kind, Setup};
use crate::wrapper;

#[derive(Clone, Debug, PartialEq)]
pub struct Longevity(pub Setup);

wrapper!(Longevity);

impl Default for Longevity {
    fn default() -> Self {
        Self(Setup::blank())
    }
}

impl Longevity {
    pub fn job(&self) -> Job<'_> {
        Job { kind: Kind::Longevity, mode: Mode::Invent, setup: &self.0 }
    }

    pub(super) const EXAMPLES: &[Worked] = &[("A first potion", &[&[(TOTAL, "37")]])];
}

impl Inputs for Longevity {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, &mut Kind::Longevity, Mode::Invent, false);
    }
}
