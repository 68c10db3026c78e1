//! The two GURPS systems in words, and the house rules and stock that they share.

pub(crate) mod catalogue;
pub(crate) mod focus;
mod house;
mod ideas;
mod labels;
pub(crate) mod rapid;
pub mod shop;
mod stock;
