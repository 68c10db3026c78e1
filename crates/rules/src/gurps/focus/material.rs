//! Gold, gems and the like.

use super::{Focus, House, MOST_ENERGY, affinity, split};
use crate::kit::{Card, Form, Held, Holding, Inputs, Money, Prompt, Stock, Stop, Turn};
use crate::record;

/// A precious material in stock: an ingredient of an enchantment, or a focus rated by its price.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    /// Of one piece.
    pub price: Money,
    /// What it suits as a focus: tags with commas between.
    pub affinities: String,
}

record!(Material: price, affinities);

impl Material {
    /// One piece, as a focus.
    pub fn as_focus(&self, house: &House) -> Focus {
        let capacity = house.capacity(self.price).min(MOST_ENERGY.into()) as i32;
        Focus { capacity, affinities: self.affinities.clone(), precious: true, ..Focus::default() }
    }
}

impl Inputs for Material {
    fn inputs(&mut self, form: &mut Form) {
        form.money("Price", &mut self.price).hint("Dollars, for one piece.");
        affinity::field(form, "Affinities", &mut self.affinities);
    }
}

impl Held for Material {
    fn card(&self, holding: &Holding, house: &crate::House) -> Card {
        let focus = self.as_focus(&house.focus);
        focus.card_of(holding, format!("{} each, holds {}", self.price, focus.summary()))
    }

    fn prompts(&self, holding: &Holding, _: Stock) -> Vec<Prompt> {
        if holding.count > 0 { vec![split::card_prompt()] } else { Vec::new() }
    }

    fn apply(&self, holding: &Holding, turn: &mut Turn) -> Result<(), Stop> {
        split::from_card(holding, turn)
    }
}
