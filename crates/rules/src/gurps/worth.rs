//! What an item would fetch, for all that players know.

use super::catalogue::identify;
use super::house::Prices;
use super::stock::{Asset, Enchantment, Item, MarkKind, Per};
use crate::base::{Money, Stock};

/// The share of its price that an item with one, two or three quirks sells for.
pub const RESALE: [f64; 3] = [0.6, 0.4, 0.2];

/// An item's book price, less what its revealed marks take off. No hidden mark counts.
///
/// ```
/// use enchantry_rules::base::{Money, Stock};
/// use enchantry_rules::gurps::{Enchantment, Item, Mark, MarkKind, Prices, Worth};
///
/// let mut sword = Item::plain(Money::dollars(500));
/// sword.enchant(Enchantment::new("Accuracy +1", 250, 15)).unwrap();
/// sword.add_mark(Mark::new(MarkKind::Curse));
/// let worth = Worth::of(&sword, Prices::default(), Stock::default());
/// assert_eq!(worth.total(), Money::dollars(6_750));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Worth {
    pub object: Money,
    /// Each one's book price, with its materials.
    pub enchantments: Vec<Money>,
    /// The share of those that it sells for, from 0 to 1.
    pub share: f64,
}

impl Worth {
    pub fn of(item: &Item, prices: Prices, stock: Stock<Asset>) -> Self {
        let price = |enchantment: &Enchantment| {
            let listed = identify(item, enchantment, stock);
            let work = match listed.per {
                Per::Casting => prices.book_of_castings(enchantment.energy),
                _ => prices.book(enchantment.energy),
            };
            work + listed.materials
        };
        let enchantments = item.enchantments.iter().map(price).collect();
        Self { object: item.price, enchantments, share: resale(&item.as_known()) }
    }

    /// With nothing taken off.
    pub fn book_price(&self) -> Money {
        self.object + self.enchantments.iter().copied().sum()
    }

    pub fn total(&self) -> Money {
        Money::nearest(self.book_price().as_dollars() * self.share)
    }
}

pub(super) fn resale(known: &Item) -> f64 {
    let fatal = [MarkKind::Flaw, MarkKind::Curse, MarkKind::Perverted];
    match known.count(MarkKind::Quirk) as usize {
        _ if known.is_lost() || fatal.into_iter().any(|kind| known.count(kind) > 0) => 0.0,
        0 => 1.0,
        quirks => RESALE.get(quirks - 1).copied().unwrap_or(0.0),
    }
}
