//! Learning another magus's lab text.

use super::Worked;
use crate::kit::{Choice, Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::total::TOTAL;
use crate::lab::{Job, Kind, Setup};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Learning {
    /// Anything but longevity, which all magi know.
    pub kind: Kind,
    pub setup: Setup,
}

record!(Learning: kind, setup);

impl Default for Learning {
    fn default() -> Self {
        Self { kind: Kind::Power, setup: Setup::blank() }
    }
}

impl Learning {
    pub fn job(&self) -> Job<'_> {
        Job { kind: self.kind, mode: Mode::Learn, setup: &self.setup }
    }

    pub(super) const EXAMPLES: &[Worked] = &[("The wand's text", &[super::WAND, &[(TOTAL, "26")]])];
}

impl Inputs for Learning {
    fn inputs(&mut self, form: &mut Form) {
        let mut chosen = self.kind.index();
        let changed = form.select("Kind of text", &mut chosen, &Kind::LABELS[..3]).edited;
        self.kind = Kind::ALL[chosen];
        self.setup.inputs(form, &mut self.kind, Mode::Learn, changed);
    }
}
