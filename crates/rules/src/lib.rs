//! Costs, times and exact odds for five tabletop systems of magic item creation.
//!
//! The crate is pure: it has no browser, clock or entropy. Every plan gives its numbers through
//! [`base::Plan::answer`], and [`kit::Proposal`] puts any plan's answer into words.
//!
//! | Module | What | Imports |
//! |---|---|---|
//! | [`base`] | Money, dice, keys, bounds, stock and the traits | Nothing |
//! | [`gurps`], [`pattern`], [`lab`], [`rhand`] | The rules, as types and numbers | `base` |
//! | [`systems`] | One enum each for any plan, asset, move and log | The rules |
//! | [`present`] | Forms, wording and layout. It decides nothing | `systems` |
//! | [`kit`] | Quotes, projects and cards of any system | `present` |

pub mod base;
pub mod gurps;
pub mod kit;
pub mod lab;
pub mod pattern;
pub mod present;
pub mod rhand;
pub mod systems;

pub use systems::{Asset, House, Plan, System};
