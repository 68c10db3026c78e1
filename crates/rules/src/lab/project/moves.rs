//! What the table can do. Vis with no pile comes from outside the stock.

use super::event::Note;
use crate::base::{Bounded, Check, Id};
use crate::lab::chart::Ruling;
use crate::lab::fields::{PAWNS, SEASON_TOTAL};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// A whole season with no dice.
    Work { total: i32, power_pile: Option<Id> },
    /// Begins a season, and rolls its chart and its quality dice.
    Experiment { total: i32, pawns: i32, pile: Option<Id>, power_pile: Option<Id> },
    /// Keeps a note on a result. A ruling settles the result; a note alone leaves it open.
    Rule { ruling: Option<Ruling>, note: Note },
    /// Rolls a quality die that a ruling gave.
    RollExtra,
    /// Counts the season's progress.
    End { power_pile: Option<Id> },
    /// A season of copying.
    Copy,
}

impl Bounded for Move {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Work { total, .. } => check.whole(SEASON_TOTAL, *total),
            Self::Experiment { total, pawns, .. } => {
                check.whole(SEASON_TOTAL, *total);
                check.whole(PAWNS, *pawns);
            }
            Self::Rule { note, .. } => note.check(check),
            Self::RollExtra | Self::End { .. } | Self::Copy => {}
        }
    }
}
