//! Format 1's one type of step, for all systems.

use enchantry_rules::base::{Id, Money, Step};
use serde::Deserialize;

/// What `work`, `time` and `note` hold depends on the event.
#[derive(Debug, Deserialize)]
pub struct OldStep {
    pub event: String,
    pub dice: Vec<i32>,
    pub work: i64,
    pub time: i64,
    pub cost: Money,
    pub note: String,
    pub made: Option<Id>,
}

impl OldStep {
    /// The same dice, with a typed event.
    pub fn with<Event>(&self, event: Event) -> Step<Event> {
        Step { event, dice: self.dice.clone() }
    }
}
