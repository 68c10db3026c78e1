//! Brewing a potion, new or from a lab text.

use crate::kit::{Example, Form, Inputs};
use crate::lab::job::Mode;
use crate::lab::{Art, Effect, Job, Kind, Setup};
use crate::wrapper;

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

    pub(super) fn worked_examples() -> Vec<Example> {
        let salve = Setup::new(27, Effect::new("Healing salve", Art::Creo, Art::Corpus, 25));
        vec![
            Example::new("A salve from its text", Self(salve.clone())),
            Example::new("Inventing the salve", Self(Setup { unlearned: true, ..salve })),
        ]
    }
}

impl Inputs for Potion {
    fn inputs(&mut self, form: &mut Form) {
        let mode = self.job().mode;
        self.0.inputs(form, &mut Kind::Potion, mode, false);
    }
}
