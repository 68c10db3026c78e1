//! The card of a finished thing, and the ways to hand it over.

mod emblem;
mod face;
mod hand_over;

pub use emblem::Medallion;
pub use face::CardFace;
pub use hand_over::{HandOver, save_for_gcs};
