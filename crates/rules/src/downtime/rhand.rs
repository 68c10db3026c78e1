//! Rhand's work passes a month at a time, and costs nothing.
//!
//! A mage on the roster works by their own [`Clock`], which keeps step with the campaign's. A hired
//! hand's months of duty are simply part of the job.

use super::timed::{Next, Spent, Stage, Timed};
use crate::base::{Id, Pick, Project as _, Step};
use crate::rhand::{Clock, Event, Move, Project};

impl Timed for Project<'_> {
    fn next_step(&self) -> Option<Next> {
        self.is_open().then(|| match mage(self) {
            // The log has room only to finish.
            _ if !self.allows(&Move::Work { months: 1 }) => Next::decision(),
            Some(id) => Next { clock: Some(self.clock), ..Next::new(vec![id], 1, Move::WorkMonth) },
            None if self.clock.is_waiting() => {
                Next::new(Vec::new(), self.clock.rest_of_year(), Move::WaitForLeave)
            }
            None => Next::new(Vec::new(), 1, Move::WorkMonth),
        })
    }

    fn stages_ahead(&self) -> Vec<Stage> {
        let stage = self.ahead().filter(|_| self.is_open()).map(|ahead| match mage(self) {
            Some(id) => Stage::certain(vec![id], ahead.work_months),
            None => Stage::certain(Vec::new(), ahead.elapsed_months),
        });
        Vec::from_iter(stage)
    }

    fn spent(&self) -> Vec<Spent> {
        let orca = self.order.enchanter.orca;
        let spent = |Step { event, .. }: &Step<Event>| match (event, mage(self)) {
            (&Event::Made { item, .. }, _) => Spent { made: Some(item), ..Spent::default() },
            (_, None) => Spent::working(event.months(), Vec::new()),
            (&Event::Worked { date, leave_used, months, .. }, Some(id)) => Spent {
                clock: Some(Clock::new(date, leave_used, orca, self.run.house)),
                ..Spent::working(months, vec![id])
            },
            (_, Some(_)) => Spent::default(),
        };
        self.run.log.iter().map(spent).collect()
    }
}

fn mage(project: &Project) -> Option<Id> {
    Pick::id(&project.order.enchanter.mage)
}
