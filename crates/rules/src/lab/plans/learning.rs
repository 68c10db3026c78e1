//! Learning another magus's lab text.

use serde::{Deserialize, Serialize};

use super::job::rules::Job;
use super::job::setup::{Mode, Setup};
use crate::base::{self, Bounded, Check, Given, Pick, Picks, Problems};
use crate::lab::effect::Kind;
use crate::lab::fault::{Fault, Lesson};
use crate::lab::fields::KIND;
use crate::lab::house::House;
use crate::lab::stock::Asset;
use crate::lab::stock::text::LabText;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learning {
    /// One of [`Kind::LEARNED`].
    pub kind: Kind,
    pub setup: Setup,
}

/// What learning takes. It has no dice and no vis.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub seasons: i32,
    /// The Lab Total that is needed.
    pub level: i32,
    /// What the Lab Total has over that.
    pub spare: i32,
    /// The rules that it breaks by the storyguide's leave.
    pub waived: Vec<Fault>,
}

impl Learning {
    pub(crate) fn job(&self) -> Job<'_> {
        Job { kind: self.kind, mode: Mode::Learn, setup: &self.setup }
    }
}

impl From<Lesson> for Learning {
    fn from(Lesson { kind, effect, total, magus, text, has_copy }: Lesson) -> Self {
        Self { kind, setup: Setup { total, effect, magus, text, has_copy, ..Setup::default() } }
    }
}

impl Bounded for Learning {
    fn check(&self, check: &mut Check) {
        check.that(KIND, Kind::LEARNED.contains(&self.kind));
        self.setup.check(check);
    }
}

impl base::Plan for Learning {
    type House = House;
    type Asset = Asset;
    type Answer = Study;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        let text = picks.stock().get::<LabText>(Pick::id(&self.setup.text));
        if let Some(text) = text.filter(|text| Mode::Learn.can_use(text, self.kind)) {
            self.kind = text.kind;
        }
        self.setup.read(self.kind, Mode::Learn, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Study, Problems<Fault>> {
        let job = self.job();
        let waived = job.judge(given.stock)?;
        Ok(Study { seasons: 1, level: job.level(), spare: job.total() - job.level(), waived })
    }
}
