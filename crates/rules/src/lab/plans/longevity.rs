//! The longevity potion, which every magus knows how to brew.

use serde::{Deserialize, Serialize};

use super::job::estimate::Estimate;
use super::job::rules::Job;
use super::job::setup::{Mode, Setup};
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::lab::effect::Kind;
use crate::lab::fault::Fault;
use crate::lab::house::House;
use crate::lab::stock::Asset;

/// Its bonus follows from the Lab Total alone. A text lends its quirks, and need not be learned.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Longevity(pub Setup);

impl Longevity {
    pub(crate) fn job(&self) -> Job<'_> {
        let mode = if self.0.recorded.is_some() { Mode::FromText } else { Mode::Invent };
        Job { kind: Kind::Longevity, mode, setup: &self.0 }
    }
}

impl Bounded for Longevity {
    fn check(&self, check: &mut Check) {
        self.0.check(check);
    }
}

impl base::Plan for Longevity {
    type House = House;
    type Asset = Asset;
    type Answer = Estimate;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.0.read(Kind::Longevity, Mode::FromText, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Estimate, Problems<Fault>> {
        self.job().estimate(given.house, given.stock)
    }
}
