//! The people and things that a campaign keeps.

pub(super) mod asset;
pub(super) mod crafter;
pub(super) mod enchantment;
pub(super) mod item;
pub(super) mod kit;
mod moves;
pub(super) mod pattern;
pub(super) mod piece;
pub(super) mod piles;
pub(super) mod stuff;

pub use asset::Asset;
pub use crafter::{CastingAbility, Crafter};
pub use enchantment::{Enchantment, Stat};
pub use item::Item;
pub use kit::{Kit, KitTerms};
pub use moves::{CardFault, CardMove};
pub use pattern::{PLAIN_BCR, PLAIN_PATTERNS, Pattern, PatternTerms, PlainPattern};
pub use piece::Piece;
pub use stuff::{Gem, Material, Nature, Size, Stuff};
