//! A pattern, or for a potion its scroll.

use super::{Craft, Enchantment};
use crate::House;
use crate::kit::{Action, Card, Form, Held, Holding, Inputs, Money};
use crate::pattern::Crafting;
use crate::pattern::points::{gold, price_field};
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub bcr: i32,
    pub price: Money,
    /// The most pluses that the finished item holds.
    pub limit: Option<i32>,
    /// The parts that it calls for, in words.
    pub needs: String,
    /// For a pattern in stock. A plan goes by its crew's craft.
    pub craft: Craft,
}

record!(Pattern: bcr, price, limit, needs, craft);

impl Default for Pattern {
    fn default() -> Self {
        let (needs, craft) = (String::new(), Craft::default());
        Self { bcr: Self::PLAIN_BCR, price: Money(0), limit: None, needs, craft }
    }
}

impl Pattern {
    pub const PLAIN_BCR: i32 = 25;

    /// The fields that a plan needs too.
    pub(in crate::pattern) fn terms(&mut self, form: &mut Form) {
        form.whole("Pattern BCR", &mut self.bcr, 0..=500)
            .hint("The total that the craft roll must meet. Plain patterns are 25.");
        price_field(form, "Pattern price", &mut self.price);
        form.fold("Pattern details", &mut |form| {
            form.name("Parts called for", &mut self.needs);
            Enchantment::limit_field(form, &mut self.limit);
        });
    }
}

impl Inputs for Pattern {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Craft", &mut self.craft);
        self.terms(form);
    }
}

impl Held for Pattern {
    fn card(&self, holding: &Holding, _: &House) -> Card {
        let noun = if self.craft == Craft::Alchemy { "scroll" } else { "pattern" };
        let mut facts = vec![format!("{} {noun}, BCR {}", self.craft, self.bcr)];
        if !self.needs.is_empty() {
            facts.push(format!("Calls for: {}", self.needs));
        }
        if self.price.0 > 0 {
            facts.push(gold(self.price));
        }
        let mut crafting = Crafting::default();
        crafting.fill(holding);
        Card { facts, actions: vec![Action::open("Craft it", crafting)], ..Card::default() }
    }
}
