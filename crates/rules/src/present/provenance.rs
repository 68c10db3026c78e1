//! The fields that every finished thing has for its card.

use super::form::Form;
use crate::base::Provenance;

impl Provenance {
    pub(crate) fn form(&mut self, form: &mut Form) {
        self.form_without_maker(form);
        form.text(Self::MAKER, "Maker", &mut self.maker).hint("Blank is whoever did the work.");
    }

    /// For a game whose rules ask who the maker is.
    pub(crate) fn form_without_maker(&mut self, form: &mut Form) {
        form.text(Self::DESCRIPTION, "Description", &mut self.description)
            .hint("For its card, which players read.");
        form.text(Self::OWNER, "Owner", &mut self.owner);
        form.text(Self::DATE, "Finished", &mut self.date).hint("Blank is the calendar's date.");
    }
}
