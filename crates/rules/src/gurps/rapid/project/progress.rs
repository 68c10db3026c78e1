//! How far the work has come, folded from the log.

use super::event::Event;
use crate::base::{Id, Money, Step};
use crate::gurps::rapid::odds::Odds;
use crate::gurps::rapid::order::{Order, Task};
use crate::gurps::{Botch, Critical, MarkKind, NEEDED_SKILL, Outcome, RapidRules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Working,
    /// A disaster's energy is still to be rolled.
    Struck,
    /// The item's fate is still to be decided.
    Released,
    Wrecked,
    Finished,
}

/// When a step came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A position among the tasks, and a period of that task, counted from 1.
    During {
        task: usize,
        period: i64,
    },
    AfterDisaster,
    AfterWork,
}

/// Work is in tenths of energy, and time in work days.
#[derive(Clone, Debug, PartialEq)]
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
    pub item: Option<Id>,
    /// What has been rolled so far. This and all below is secret.
    pub rolled: Odds,
    /// Whether a roll has destroyed the item.
    pub destroyed: bool,
    /// The work in this task that criticals added.
    pub extra_work: i64,
    /// What this task's rolls have left on the item.
    pub marks: Vec<MarkKind>,
}

impl Progress {
    pub(super) fn new() -> Self {
        Self {
            phase: Phase::Working,
            task: 0,
            work: 0,
            periods: 0,
            days: 0,
            total_work: 0,
            total_days: 0,
            spent: Money::ZERO,
            item: None,
            rolled: Odds::CERTAIN,
            destroyed: false,
            extra_work: 0,
            marks: Vec::new(),
        }
    }

    pub fn moment(&self) -> Moment {
        match self.phase {
            Phase::Working => Moment::During { task: self.task, period: self.periods + 1 },
            Phase::Finished => Moment::AfterWork,
            _ => Moment::AfterDisaster,
        }
    }

    /// The work that players can count on. Double work would tell of a roll, so it shows only
    /// when it ends a task early.
    pub fn known_work(&self) -> i64 {
        self.total_work - self.extra_work
    }

    pub(super) fn take(&mut self, step: &Step<Event>, order: &Order, rules: &RapidRules) {
        self.item = self.item.or(step.event.item());
        match (self.phase, &step.event, order.tasks.get(self.task)) {
            (Phase::Working, _, Some(task)) => self.take_work(step, task, rules),
            (Phase::Struck, Event::Released { .. }, _) => self.phase = Phase::Released,
            (Phase::Released, Event::Lost { .. } | Event::Survived { .. }, _) => {
                self.phase = Phase::Wrecked;
            }
            _ => return,
        }
        if self.phase == Phase::Working && self.task == order.tasks.len() {
            self.phase = Phase::Finished;
        }
    }

    fn take_work(&mut self, step: &Step<Event>, task: &Task, rules: &RapidRules) {
        if let Some(work) = step.event.work() {
            let done = work.tenths.min(task.work() - self.work);
            if matches!(step.event, Event::Rolled { .. }) && !task.pace.has_single_roll() {
                self.extra_work += (done - task.pace.rate).max(0);
            }
            self.work += done;
            self.total_work += done;
            self.periods += done.signum();
            self.days += work.days;
            self.total_days += work.days;
            self.spent += work.cost;
        }
        let outcome = step.event.outcome();
        self.rolled = outcome.map_or(self.rolled, |outcome| self.rolled.after(outcome));
        for kind in marks(step, task, rules) {
            self.destroyed |= kind == MarkKind::Destroyed;
            self.marks.push(kind);
        }
        if outcome == Some(Outcome::Disaster) {
            self.phase = Phase::Struck;
        } else if self.work == task.work() {
            self.task += 1;
            (self.work, self.periods, self.days, self.extra_work) = (0, 0, 0, 0);
            self.marks.clear();
        }
    }
}

/// What a step of a task leaves on the item.
pub(super) fn marks(
    step: &Step<Event>,
    task: &Task,
    rules: &RapidRules,
) -> impl Iterator<Item = MarkKind> + use<> {
    let outcome = step.event.outcome();
    let single_roll = step.roll().filter(|_| outcome.is_some() && task.pace.has_single_roll());
    let mark = match (single_roll, outcome) {
        (Some(roll), _) => MarkKind::of_single_roll(roll, NEEDED_SKILL),
        (_, Some(Outcome::Improvement)) => Some(MarkKind::Improvement),
        (_, Some(Outcome::Quirk)) => Some(MarkKind::Quirk),
        (_, Some(Outcome::Botch)) if rules.botch == Botch::Cursed => Some(MarkKind::Curse),
        (_, Some(Outcome::Botch)) => Some(MarkKind::Destroyed),
        _ => None,
    };
    let adds_power = rules.critical == Critical::Power && outcome.is_some_and(Outcome::is_critical);
    mark.into_iter().chain(adds_power.then_some(MarkKind::Power))
}
