//! What a project's log holds.

use std::ops::Not;

use derive_more::{From, Into};
use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, Money};
use crate::gurps::Outcome;
use crate::gurps::rapid::crew::Damage;
use crate::gurps::rapid::fields::{NAME, STORY};
use crate::gurps::rapid::odds::Ending;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    /// A period's work and the GM's secret roll for it.
    Rolled {
        outcome: Outcome,
        work: Work,
        /// On a project's first step, the item that it works on.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        item: Option<Id>,
    },
    /// One d100 stood for all the rolls that were left. Its flaws and its work follow.
    Charted {
        ending: Ending,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        item: Option<Id>,
    },
    /// A quirk or a botch that the chart gave.
    Flawed {
        outcome: Outcome,
    },
    /// The rest of a stage, with no roll of its own.
    Worked {
        work: Work,
        #[serde(default, skip_serializing_if = "Not::not")]
        disaster: bool,
    },
    /// A disaster's energy: the step's dice and a bonus.
    Released {
        bonus: i64,
        /// `None` where it powered a spell of the GM's choice.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        damage: Option<Damage>,
        /// The master's name, which may be blank.
        master: String,
    },
    Lost {
        story: String,
    },
    Survived {
        story: String,
    },
}

/// Some work, and what it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, From, Into, Serialize, Deserialize)]
#[serde(from = "(i64, i64, Money)", into = "(i64, i64, Money)")]
pub struct Work {
    /// Of energy.
    pub tenths: i64,
    /// Work days.
    pub days: i64,
    /// Wages, and whatever was bought as the work began.
    pub cost: Money,
}

impl Event {
    pub fn work(&self) -> Option<Work> {
        match self {
            Self::Rolled { work, .. } | Self::Worked { work, .. } => Some(*work),
            _ => None,
        }
    }

    /// What it did to the item, if dice had a say.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Rolled { outcome, .. } | Self::Flawed { outcome } => Some(*outcome),
            Self::Worked { disaster, .. } => disaster.then_some(Outcome::Disaster),
            _ => None,
        }
    }

    pub(super) fn item(&self) -> Option<Id> {
        match self {
            Self::Rolled { item, .. } | Self::Charted { item, .. } => *item,
            _ => None,
        }
    }
}

impl Bounded for Event {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Rolled { work, .. } | Self::Worked { work, .. } => {
                check.amount("work", work.tenths);
                check.that("days", (0..=i64::from(u32::MAX)).contains(&work.days));
                check.amount("cost", work.cost.0);
            }
            Self::Released { bonus, master, .. } => {
                check.amount("bonus", *bonus);
                check.text(NAME, master);
            }
            Self::Lost { story } | Self::Survived { story } => check.text(STORY, story),
            Self::Charted { .. } | Self::Flawed { .. } => {}
        }
    }
}
