//! Inventing a spell or instilling a new power.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::job::estimate::Estimate;
use super::job::rules::Job;
use super::job::setup::{Mode, Setup};
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::lab::effect::Kind;
use crate::lab::fault::Fault;
use crate::lab::house::House;
use crate::lab::stock::Asset;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Invention {
    pub activity: Activity,
    /// Whether a spell is made as a Ritual that it need not be.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ritual: bool,
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Spell,
    Power,
}

impl Invention {
    pub(crate) fn job(&self) -> Job<'_> {
        let (kind, mode) = match self.activity {
            Activity::Power => (Kind::Power, Mode::Invent),
            Activity::Spell if self.ritual => (Kind::Spell, Mode::Ritual),
            Activity::Spell => (Kind::Spell, Mode::Invent),
        };
        Job { kind, mode, setup: &self.setup }
    }
}

impl Bounded for Invention {
    fn check(&self, check: &mut Check) {
        self.setup.check(check);
    }
}

impl base::Plan for Invention {
    type House = House;
    type Asset = Asset;
    type Answer = Estimate;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        let Job { kind, mode, .. } = self.job();
        self.setup.read(kind, mode, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Estimate, Problems<Fault>> {
        self.job().estimate(given.house, given.stock)
    }
}
