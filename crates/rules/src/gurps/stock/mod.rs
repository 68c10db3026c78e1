//! The people and things of a GURPS campaign.

mod asset;
mod beast;
mod enchanter;
mod focus;
mod item;
mod listing;
mod mark;
mod material;
mod moves;

pub use asset::Asset;
pub use beast::{Advantage, Beast};
pub use enchanter::{Enchanter, SheetId, Spell};
pub use focus::{Focus, Piece};
pub use item::{Enchantment, Item, Refusal, SheetRow, State};
pub use listing::{Listing, Per};
pub use mark::{Mark, MarkKind, Target};
pub use material::Material;
pub use moves::{CardMove, Draw, Noted};
