//! The longevity potion, which every magus knows how to brew.

use crate::kit::{Example, Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::{Effect, Job, Kind, Setup};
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

    pub(super) fn worked_examples() -> Vec<Example> {
        vec![Example::new("A first potion", Self(Setup::new(37, Effect::default())))]
    }
}

impl Inputs for Longevity {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, &mut Kind::Longevity, Mode::Invent, false);
    }
}
