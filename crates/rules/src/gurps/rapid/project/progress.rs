//! The state of a project, folded from its log.

use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::{Odds, Order, Outcome};
use crate::kit::{Id, Money, Step, choice};

choice! {
    /// The steps that are not an [`Outcome`] of a roll.
    pub enum Event {
        Settled = "Settled with a d100",
        Worked = "Worked to the end",
        Released = "Energy released",
        Lost = "The item is lost",
        Survived = "The item survives, fatally flawed",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Working,
    /// A disaster's energy is still to be rolled.
    Struck,
    /// The item's fate is still to be decided.
    Released,
    Wrecked,
    Finished,
}

/// Work is in tenths of energy, and time in work days.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub phase: Phase,
    /// The task under way, or the one that a disaster struck.
    pub task: usize,
    /// In this task.
    pub work: i64,
    /// In this task.
    pub periods: i64,
    /// In this task.
    pub days: i64,
    pub total_work: i64,
    pub total_days: i64,
    pub spent: Money,
    /// What has been rolled so far. This is the secret.
    pub rolled: Odds,
    pub item: Option<Id>,
}

impl Progress {
    pub fn new(order: &Order) -> Self {
        Self {
            phase: if order.tasks.is_empty() { Phase::Finished } else { Phase::Working },
            task: 0,
            work: 0,
            periods: 0,
            days: 0,
            total_work: 0,
            total_days: 0,
            spent: Money(0),
            rolled: Odds::CERTAIN,
            item: None,
        }
    }

    /// The work left in this task.
    pub fn left(&self, order: &Order) -> i64 {
        order.tasks.get(self.task).map_or(0, |task| tenths(task.energy) - self.work)
    }

    pub fn take(&mut self, step: &Step, order: &Order) {
        self.item = step.made.or(self.item);
        match self.phase {
            Phase::Working => {}
            Phase::Struck if step.is(Event::Released) => return self.phase = Phase::Released,
            Phase::Released if step.is(Event::Lost) || step.is(Event::Survived) => {
                return self.phase = Phase::Wrecked;
            }
            _ => return,
        }
        let (work, days) = (step.work.clamp(0, self.left(order)), step.time.clamp(0, 1 << 32));
        self.work += work;
        self.total_work += work;
        self.periods += work.signum();
        self.days += days;
        self.total_days += days;
        self.spent = self.spent + step.cost;
        let outcome = step.event().unwrap_or(Outcome::Success);
        self.rolled = self.rolled.after(outcome);
        if outcome == Outcome::Disaster {
            self.phase = Phase::Struck;
        } else if self.left(order) == 0 {
            (self.task, self.work, self.periods, self.days) = (self.task + 1, 0, 0, 0);
            if self.task == order.tasks.len() {
                self.phase = Phase::Finished;
            }
        }
    }
}
