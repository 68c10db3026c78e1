//! What a covenant keeps: magi, vis, lab texts, items and potions.

mod magus;
mod text;
mod things;

pub use magus::Magus;
pub(super) use magus::pick_magus;
pub use text::{LabText, MOST_READERS, Reader};
pub use things::{Doses, Item, Vis};
