//! What a project's log holds. None of it takes game time.

use serde::{Deserialize, Serialize};

use super::aim::{Aim, Refinement};
use crate::base::{Bounded, Check, Id, Money, Pick, is_zero};
use crate::pattern::attempt::{Roll, Who};
use crate::pattern::fields::{LOGGED_GOLD, LOGGED_NAME, PREP_NOTE, PREPS_DONE, WITNESS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    Rolled(Rolled),
    Powdered(Powdered),
    Prepped {
        preps: i32,
        /// The player's own, on how they were played.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        note: String,
    },
    /// By whoever rolled last.
    KitLost {
        who: Who,
        loss: KitLoss,
    },
    /// By whoever rolls next. It goes into stock, unless neither they nor their last kit came from
    /// the campaign.
    KitBought {
        who: Who,
        #[serde(default, skip_serializing_if = "is_zero")]
        gold: Money,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        kit: Option<Id>,
    },
    /// From stock, by whoever rolls next.
    KitTaken {
        who: Who,
        kit: Pick,
    },
}

/// One d30. Its face is the step's die.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rolled {
    pub aim: Aim,
    pub roll: Roll,
    /// In a group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    pub outcome: Outcome,
    pub witness: String,
    /// The price of what the attempt used up, on its last roll.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub gold: Money,
    /// What it made or changed in stock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<Id>,
}

/// Roll `number` of a group `of` so many, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub number: usize,
    pub of: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Success,
    /// The whole attempt fails.
    Failure,
    /// The roll fails, and the attempt goes on to the next in the group.
    PassedTo(Who),
}

/// Powdering, which takes no roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Powdered {
    pub refinement: Refinement,
    pub witness: String,
    /// The price of the gems.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub gold: Money,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub made: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KitLoss {
    /// By a natural 1.
    Broken,
    UsedUpInSuccess,
    UsedUpInFailure,
}

impl Event {
    /// What it cost.
    pub fn gold(&self) -> Money {
        match self {
            Self::Rolled(Rolled { gold, .. })
            | Self::Powdered(Powdered { gold, .. })
            | Self::KitBought { gold, .. } => *gold,
            _ => Money::ZERO,
        }
    }

    /// For a roll or a powdering.
    pub fn witness(&self) -> Option<&str> {
        match self {
            Self::Rolled(Rolled { witness, .. }) | Self::Powdered(Powdered { witness, .. }) => {
                Some(witness)
            }
            _ => None,
        }
    }
}

impl Bounded for Event {
    fn check(&self, check: &mut Check) {
        check.amount(LOGGED_GOLD, self.gold().0);
        check.text(WITNESS, self.witness().unwrap_or_default());
        match self {
            Self::Rolled(Rolled { aim, roll, outcome, .. }) => {
                aim.check(check);
                roll.check(check);
                if let Outcome::PassedTo(next) = outcome {
                    next.check(check);
                }
            }
            Self::Powdered(powdered) => powdered.refinement.check(check),
            Self::Prepped { preps, note } => {
                check.whole(PREPS_DONE, *preps);
                check.text(PREP_NOTE, note);
            }
            Self::KitLost { who, .. } | Self::KitBought { who, .. } => who.check(check),
            Self::KitTaken { who, kit } => {
                who.check(check);
                check.text(LOGGED_NAME, &kit.name);
            }
        }
    }
}
