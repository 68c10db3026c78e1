//! The two GURPS systems, and what they share: house rules, the roll, the catalogue and the stock.
//!
//! The shared part imports neither system, and [`focus`] does not import [`rapid`]. A [`shop`]
//! uses both.

pub mod affinity;
pub mod catalogue;
pub mod fields;
pub mod focus;
mod house;
pub mod ideas;
mod object_names;
mod outcome;
pub mod rapid;
pub mod shares;
pub mod shop;
pub mod spell;
mod stock;
mod subject;
pub mod suggestions;
mod worth;

pub use house::{Botch, Critical, Edition, FocusRules, House, LowSkill, Prices, RapidRules, Study};
pub use outcome::{NEEDED_SKILL, Outcome};
pub use stock::{
    Advantage, Asset, Beast, CardMove, Draw, Enchanter, Enchantment, Focus, Item, Listing, Mark,
    MarkKind, Material, Noted, Per, Piece, Refusal, SheetId, SheetRow, Spell, State, Target,
};
pub use subject::{ObjectKind, Pounds, Subject};
pub use worth::{RESALE, Worth};
