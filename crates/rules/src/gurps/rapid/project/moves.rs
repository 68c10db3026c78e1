//! What the table can do next.

use strum::VariantArray;

use super::event::Event;
use super::progress::Phase;
use super::state::Project;
use super::steps::{Roll, Stop, Turn};
use crate::base::{self, Bounded, Check, Claim, Id, MOST_STEPS, Picks, Problems, Run, Standing};
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::STORY;
use crate::gurps::rapid::plans::Plan;
use crate::gurps::{Asset, House};

/// No move stops on a secret roll, since where it stopped would tell.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Rolls one period.
    Next,
    ToStageEnd,
    ToEnd,
    /// One d100 on the odds chart stands for all the rolls that are left.
    Chart,
    /// Rolls a disaster's energy.
    Release(Release),
    Lose {
        story: String,
    },
    Survive {
        story: String,
    },
}

/// What a disaster's energy becomes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Release {
    #[default]
    Damage,
    Spell,
}

impl Bounded for Move {
    fn check(&self, check: &mut Check) {
        if let Self::Lose { story } | Self::Survive { story } = self {
            check.text(STORY, story);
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

    /// Once work has begun, the item and the materials are the project's own, and only its people
    /// are read again.
    fn read(plan: &mut Plan, run: &Run<House, Asset, Event>) {
        let (begun, picks) = (!run.log.is_empty(), &mut Picks::reading(run.stock));
        let mut now = plan.clone();
        match &mut now {
            Plan::Job(job) => {
                if !begun {
                    job.read_things(run.house, picks);
                }
                job.read_people(picks);
            }
            Plan::ItemPlan(item) => {
                if !begun {
                    item.read_things(run.house, picks);
                }
                item.read_people(picks);
            }
            _ => {}
        }
        let working = |project: Project| project.progress.phase == Phase::Working;
        if now == *plan || !Project::new(plan, *run).is_some_and(working) {
            return;
        }
        if begun && let (Plan::ItemPlan(old), Plan::ItemPlan(new)) = (&mut *plan, &mut now) {
            old.fix_stages(run.house);
            (new.stages, new.pinned) = (old.stages.clone(), old.pinned.clone());
        }
        *plan = now;
    }

    fn open(plan: Plan, run: Run<'a, House, Asset, Event>) -> Option<Self> {
        Self::new(&plan, run)
    }

    fn standing(&self) -> Standing {
        Standing {
            open: !matches!(self.progress.phase, Phase::Wrecked | Phase::Finished),
            progress: self.progress.known_work() as f64 / self.total_work().max(1) as f64,
        }
    }

    fn claims(&self) -> Vec<Claim> {
        self.claims_ahead()
    }

    fn made(&self) -> Vec<Id> {
        Vec::from_iter(self.progress.item)
    }

    fn ready(&self) -> Result<(), Problems<Fault>> {
        self.check_ahead()
    }

    fn allows(&self, chosen: &Move) -> bool {
        let more_stages = self.progress.task + 1 < self.order.tasks.len();
        let more_rolls = self.rolls_left() > 1;
        match (self.progress.phase, chosen) {
            (Phase::Working, Move::Next | Move::Chart) => self.task().is_some(),
            (Phase::Working, Move::ToStageEnd) => more_rolls && more_stages,
            (Phase::Working, Move::ToEnd) => more_rolls || more_stages,
            (Phase::Struck, Move::Release(_)) => true,
            (Phase::Released, Move::Lose { .. } | Move::Survive { .. }) => true,
            _ => false,
        }
    }

    fn apply(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Stop> {
        match chosen {
            Move::Next => self.roll_period(turn),
            Move::ToStageEnd => self.roll_until(self.progress.task + 1, turn),
            Move::ToEnd => self.roll_until(self.order.tasks.len(), turn),
            Move::Chart => self.roll_on_chart(turn),
            Move::Release(release) => self.release(release == Release::Damage, turn),
            Move::Lose { story } => self.lose(story, turn),
            Move::Survive { story } => self.survive(story, turn),
        }
    }

    fn abandon(&self, turn: &mut Turn) {
        self.take_off_unfinished_work(turn);
    }
}

impl Project<'_> {
    /// Rolls on to a task, or to a disaster, or until the log has room only for one.
    fn roll_until(&mut self, task: usize, turn: &mut Turn) -> Result<(), Stop> {
        loop {
            self.roll_period(turn)?;
            let has_room = self.run.log.len() + turn.logged().len() + 2 < MOST_STEPS;
            if !(has_room && self.progress.phase == Phase::Working && self.progress.task < task) {
                return Ok(());
            }
        }
    }
}
