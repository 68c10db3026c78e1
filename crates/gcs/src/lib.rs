//! Reads and writes the files of GURPS Character Sheet (GCS), versions 2 to 5.
//!
//! GCS changes keys without changing its version, so any key may be null, missing or unknown.

mod bulk;
pub mod creature;
mod document;
mod error;
mod json;

pub use bulk::is_too_heavy;
pub use document::{Document, Kind, LARGEST_FILE};
pub use error::ImportError;
