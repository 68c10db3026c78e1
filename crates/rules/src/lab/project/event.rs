//! What a project's log holds.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, MOST_STEPS};
use crate::lab::chart::{Outcome, Ruling};
use crate::lab::fields::{MOST_LEVEL, NAME, NOTE, PACE, PAWNS, POWER_VIS, SEASON_TOTAL};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Event {
    /// A season began, at a Lab Total that the table may have typed over the plan's.
    Season {
        total: i32,
        planned_total: i32,
    },
    /// Vis went into the power. With no pile it came from outside the stock.
    Paid {
        pawns: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pile: Option<Id>,
    },
    /// The season's experiment began, which earns 1 EP.
    Experimented {
        pawns: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pile: Option<Id>,
    },
    Charted {
        outcome: Outcome,
        roll: i64,
    },
    /// The storyguide described a result, and may have ruled on it.
    Ruled {
        outcome: Outcome,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ruling: Option<Ruling>,
        note: Note,
    },
    /// Quality dice were added to the season's total.
    Quality {
        sum: i64,
    },
    /// The season ended with points towards the level.
    Earned {
        points: i64,
    },
    /// The season ended with nothing made.
    Short,
    /// The season ended in ruin.
    Restarted {
        points_lost: i64,
    },
    /// A holding was made or changed.
    Made {
        id: Id,
        name: String,
    },
    /// `doses` is the bonus for a longevity potion, and 0 for what is not brewed.
    Finished {
        doses: i64,
    },
    /// A season went on copying.
    Copied {
        copies: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        text: Option<Id>,
    },
}

/// The storyguide's words on a result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    /// Which result of the attempt, counted from 0.
    pub result: usize,
    pub text: String,
}

impl Event {
    /// Whether it spends a season.
    pub fn takes_a_season(&self) -> bool {
        matches!(self, Self::Season { .. } | Self::Copied { .. })
    }

    pub(super) fn made(&self) -> Option<Id> {
        match self {
            Self::Made { id, .. } => Some(*id),
            Self::Copied { text, .. } => *text,
            _ => None,
        }
    }
}

impl Bounded for Event {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Season { total, planned_total } => {
                check.whole(SEASON_TOTAL, *total);
                check.whole(SEASON_TOTAL, *planned_total);
            }
            Self::Paid { pawns, .. } => check.that(POWER_VIS, (0..=MOST_LEVEL).contains(pawns)),
            Self::Experimented { pawns, .. } => check.whole(PAWNS, *pawns),
            Self::Charted { roll: amount, .. }
            | Self::Quality { sum: amount }
            | Self::Earned { points: amount }
            | Self::Restarted { points_lost: amount }
            | Self::Finished { doses: amount } => check.amount("amount", *amount),
            Self::Ruled { note, .. } => note.check(check),
            Self::Short => {}
            Self::Made { name, .. } => check.text(NAME, name),
            Self::Copied { copies, .. } => check.whole(PACE, *copies),
        }
    }
}

impl Bounded for Note {
    fn check(&self, check: &mut Check) {
        check.that("result", self.result < MOST_STEPS);
        check.text(NOTE, &self.text);
    }
}
