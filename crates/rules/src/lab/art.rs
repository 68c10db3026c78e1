//! The fifteen Hermetic Arts.

use std::ops::Range;

use crate::kit::form::Control;
use crate::kit::{Choice, Form, choice};

choice! {
    /// Five Techniques, then ten Forms.
    #[derive(Default)]
    pub enum Art {
        Creo = "Creo",
        Intellego = "Intellego",
        Muto = "Muto",
        Perdo = "Perdo",
        Rego = "Rego",
        Animal = "Animal",
        Aquam = "Aquam",
        Auram = "Auram",
        Corpus = "Corpus",
        Herbam = "Herbam",
        Ignem = "Ignem",
        Imaginem = "Imaginem",
        Mentem = "Mentem",
        Terram = "Terram",
        #[default]
        Vim = "Vim",
    }
}

impl Art {
    pub const TECHNIQUES: Range<usize> = 0..5;
    pub const FORMS: Range<usize> = 5..15;

    pub fn is_technique(self) -> bool {
        Self::TECHNIQUES.contains(&self.index())
    }

    pub(super) fn input(&mut self, form: &mut Form, label: &str, among: Range<usize>) {
        let mut chosen = self.index().wrapping_sub(among.start);
        form.select(label, &mut chosen, &Self::LABELS[among.clone()]);
        *self = Self::ALL[among].get(chosen).copied().unwrap_or(*self);
    }

    pub(super) fn optional<'f>(
        form: &'f mut Form,
        label: &str,
        art: &mut Option<Self>,
    ) -> &'f mut Control {
        let mut labels = vec!["None"];
        labels.extend_from_slice(Self::LABELS);
        let mut chosen = art.map_or(0, |art| art.index() + 1);
        let control = form.select(label, &mut chosen, &labels);
        *art = Self::ALL.get(chosen.wrapping_sub(1)).copied();
        control
    }
}
