//! Two fan-made enchantment systems for GURPS.

pub mod focus;
pub mod rapid;
