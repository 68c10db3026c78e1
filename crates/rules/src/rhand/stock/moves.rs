//! What can be done with a mage or an item outside a project.

use super::item::Item;
use crate::base::{Bounded, Check};
use crate::rhand::fields::{BEING, MONTHS_AWAY};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardMove {
    /// A mage spends months on something other than enchanting.
    Pause {
        months: i32,
    },
    /// Spends one of a spellform's daily uses.
    Use,
    /// Restores the uses of every item in stock.
    NewDay,
    Remember {
        name: String,
    },
    /// By its place among the beings that the Sentry knows.
    Forget {
        index: usize,
    },
}

impl CardMove {
    pub(super) fn is_open_on(&self, item: &Item) -> bool {
        match self {
            Self::Pause { .. } => false,
            Self::Use => item.uses_left().is_some_and(|left| left > 0),
            Self::NewDay => item.uses_left().is_some(),
            Self::Remember { .. } => item.is_sentry() && !item.is_memory_full(),
            Self::Forget { index } => item.is_sentry() && *index < item.names.len(),
        }
    }
}

impl Bounded for CardMove {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Pause { months } => check.whole(MONTHS_AWAY, *months),
            Self::Remember { name } => check.required(BEING, name),
            Self::Use | Self::NewDay | Self::Forget { .. } => {}
        }
    }
}
