//! Campaigns, files, links and routes, free of any browser.
//!
//! ```text
//! click -> Command -> re-read the key -> apply -> follow the picks -> write
//! stored text | file | link -> version -> migrate -> derive -> check -> Ok | Newer | Damaged
//! ```

mod arrival;
pub mod calendar;
mod cards;
pub mod chat;
mod command;
mod deleting;
mod descent;
mod differences;
mod draft;
mod drafts;
pub mod file;
mod follow;
mod format1;
mod hand;
mod history;
pub mod incoming;
mod library;
pub mod link;
pub mod listings;
mod model;
mod play;
mod refusal;
pub mod rolls;
mod route;
pub mod sample;
mod saves;
mod shared;
mod sheet_import;
pub mod shops;
mod slot;
pub mod spreadsheet;
mod timekeeping;
mod work;
mod write;

pub use arrival::{Arrival, Choice, Imported, Relation};
pub use command::Command;
pub use differences::Unshared;
pub use draft::Draft;
pub use drafts::Drafts;
pub use follow::OldCopy;
pub use hand::Hand;
pub use library::{KEY_PREFIX, Library};
pub use model::{Campaign, Copied, MOST_ENTRIES, Project, SavedQuote, check_name};
pub use play::Play;
pub use refusal::Refusal;
pub use route::Route;
pub use shared::{Cards, Reports, Shared, SharedListings, SharedQuote};
pub use sheet_import::{Likeness, Person, SheetImport};
pub use slot::{Device, Slot, Store};
