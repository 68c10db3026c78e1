//! Forms as data.
//!
//! A type passes each of its fields to a [`Form`], with a label. That one walk applies an edit and
//! describes the controls to draw. Keys and bounds come from the rules' own [`Field`]s.
//!
//! [`Field`]: crate::base::Field

mod choices;
mod control;
mod groups;
mod suggestions;
mod texts;
mod typed;
mod walk;

pub use control::{Answer, Button, Control, Layout, PickOption, Widget, answers};
pub use groups::ListChange;
pub use suggestions::{Suggestion, Suggestions};
pub use typed::Typed;
pub use walk::{Added, Context, Described, Form};
