//! What is enchanted, and what goes into it.

use crate::gurps::focus::{self, Item, Material};
use crate::kit::{Form, Id, Money};
use crate::record;

/// The thing to enchant, plain or already enchanted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub price: Money,
    /// Of the enchantments that it has already.
    pub energy: i32,
    /// An item in stock.
    pub link: Option<Id>,
}

record!(Object: price, energy, link);

impl Object {
    pub fn priced(dollars: i64) -> Self {
        Self { price: Money::dollars(dollars), ..Self::default() }
    }

    /// Whether an item was just picked from stock.
    pub(super) fn price_inputs(&mut self, form: &mut Form) -> bool {
        let picked = form.pick("Item in stock", &mut self.link, &Item::is_usable);
        if let Some(item) = picked.and_then(|holding| holding.get::<Item>()) {
            self.price = item.price;
            self.energy = item.energy().min(focus::MOST_ENERGY.into()) as i32;
        }
        form.money("Object price", &mut self.price).hint("Dollars at risk if the work fails.");
        let item = form.stock().get::<Item>(self.link);
        if item.is_some_and(|item| item.energy() > 0 && item.price == self.price) {
            form.remark("That price is the bare object's. Add what its enchantments are worth, since a failure loses them too.");
        }
        picked.is_some()
    }

    pub(super) fn energy_input(&mut self, form: &mut Form) {
        form.whole("Existing energy", &mut self.energy, 0..=focus::MOST_ENERGY)
            .hint("Of all the enchantments on it already. It feeds a disaster.");
    }
}

/// The price of an enchantment's materials, which may be a piece from stock.
pub(super) fn material_inputs(form: &mut Form, price: &mut Money, link: &mut Option<Id>) {
    let picked = form.pick("Material in stock", link, &|holding| holding.is::<Material>());
    if let Some(material) = picked.and_then(|holding| holding.get::<Material>()) {
        *price = material.price;
    }
    form.money("Materials", price);
}

pub(super) fn resale_input(form: &mut Form, flawed_sell: &mut bool) {
    form.tick("Flawed items sell", flawed_sell)
        .hint("At 60%, 40% or 20% for one, two or three quirks.");
}
