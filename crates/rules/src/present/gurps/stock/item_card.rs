//! The card that an item's owner is handed.

use std::fmt;

use super::marks;
use crate::base::Stock;
use crate::gurps::catalogue::identify;
use crate::gurps::{Asset, Enchantment, Item, Prices, State, Worth};
use crate::present::units::{decimal, whole};
use crate::present::{Inscription, ItemCard, Price};

pub fn item_card(name: &str, item: &Item, prices: Prices, stock: Stock<Asset>) -> ItemCard {
    let item = &item.as_known();
    let kind = item.kind.or_named(name);
    let mut object = if kind.is_other() { "Object".into() } else { kind.to_string() };
    object.extend(item.weight.filter(|it| it.0 > 0).map(|weight| format!(", {weight}")));
    let mut card = ItemCard::new(name, kind.into(), object, &item.provenance);

    if item.state == State::Ruined {
        card.warn("Ruined", "Its magic is gone.");
    } else if item.seems_destroyed() {
        card.warn("Destroyed", "It did not survive the making.");
    } else {
        let inscribe = |(it, power)| inscription(item, it, power, stock);
        card.enchantments =
            item.enchantments.iter().zip(item.known_powers()).map(inscribe).collect();
        card.traits.extend(marks::details(item, true));
    }
    card.worth = Some(Price::Dollars(Worth::of(item, prices, stock).total()));
    card
}

fn inscription(item: &Item, it: &Enchantment, power: i32, stock: Stock<Asset>) -> Inscription {
    let listed = identify(item, it, stock);
    let mut text = format!("{} energy", whole(it.energy));
    if listed.unconfirmed {
        text += " (unconfirmed)";
    }
    if !it.focus.is_empty() {
        text += &format!(", bound to {}", it.focus);
    }
    Inscription { name: listed.to_string(), text, power: Some(power), page: listed.page }
}

/// Its working.
impl fmt::Display for Worth {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Its book price is the object's {}", self.object)?;
        if !self.enchantments.is_empty() {
            self.enchantments.iter().try_for_each(|price| write!(out, " + {price}"))?;
            write!(out, " of enchantment and materials = {}", self.book_price())?;
        }
        if self.share < 1.0 {
            let percent = decimal(self.share * 100.0, 0);
            write!(out, ". Its known flaws leave {percent}% of that, or {}", self.total())?;
        }
        out.write_str(".")
    }
}
