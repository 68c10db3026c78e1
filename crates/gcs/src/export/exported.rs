use enchantry_rules::base::{Id, Money, Stock};
use enchantry_rules::gurps::catalogue::{Identified, identify};
use enchantry_rules::gurps::{Asset, Item, Prices, Worth};
use enchantry_rules::present::ItemCard;

/// An item on its way to players. Its hidden marks are left behind as it is made.
#[derive(Clone, Debug, PartialEq)]
pub struct Exported {
    /// Its holding's, from which its rows' ids follow.
    pub(super) id: Id,
    pub(super) item: Item,
    pub(super) card: ItemCard,
    pub(super) worth: Worth,
    /// What a shop asks, which stands in for its worth.
    pub(super) asking: Option<Money>,
    /// For each enchantment on its card.
    pub(super) listed: Vec<Identified>,
}

impl Exported {
    pub fn new(id: Id, item: &Item, card: ItemCard, prices: Prices, stock: Stock<Asset>) -> Self {
        let mut item = item.as_known();
        item.provenance.clone_from(&card.provenance);
        if item.is_lost() {
            item.enchantments.clear();
        }
        let listed = item.enchantments.iter().map(|it| identify(&item, it, stock)).collect();
        Self { id, worth: Worth::of(&item, prices, stock), asking: None, item, card, listed }
    }

    #[must_use]
    pub fn at_price(self, asking: Money) -> Self {
        Self { asking: Some(asking), ..self }
    }

    pub(super) fn value(&self) -> Money {
        self.asking.unwrap_or(self.worth.total())
    }

    pub fn worth(&self) -> &Worth {
        &self.worth
    }

    pub fn is_enchanted(&self) -> bool {
        !self.listed.is_empty()
    }
}
