//! What a project's log holds.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, Money};
use crate::gurps::focus::fields::{FOCI_FOUND, ORGAN, SITTING_DAYS, SITTING_ENERGY};
use crate::gurps::stock::Focus;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    /// One carcass was rolled for.
    Harvested {
        foci: i32,
    },
    /// One of its foci went into stock.
    Kept {
        id: Id,
        name: String,
        focus: Focus,
    },
    /// The rest of its foci were left.
    Left,
    /// One piece of a split focus went into stock.
    Cut {
        id: Id,
        focus: Focus,
    },
    /// The first sitting binds the focus, and its cost includes whatever was bought.
    Sitting {
        item: Id,
        energy: i64,
        days: i64,
        cost: Money,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        enchanter: Option<Id>,
    },
    Ended(Ending),
}

/// How an enchantment ends. The first three are the secret roll's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Success,
    Perverted,
    Destroyed,
    Abandoned,
}

impl Bounded for Event {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Harvested { foci } => check.whole(FOCI_FOUND, *foci),
            Self::Kept { name, focus, .. } => {
                check.text(ORGAN, name);
                focus.check(check);
            }
            Self::Cut { focus, .. } => focus.check(check),
            Self::Sitting { energy, days, cost, .. } => {
                check.amount(SITTING_ENERGY, *energy);
                check.amount(SITTING_DAYS, *days);
                check.amount("cost", cost.0);
            }
            Self::Left | Self::Ended(_) => {}
        }
    }
}
