//! When all the open work will be done, if nothing changes.

use std::collections::BTreeMap;

use enchantry_rules::base::Id;
use enchantry_rules::downtime::{Stage, Timed};
use enchantry_rules::rhand::Clock;
use enchantry_rules::systems::Game;

use super::diary::{Diary, Fitted};
use crate::model::{Campaign, Project};
use crate::timekeeping::Booking;

/// One game's open projects, laid out in the order of the queue.
#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    pub game: Game,
    pub(super) diary: Diary,
    pub(super) projects: Vec<Planned>,
    /// The end of each person's queue.
    free: BTreeMap<Id, i64>,
    /// Each Rhand mage's calendar by then.
    pub(super) clocks: BTreeMap<Id, Clock>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Planned {
    pub id: Id,
    /// The date that it can go on from, but for its people.
    pub ready: i64,
    pub banked: i64,
    pub stages: Vec<PlannedStage>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct PlannedStage {
    pub stage: Stage,
    pub fitted: Fitted,
}

impl Campaign {
    /// The positions of a game's projects that have not been stopped, in the order of the queue.
    pub(super) fn queue(&self, game: Game) -> Vec<usize> {
        let ranks: BTreeMap<_, _> = self.calendar.queue.iter().zip(0..).collect();
        let runs = |at: &usize| self.projects[*at].game() == game && !self.projects[*at].stopped;
        let mut queue: Vec<_> = (0..self.projects.len()).filter(runs).collect();
        queue.sort_by_key(|&at| ranks.get(&self.projects[at].id).copied().unwrap_or(usize::MAX));
        queue
    }

    pub fn schedule(&self, game: Game) -> Schedule {
        let (projects, free, clocks) = Default::default();
        let mut schedule = Schedule { game, diary: self.diary(game), projects, free, clocks };
        for at in self.queue(game) {
            let project @ Project { id, booking, .. } = &self.projects[at];
            schedule.add(*id, booking, project.work(self.stocks(&[])).timed());
        }
        schedule
    }
}

impl Schedule {
    pub fn today(&self) -> i64 {
        self.diary.today
    }

    /// When some people have all done with their queues.
    pub(super) fn free_from(&self, people: &[Id]) -> i64 {
        let ends = people.iter().filter_map(|person| self.free.get(person));
        ends.fold(self.diary.unplayed(people), |date, &end| date.max(end))
    }

    /// Puts work at the end of the queue, if it takes time.
    pub(super) fn add(&mut self, id: Id, booking: &Booking, work: &dyn Timed) -> Option<&Planned> {
        let next = work.next_step()?;
        let (ready, banked) = (self.today().max(booking.worked_until()), booking.banked);
        let mut planned = Planned { id, ready, banked, stages: Vec::new() };
        for stage in work.stages_ahead() {
            let banked = if planned.stages.is_empty() { banked } else { 0 };
            let from = planned.end().max(self.free_from(&stage.people));
            let mage = stage.people.first().zip(next.clock);
            let clock = mage.map(|(&mage, clock)| self.clocks.entry(mage).or_insert(clock));
            let fitted = self.diary.fit(&stage.people, from, stage.length - banked, clock);
            self.free.extend(stage.people.iter().map(|&person| (person, fitted.end)));
            planned.stages.push(PlannedStage { stage, fitted });
        }
        self.projects.push(planned);
        self.projects.last()
    }
}

impl Planned {
    /// When its work next goes on.
    pub fn start(&self) -> i64 {
        let mut work = self.stages.iter().flat_map(|stage| &stage.fitted.work);
        work.next().map_or(self.ready, |span| span.from)
    }

    pub fn end(&self) -> i64 {
        self.stages.last().map_or(self.ready, |stage| stage.fitted.end)
    }

    pub fn depends_on_dice(&self) -> bool {
        self.stages.iter().any(|planned| !planned.stage.durations.is_empty())
    }

    pub fn people(&self) -> Vec<Id> {
        let mut people = Vec::new();
        for &person in self.stages.iter().flat_map(|planned| &planned.stage.people) {
            if !people.contains(&person) {
                people.push(person);
            }
        }
        people
    }

    /// The time that will have gone into its steps ahead by a date.
    pub fn worked_by(&self, date: i64) -> i64 {
        let work = self.stages.iter().flat_map(|stage| &stage.fitted.work);
        self.banked + work.map(|span| (span.to.min(date) - span.from).max(0)).sum::<i64>()
    }
}
