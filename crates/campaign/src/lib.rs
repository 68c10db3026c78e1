//! Campaigns, files, links and routes, free of any browser.
//!
//! ```text
//! click -> Command -> re-read the key -> apply -> write
//! stored text | imported file -> restore -> Ok | Newer | Damaged
//! ```

pub mod chat;
mod command;
pub mod creature;
mod draft;
pub mod file;
mod history;
mod json;
mod library;
pub mod link;
mod model;
mod play;
mod project;
pub mod rolls;
mod route;
pub mod sample;
mod shared;

pub use command::{Command, Refusal};
pub use draft::Draft;
pub use library::{Arrival, KEY_PREFIX, Library, Slot, Store};
pub use model::{Campaign, SavedQuote, check_name};
pub use play::Play;
pub use project::Project;
pub use route::Route;
pub use shared::{Reports, Shared, SharedQuote};
