//! The five systems behind one interface, for an app that treats them alike.
//!
//! A [`Proposal`] is any plan with its house rules, and gives a quote in words. [`Work`] is any
//! project. A holding of any game has a card, a form and moves.

mod holding;
mod proposal;
mod system;
mod work;

pub use proposal::{Difference, Proposal};
pub use work::{Changes, Work};
