//! Costs, times and exact odds for five tabletop systems of magic item creation.
//!
//! The crate is pure: it has no browser, clock or entropy. Every plan gives its numbers through
//! [`base::Plan::answer`], and [`kit::Proposal`] puts any plan's answer into words.
//!
//! ```
//! use enchantry_rules::base::{Plan, Stock};
//! use enchantry_rules::gurps::House;
//! use enchantry_rules::gurps::rapid::{Job, Object};
//! use enchantry_rules::kit::Proposal;
//!
//! let sword = Job { energy: 250, object: Object::priced(2_000), ..Job::default() };
//!
//! // As numbers.
//! let answer = sword.answer(&House::default(), Stock::default()).expect("no rule is broken");
//! assert_eq!((answer.estimate.effort.days, answer.estimate.attempt), (25, 2_750.0));
//!
//! // In words.
//! let quote = Proposal::new(sword).quote().expect("no rule is broken");
//! assert_eq!(quote.value("Guaranteed price"), Some("$3,195.30"));
//! ```
//!
//! | Module | What | Imports |
//! |---|---|---|
//! | [`base`] | Money, dice, keys, bounds, stock and the traits | Nothing |
//! | [`gurps`], [`pattern`], [`lab`], [`rhand`] | The rules, as types and numbers | `base` |
//! | [`systems`] | One enum each for any plan, asset, move and log | The rules |
//! | [`downtime`] | What projects take in time and money, for a calendar | `systems` |
//! | [`present`] | Forms, wording and layout. It decides nothing | `downtime` |
//! | [`kit`] | Quotes, projects and cards of any system | `present` |

pub mod base;
pub mod downtime;
pub mod gurps;
pub mod kit;
pub mod lab;
pub mod pattern;
pub mod present;
pub mod rhand;
pub mod systems;

pub use systems::{Asset, House, Plan, System};
