//! Instilling a power from its lab text.

use crate::kit::{Example, Form, Inputs};
use crate::lab::job::Mode;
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

    pub(super) fn worked_examples() -> Vec<Example> {
        let short = Setup { experiment: true, ..Setup::new(20, super::wand()) };
        vec![
            Example::new("A second wand", Self(Setup::new(26, super::wand()))),
            Example::new("Five points short", Self(short)),
        ]
    }
}

impl Inputs for Reproduction {
    fn inputs(&mut self, form: &mut Form) {
        self.0.inputs(form, &mut Kind::Power, Mode::FromText, false);
    }
}
