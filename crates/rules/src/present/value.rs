//! A number with its words.

use super::units;
use crate::base::{IMPRACTICAL, Key, Money};

/// One labelled number of a quote, a project or a card.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Unique among the figures shown together.
    pub key: Key,
    pub label: String,
    /// Its label in chat text and reports, where `label` would mean nothing without the form.
    pub name: Option<String>,
    pub value: Value,
    /// A unit or a few words of context.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub amount: Amount,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Number(f64),
    Dollars(Money),
    /// From 0 to 1.
    Chance(f64),
    /// An answer that is no number, such as "Priceless".
    Words,
}

impl Figure {
    pub fn new(key: impl Into<Key>, label: &str, value: Value, note: &str) -> Self {
        Self { key: key.into(), label: label.into(), name: None, value, note: note.into() }
    }
}

impl Value {
    pub fn whole(number: impl Into<i64>) -> Self {
        let number = number.into();
        Self::number(number as f64, units::whole(number))
    }

    /// Shown to at most `places` decimals.
    pub fn decimal(number: f64, places: u32) -> Self {
        Self::number(number, units::decimal(number, places))
    }

    /// A number with its own way of being written, in which the number comes first.
    pub fn number(number: f64, text: String) -> Self {
        Self { amount: Amount::Number(number), text }
    }

    pub fn money(money: Money) -> Self {
        Self { amount: Amount::Dollars(money), text: money.to_string() }
    }

    /// A computed price in dollars, which can be beyond all reason.
    pub fn price(dollars: f64) -> Self {
        if dollars < IMPRACTICAL {
            Self::money(Money::nearest(dollars))
        } else {
            Self::words(units::price(dollars))
        }
    }

    pub fn chance(chance: f64) -> Self {
        Self { amount: Amount::Chance(chance), text: units::percent(chance) }
    }

    pub fn words(text: impl Into<String>) -> Self {
        Self { amount: Amount::Words, text: text.into() }
    }

    /// In full: money to the cent.
    pub fn exact(&self) -> &str {
        &self.text
    }

    /// At a glance: whole dollars from $100 up.
    pub fn brief(&self) -> String {
        match self.amount {
            Amount::Dollars(money) => units::rounded(money),
            _ => self.text.clone(),
        }
    }
}
