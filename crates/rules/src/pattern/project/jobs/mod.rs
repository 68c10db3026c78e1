//! Each plan as a [`Job`].

mod crafting;
mod enchanting;
mod refining;
mod setting;

pub use refining::InHand;

use super::job::Job;
use crate::pattern::crew::Crew;
use crate::pattern::plans::Plan;

/// Runs the same code on whichever plan it is.
macro_rules! with_job {
    ($any:expr, $job:ident => $then:expr) => {
        match $any {
            Plan::Crafting($job) => $then,
            Plan::Refining($job) => $then,
            Plan::Planner($job) => $then,
            Plan::Setting($job) => $then,
            Plan::Enchanting($job) => $then,
            Plan::Clearing($job) => $then,
        }
    };
}

impl Plan {
    /// Those who make its craft rolls, if it has any.
    pub fn crew(&self) -> Option<&Crew> {
        self.job().crew()
    }

    pub(super) fn job(&self) -> &dyn Job {
        with_job!(self, job => job)
    }

    pub(super) fn job_mut(&mut self) -> &mut dyn Job {
        with_job!(self, job => job)
    }
}
