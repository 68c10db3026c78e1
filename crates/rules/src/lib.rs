//! Costs, times and exact odds for five tabletop systems of magic item creation.
//!
//! The crate is pure: it has no browser, clock or entropy. Each system is a module, and all of them
//! share the shape in [`kit`]: a [`Plan`] and its [`House`] rules give problems or a quote.

pub mod gurps;
pub mod kit;
pub mod lab;
pub mod pattern;
pub mod rhand;
mod systems;

pub use systems::{Asset, House, Plan, System};
