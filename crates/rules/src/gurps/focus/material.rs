//! Gold, gems and the like.

use serde::{Deserialize, Serialize};

use crate::kit::units::whole;
use crate::kit::{Card, Form, Held, Holding, Inputs, Money};

/// A precious material in stock: an ingredient of an enchantment, or a focus rated by its price.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    /// Of one piece.
    pub price: Money,
    /// What it suits as a focus: tags with commas between.
    pub affinities: String,
}

impl Inputs for Material {
    fn inputs(&mut self, form: &mut Form) {
        form.money("Price", &mut self.price).hint("Dollars, for one piece.");
        form.name("Affinities", &mut self.affinities);
    }
}

impl Held for Material {
    fn card(&self, _: &Holding, house: &crate::House) -> Card {
        let capacity = whole(house.focus.capacity(self.price));
        let facts = vec![format!("{} each, or a focus of {capacity} energy", self.price)];
        Card { facts, ..Card::default() }
    }
}
