//! Lab work at the table.
//!
//! A season with an experiment takes two moves. The first rolls the chart and the quality dice.
//! The storyguide may then rule on each result, and the second counts the progress.

mod finish;
mod prompts;
mod season;
mod state;
mod supplies;
mod views;

use super::chart::{Outcome, Ruling};
use crate::kit::{Choice, Events, Step, Turn, choice};

pub const EVENTS: Events = &[state::Event::KEYS, Outcome::KEYS, Ruling::KEYS];

choice! {
    enum Deed {
        Work = "Work the season",
        Experiment = "Experiment",
        RollExtra = "Roll the extra die",
        End = "End the season",
    }
}

const TOTAL_NOW: &str = "Lab Total this season";
const PAWNS_NOW: &str = "Pawns this season";

fn log(turn: &mut Turn, event: impl Choice, work: i64) {
    turn.log(Step { work, ..Step::new(event) });
}

/// Each card has its own question, so that no two fields share a name.
fn note_label(number: usize) -> String {
    format!("Note on roll {number}")
}
