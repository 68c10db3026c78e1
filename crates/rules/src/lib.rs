//! Costs, times and exact odds for five tabletop systems of magic item creation.
//!
//! The crate is pure: it has no browser, clock or entropy. Each system is a module, and all of them
//! share the shape in [`kit`]: a [`Plan`] and its [`House`] rules give problems or a quote.
//!
//! ```
//! use enchantry_rules::gurps::rapid::{Job, Object};
//! use enchantry_rules::kit::Proposal;
//!
//! let sword = Job { energy: 250, object: Object::priced(2_000), ..Job::default() };
//! let quote = Proposal::new(sword.clone()).quote().expect("no rule is broken");
//! assert_eq!(quote.value("Guaranteed price"), Some("$3,195.30"));
//!
//! let problems = Proposal::new(Job { energy: 0, ..sword }).quote().unwrap_err();
//! assert!(problems[0].names("Energy"));
//! ```
//!
//! A quote's figures are text for people. Each plan also has a method that gives its numbers.

pub mod gurps;
pub mod kit;
pub mod lab;
pub mod pattern;
pub mod rhand;
mod systems;

pub use systems::{Asset, House, Plan, System};
