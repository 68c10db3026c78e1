//! What is used at the table: the next step, the dice and the story so far.
//!
//! These are purpose-built. [`Prompts`] puts the dice tray beside a prompt's generic form, and a
//! project's screen has the [`Timeline`] in place of a table of its log.

mod dice_tray;
mod die;
mod mover;
mod prompts;
mod roll;
mod timeline;

pub use prompts::Prompts;
pub use timeline::{LatestStep, Timeline};
