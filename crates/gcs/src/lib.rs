//! Reads and writes the files of GURPS Character Sheet (GCS), versions 2 to 5.
//!
//! A [`Document`] is read as a [`creature`], or as a [`Character`] with spells and gear. [`export`]
//! writes items back. GCS changes keys without changing its version, so any key may be null,
//! missing or unknown.

mod bulk;
mod character;
pub mod creature;
mod document;
mod error;
pub mod export;
mod gear;
mod inert;
mod json;
mod measures;

pub use bulk::{HEAVIEST, is_too_heavy};
pub use character::Character;
pub use document::{Document, Kind, LARGEST_FILE};
pub use error::ImportError;
pub use gear::Gear;
