//! A shop and its lines, as they are stored.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::fields::{HAND_PRICE, LINE_NAME, LINE_NUMBER, LINES, PIECES, SHOP_NAME};
use super::pricing::Priced;
use super::terms::Terms;
use super::ware::Ware;
use crate::base::{Bounded, Check, Id, Money};
use crate::gurps::Item;
use crate::gurps::worth::resale;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub id: Id,
    pub name: String,
    pub terms: Terms,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line {
    /// Unique in its shop.
    pub number: i32,
    /// Blank leaves it to the object.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub ware: Ware,
    /// Each piece has its own secrets, and the first is the next to be sold. `None` is to order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shelf: Option<Vec<Item>>,
    /// Set by hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Money>,
    /// Whether it stays when the shop is stocked again.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub kept: bool,
}

impl Shop {
    pub fn line(&self, number: i32) -> Option<&Line> {
        self.lines.iter().find(|line| line.number == number)
    }

    /// Whether it keeps the same thing under the same name, and not only as a bargain.
    pub fn has(&self, new: &Line) -> bool {
        let is_like = |old: &&Line| (&old.name, &old.ware) == (&new.name, &new.ware);
        self.lines.iter().filter(is_like).any(|old| old.kept && !old.is_bargain())
    }

    /// Gives new lines numbers that none of the shop's has.
    pub fn number(&self, new: &mut [Line]) {
        let last = self.lines.iter().map(|line| line.number).max().unwrap_or(0);
        new.iter_mut().zip(last + 1..).for_each(|(line, number)| line.number = number);
    }
}

impl Line {
    pub fn to_order(ware: Ware) -> Self {
        Self { number: 0, name: String::new(), ware, shelf: None, price: None, kept: false }
    }

    /// Another line of the same ware, for a piece with a declared quirk.
    #[must_use]
    pub fn bargain(&self, piece: Item) -> Self {
        Self { shelf: Some(vec![piece]), price: None, ..self.clone() }
    }

    pub fn pieces(&self) -> &[Item] {
        self.shelf.as_deref().unwrap_or_default()
    }

    /// What its declared quirks leave of the price, from 0 to 1.
    pub fn share(&self) -> f64 {
        self.pieces().first().map_or(1.0, |piece| resale(&piece.as_known()))
    }

    /// Whether it is one of a kind, sold cheaply for its quirks.
    pub fn is_bargain(&self) -> bool {
        self.share() < 1.0
    }

    /// What the shop asks, unless the GM has said otherwise.
    pub fn own_price(&self, terms: &Terms, priced: &Priced) -> Money {
        terms.ask(priced.cost, self.share())
    }

    /// What a buyer pays. `None` if it is sold out, or cannot be priced or made.
    pub fn asking_price(&self, terms: &Terms, priced: Option<&Priced>) -> Option<Money> {
        let can_be_had = self.shelf.as_ref().map_or(priced.is_some(), |it| !it.is_empty());
        self.price.or_else(|| Some(self.own_price(terms, priced?))).filter(|_| can_be_had)
    }

    /// The item that a buyer expects, with none of its secrets.
    pub fn on_show(&self, priced: Option<&Priced>) -> Option<Item> {
        self.pieces().first().map(Item::as_known).or_else(|| Some(priced?.order.promised()))
    }
}

impl Bounded for Shop {
    fn check(&self, check: &mut Check) {
        check.required(SHOP_NAME, &self.name);
        self.terms.check(check);
        check.list(LINES, &self.lines);
        let numbers: BTreeSet<_> = self.lines.iter().map(|line| line.number).collect();
        check.that(LINES, numbers.len() == self.lines.len());
    }
}

impl Bounded for Line {
    fn check(&self, check: &mut Check) {
        check.whole(LINE_NUMBER, self.number);
        check.text(LINE_NAME, &self.name);
        self.ware.check(check);
        check.list(PIECES, self.pieces());
        check.money(HAND_PRICE, self.price);
    }
}
