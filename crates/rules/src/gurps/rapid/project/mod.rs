//! Working an order at the table, roll by roll.

mod moves;
mod progress;
mod views;

use progress::{Phase, Progress};

use super::Order;
use crate::House;
use crate::kit::{
    Choice, Claim, Entry, Events, Problem, Problems, Prompt, Quote, Report, Run, Standing, Stop,
    Turn, Work,
};

/// A plan that comes down to an [`Order`]. Every such plan can be run as a project.
pub trait Ordered {
    /// The work that the plan asks for, or the rules that it breaks.
    fn order(&self, house: &House) -> Result<Order, Problems>;
}

/// An order and how far it has come.
struct Project<'a> {
    order: Order,
    run: Run<'a>,
    at: Progress,
}

impl<'a> Project<'a> {
    /// A plan that cannot be quoted has no tasks, and so is over.
    fn new(plan: &dyn Ordered, run: &Run<'a>) -> Self {
        let order = plan.order(run.house).unwrap_or_default();
        let mut at = Progress::new(&order);
        run.log.iter().for_each(|step| at.take(step, &order));
        Self { order, run: *run, at }
    }

    fn ready(&self) -> Result<(), Problems> {
        if self.order.tasks.is_empty() {
            return Err(Problem::new(&[], "There is no work yet. Add an enchantment.").into());
        }
        Ok(())
    }

    fn claims(&self) -> Vec<Claim> {
        let mut claims: Vec<Claim> = Vec::new();
        let mut claim = |id, count| Claim::add(&mut claims, Some(id), count);
        self.at.item.or(self.order.object.link).inspect(|&id| claim(id, 1));
        if self.at.phase == Phase::Working {
            for (index, task) in self.order.tasks.iter().enumerate().skip(self.at.task) {
                task.crew.members().filter_map(|mage| mage.link).for_each(|id| claim(id, 0));
                if index > self.at.task || self.at.work == 0 {
                    task.pieces.iter().for_each(|&id| claim(id, 1));
                }
            }
        }
        claims
    }
}

impl<Plan: Ordered> Work for Plan {
    fn events(&self) -> Events {
        &[progress::Event::KEYS, super::odds::Outcome::KEYS]
    }

    fn claims(&self, run: &Run) -> Vec<Claim> {
        Project::new(self, run).claims()
    }

    fn ready(&self, run: &Run) -> Result<(), Problems> {
        Project::new(self, run).ready()
    }

    fn standing(&self, run: &Run) -> Standing {
        Project::new(self, run).standing()
    }

    fn sheet(&self, run: &Run) -> Quote {
        Project::new(self, run).sheet()
    }

    fn report(&self, run: &Run) -> Report {
        Project::new(self, run).report()
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        Project::new(self, run).prompts()
    }

    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        Project::new(self, run).apply(turn)
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        Project::new(self, run).tell()
    }
}
