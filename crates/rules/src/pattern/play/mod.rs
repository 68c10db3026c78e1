//! Playing any of the procedures at the table. Each is a [`Job`]; the rest is shared.

mod kits;
mod moves;
mod state;
mod views;

pub use state::{Event, State};

use super::{Attempt, Crew, House};
use crate::kit::{Claim, Quote, Run, Standing, Step, Stock, Stop, Turn, choice};

choice! {
    enum Act {
        Roll = "Roll",
        RollOn = "Roll until done or a kit goes",
        Powder = "Powder it",
        Prep = "Log preps",
        BuyKit = "Buy a kit",
        UseSpare = "Use the spare kit",
    }
}

const WITNESS: &str = "Witness";
const PREPS: &str = "Preps done";
const PREP_NOTE: &str = "How it was played";
/// What ends each attempt's line, before the witness's name.
const SEEN_BY: &str = " Witness: ";

/// The next attempt.
#[derive(Default)]
pub struct Task {
    /// What follows "tries to".
    pub aim: String,
    /// No rolls for powdering.
    pub attempt: Attempt,
    /// What a failure costs, as a sentence.
    pub stake: String,
    pub preps: i32,
    /// Whether more attempts follow, so that they can be rolled in one go.
    pub series: bool,
}

/// What sets one procedure apart in play.
pub trait Job {
    /// Enchanting and powdering have no crew, and so no kits and no count of successes.
    fn crew(&self) -> Option<&Crew>;

    /// What is left to try, if anything.
    fn task(&self, state: &State, house: &House) -> Option<Task>;

    /// By default one attempt ends the project, though a failed one can be tried again.
    fn standing(&self, state: &State, _house: &House) -> Standing {
        state.standing()
    }

    /// What it needs from stock, apart from the crew and their kits.
    fn needs(&self, state: &State, run: &Run) -> Vec<Claim>;

    /// A rule that the stock breaks. Asked before every move, and more strictly when `starting`.
    fn check(&self, _stock: Stock, _starting: bool) -> Result<(), String> {
        Ok(())
    }

    /// Spends what an attempt puts at stake, before its first die.
    fn begin(&self, _state: &State, _house: &House, _turn: &mut Turn) -> Result<(), Stop> {
        Ok(())
    }

    /// Ends an attempt, and fills in its step. The note is a sentence on what came of it.
    fn finish(
        &self,
        won: bool,
        state: &State,
        house: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop>;

    /// Adds to the project's sheet.
    fn extend(&self, _state: &State, _run: &Run, _sheet: &mut Quote) {}
}

pub fn gone(name: &str) -> String {
    format!("{name} is no longer in stock. Put it back, or quote the work without it.")
}

pub fn differs(name: &str) -> String {
    format!("{name} in stock is not as this plan describes it. Pick it again, or edit the stock.")
}

macro_rules! work {
    ($($Plan:ident),*) => {$(
        impl crate::kit::Work for super::$Plan {
            fn events(&self) -> crate::kit::Events {
                &[<state::Event as crate::kit::Choice>::KEYS]
            }

            fn claims(&self, run: &Run) -> Vec<Claim> {
                views::claims(self, run)
            }

            fn ready(&self, run: &Run) -> Result<(), crate::kit::Problems> {
                views::ready(self, run)
            }

            fn standing(&self, run: &Run) -> Standing {
                views::standing(self, run)
            }

            fn sheet(&self, run: &Run) -> Quote {
                views::sheet(self, run)
            }

            fn report(&self, run: &Run) -> crate::kit::Report {
                views::report(self, run)
            }

            fn prompts(&self, run: &Run) -> Vec<crate::kit::Prompt> {
                views::prompts(self, run)
            }

            fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
                moves::apply(self, run, turn)
            }

            fn tell(&self, run: &Run) -> Vec<crate::kit::Entry> {
                views::tell(run.log)
            }
        }
    )*};
}

work!(Crafting, Refining, Planner, Setting, Enchanting, Clearing);
