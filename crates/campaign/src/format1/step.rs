//! Format 1's one type of step, for all systems.

use enchantry_rules::base::{Check, Id, Money, Step};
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
    /// Whether that format would have taken it, so that sums over a log cannot overflow.
    pub fn is_in_bounds(&self) -> bool {
        [self.work, self.time, self.cost.0].iter().all(|it| it.abs() <= Check::LARGEST_AMOUNT)
            && self.dice.len() <= 1000
            && self.dice.iter().all(|face| (0..=10_000).contains(face))
    }

    /// The same dice, with a typed event.
    pub fn with<Event>(&self, event: Event) -> Step<Event> {
        Step { event, dice: self.dice.clone() }
    }
}
