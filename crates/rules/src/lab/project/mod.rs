//! Lab work at the table.
//!
//! A season with an experiment takes two moves. The first rolls the chart and the quality dice.
//! The storyguide may then rule on each result, and the second counts the progress.

pub(super) mod ahead;
pub(super) mod event;
mod finish;
pub(super) mod moves;
mod needs;
pub(super) mod rolls;
mod season;
pub(super) mod state;
pub(super) mod transcription;
pub(super) mod work;

use self::event::Event;
use self::moves::Move;
use self::rolls::Roll;
use self::transcription::Transcription;
use self::work::Work;
use super::fault::Fault;
use super::house::House;
use super::plans::Plan;
use super::stock::Asset;
use crate::base::{self, Claim, Id, Picks, Plan as _, Problems, Run, Standing, Step, Stop, Turn};

#[derive(Debug)]
pub enum Project<'a> {
    /// Inventing, brewing, reproducing or learning.
    Work(Work<'a>),
    Transcription(Transcription<'a>),
}

impl<'a> Project<'a> {
    pub fn log(&self) -> &'a [Step<Event>] {
        match self {
            Self::Work(work) => work.run.log,
            Self::Transcription(transcription) => transcription.run.log,
        }
    }
}

impl<'a> base::Project<'a> for Project<'a> {
    type Plan = Plan;
    type House = House;
    type Asset = Asset;
    type Event = Event;
    type Move = Move;
    type Roll = Roll;
    type Fault = Fault;

    /// The work changes nothing that it reads until its last move, so it reads all or nothing.
    fn read(plan: &mut Plan, run: &Run<House, Asset, Event>) {
        if !Project::open(plan.clone(), *run).is_some_and(|project| project.standing().open) {
            return;
        }
        let (house, picks) = (run.house, &mut Picks::reading(run.stock));
        match plan {
            Plan::Invention(plan) => plan.read(house, picks),
            Plan::Potion(plan) => plan.read(house, picks),
            Plan::Learning(plan) => plan.read(house, picks),
            Plan::Copying(plan) => plan.read(house, picks),
            Plan::Reproduction(plan) => plan.read(house, picks),
            Plan::Longevity(plan) => plan.read(house, picks),
        }
    }

    fn open(plan: Plan, run: Run<'a, House, Asset, Event>) -> Option<Self> {
        Some(match plan {
            Plan::Invention(plan) => Self::Work(Work::new(plan.job(), run)),
            Plan::Potion(plan) => Self::Work(Work::new(plan.job(), run)),
            Plan::Learning(plan) => Self::Work(Work::new(plan.job(), run)),
            Plan::Copying(plan) => Self::Transcription(Transcription::new(plan, run)),
            Plan::Reproduction(plan) => Self::Work(Work::new(plan.job(), run)),
            Plan::Longevity(plan) => Self::Work(Work::new(plan.job(), run)),
        })
    }

    fn standing(&self) -> Standing {
        match self {
            Self::Work(work) => work.standing(),
            Self::Transcription(transcription) => transcription.standing(),
        }
    }

    fn claims(&self) -> Vec<Claim> {
        match self {
            Self::Work(work) => work.claims(),
            Self::Transcription(transcription) => transcription.claims(),
        }
    }

    fn made(&self) -> Vec<Id> {
        let mut made: Vec<_> = self.log().iter().filter_map(|step| step.event.made()).collect();
        if let Self::Work(work) = self {
            made.extend(work.job().item().filter(|item| !made.contains(item)));
        }
        made.dedup();
        made
    }

    fn ready(&self) -> Result<(), Problems<Fault>> {
        match self {
            _ if !self.standing().open => Ok(()),
            Self::Work(work) => work.ready(),
            Self::Transcription(transcription) => transcription.ready(),
        }
    }

    fn allows(&self, chosen: &Move) -> bool {
        self.standing().open
            && match self {
                Self::Work(work) => work.allows(chosen),
                Self::Transcription(_) => *chosen == Move::Copy,
            }
    }

    fn apply(
        &mut self,
        chosen: Move,
        turn: &mut Turn<Asset, Event>,
    ) -> Result<(), Stop<Fault, Roll>> {
        match self {
            Self::Work(work) => work.apply(chosen, turn),
            Self::Transcription(transcription) => Ok(transcription.copy(turn)?),
        }
    }
}
