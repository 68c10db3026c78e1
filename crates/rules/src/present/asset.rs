//! Editing and using a person or a thing.

use super::card::PresentCard;
use super::form::Form;
use super::prompt::Prompts;
use crate::base::{Holding, Stock};

/// Implemented by each game's enum of assets.
pub(crate) trait PresentAsset: PresentCard {
    /// The GM's form, less the name and the count that every holding has.
    fn form(&mut self, form: &mut Form);

    /// What can be done with it outside a project.
    fn prompts(
        _holding: &Holding<Self>,
        _house: &Self::House,
        _stock: Stock<Self>,
        _prompts: &mut Prompts<Self::Move>,
    ) {
    }
}
