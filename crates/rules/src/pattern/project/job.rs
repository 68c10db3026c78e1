//! What sets one procedure apart in play.

use super::aim::Aim;
use super::event::Event;
use super::state::State;
use crate::base::{self, Claim, Id, Money, Picks, Problems, Shortage, Standing, Stock};
use crate::pattern::attempt::Attempt;
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::house::House;
use crate::pattern::stock::asset::Asset;

pub(super) type Turn<'a> = base::Turn<'a, Asset, Event>;

/// The next attempt.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub aim: Aim,
    /// `None` for powdering.
    pub attempt: Option<Attempt>,
    /// Before the roll.
    pub preps: i32,
    /// Whether more attempts follow, so that they can be rolled in one go.
    pub series: bool,
}

impl Task {
    /// One attempt that takes no preps.
    pub(super) fn new(aim: Aim, attempt: impl Into<Option<Attempt>>) -> Self {
        Self { aim, attempt: attempt.into(), preps: 0, series: false }
    }
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// For the first roll of a craft attempt.
    Ready,
    /// For a later roll of a group, counted from 1.
    GroupRoll(usize),
    Preps {
        done: i32,
        of: i32,
    },
    Refining {
        made: i32,
        wanted: i32,
    },
    RanOut {
        made: i32,
        wanted: i32,
    },
    Succeeded,
    /// It can be tried again, if there is still something to try it on.
    Failed,
}

impl Stage {
    pub(super) fn standing(self) -> Standing {
        let share = |part: i32, whole: i32| f64::from(part) / f64::from(whole);
        let (open, progress) = match self {
            Self::Ready | Self::GroupRoll(_) => (true, 0.0),
            // The roll counts as one more step.
            Self::Preps { done, of } => (true, share(done, of + 1)),
            Self::Refining { made, wanted } => (true, share(made, wanted)),
            Self::RanOut { made, wanted } => (false, share(made, wanted)),
            Self::Succeeded | Self::Failed => (false, 1.0),
        };
        Standing { open, progress }
    }
}

/// What came of an attempt.
#[derive(Default)]
pub(super) struct Finished {
    /// The price of what it used up.
    pub gold: Money,
    pub made: Option<Id>,
}

pub(super) trait Job {
    /// Enchanting and powdering have no crew, and so no kits and no count of successes.
    fn crew(&self) -> Option<&Crew> {
        None
    }

    fn crew_mut(&mut self) -> Option<&mut Crew> {
        None
    }

    /// Reads the picks that the work ahead depends on, apart from the crew's.
    fn read_ahead(&mut self, state: &State, house: &House, picks: &mut Picks<Asset>);

    /// The rules that stand in the way of the next move.
    fn check(
        &self,
        state: &State,
        house: &House,
        stock: Stock<Asset>,
    ) -> Result<(), Problems<Fault>>;

    /// What is left to try, if anything.
    fn task(&self, state: &State, house: &House) -> Option<Task>;

    /// By default one attempt ends the project.
    fn stage(&self, state: &State, _house: &House) -> Stage {
        match state {
            State { succeeded: true, .. } => Stage::Succeeded,
            State { position: 0, attempts: 0, .. } => Stage::Ready,
            State { position: 0, .. } => Stage::Failed,
            State { position, .. } => Stage::GroupRoll(position + 1),
        }
    }

    /// What it needs from the campaign, apart from the crew and their kits.
    fn claims(&self, state: &State, stock: Stock<Asset>) -> Vec<Claim>;

    /// The thing in stock that it works on.
    fn subject(&self) -> Option<Id> {
        None
    }

    /// Spends what an attempt puts at stake, before its first die.
    fn begin(&self, _aim: &Aim, _turn: &mut Turn) -> Result<(), Shortage> {
        Ok(())
    }

    /// Ends an attempt.
    fn finish(&self, aim: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage>;
}
