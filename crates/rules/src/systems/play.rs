//! Any system's moves and logs.

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use super::system::System;
use crate::base::{Bounded, Check, Field, List, MOST_STEPS, Step};
use crate::gurps::{self, focus, rapid};
use crate::{lab, pattern, rhand};

/// Something that the table does, with its answers: to a project, or on a holding's card.
#[derive(Clone, Debug, PartialEq, From, TryInto)]
pub enum Move {
    Rapid(rapid::Move),
    Focus(focus::Move),
    Pattern(pattern::Move),
    Lab(lab::Move),
    Rhand(rhand::Move),
    GurpsCard(gurps::CardMove),
    PatternCard(pattern::CardMove),
    LabCard(lab::CardMove),
    RhandCard(rhand::CardMove),
}

/// What has happened in a project, in its system's own events.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Log {
    Rapid(Vec<Step<rapid::Event>>),
    Focus(Vec<Step<focus::Event>>),
    Pattern(Vec<Step<pattern::Event>>),
    Lab(Vec<Step<lab::Event>>),
    Rhand(Vec<Step<rhand::Event>>),
}

macro_rules! with_steps {
    ($log:expr, $steps:ident => $then:expr) => {
        match $log {
            Log::Rapid($steps) => $then,
            Log::Focus($steps) => $then,
            Log::Pattern($steps) => $then,
            Log::Lab($steps) => $then,
            Log::Rhand($steps) => $then,
        }
    };
}

impl Log {
    const STEPS: List = Field::list("log", MOST_STEPS);

    pub fn new(system: System) -> Self {
        match system {
            System::Rapid => Self::Rapid(Vec::new()),
            System::Focus => Self::Focus(Vec::new()),
            System::Pattern => Self::Pattern(Vec::new()),
            System::Lab => Self::Lab(Vec::new()),
            System::Rhand => Self::Rhand(Vec::new()),
        }
    }

    pub fn len(&self) -> usize {
        with_steps!(self, steps => steps.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn truncate(&mut self, length: usize) {
        with_steps!(self, steps => steps.truncate(length));
    }

    /// Adds the steps that a move of this log's own project made.
    ///
    /// # Panics
    ///
    /// If they are another system's.
    pub fn append(&mut self, more: Self) {
        match (self, more) {
            (Self::Rapid(steps), Self::Rapid(more)) => steps.extend(more),
            (Self::Focus(steps), Self::Focus(more)) => steps.extend(more),
            (Self::Pattern(steps), Self::Pattern(more)) => steps.extend(more),
            (Self::Lab(steps), Self::Lab(more)) => steps.extend(more),
            (Self::Rhand(steps), Self::Rhand(more)) => steps.extend(more),
            _ => panic!("a log holds one system's steps"),
        }
    }
}

impl Bounded for Log {
    fn check(&self, check: &mut Check) {
        with_steps!(self, steps => check.list(Self::STEPS, steps));
    }
}
