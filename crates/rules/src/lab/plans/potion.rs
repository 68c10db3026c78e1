//! Brewing a potion, new or from a lab text.

use serde::{Deserialize, Serialize};

use super::job::estimate::Estimate;
use super::job::rules::Job;
use super::job::setup::{Mode, Setup};
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::lab::effect::Kind;
use crate::lab::fault::Fault;
use crate::lab::house::House;
use crate::lab::stock::Asset;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Potion(pub Setup);

impl Default for Potion {
    fn default() -> Self {
        Self(Setup { learned: false, ..Setup::default() })
    }
}

impl Potion {
    /// With no text learned or named, the potion is an invention.
    pub(crate) fn job(&self) -> Job<'_> {
        let has_text = self.0.learned || self.0.recorded.is_some();
        let mode = if has_text { Mode::FromText } else { Mode::Invent };
        Job { kind: Kind::Potion, mode, setup: &self.0 }
    }
}

impl Bounded for Potion {
    fn check(&self, check: &mut Check) {
        self.0.check(check);
    }
}

impl base::Plan for Potion {
    type House = House;
    type Asset = Asset;
    type Answer = Estimate;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.0.read(Kind::Potion, Mode::FromText, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Estimate, Problems<Fault>> {
        self.job().estimate(given.house, given.stock)
    }
}
