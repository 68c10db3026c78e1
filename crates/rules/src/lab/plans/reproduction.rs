//! Instilling a power from its lab text.

use serde::{Deserialize, Serialize};

use super::job::estimate::Estimate;
use super::job::rules::Job;
use super::job::setup::{Mode, Setup};
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::lab::effect::Kind;
use crate::lab::fault::Fault;
use crate::lab::house::House;
use crate::lab::stock::Asset;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reproduction(pub Setup);

impl Reproduction {
    pub(crate) fn job(&self) -> Job<'_> {
        Job { kind: Kind::Power, mode: Mode::FromText, setup: &self.0 }
    }
}

impl Bounded for Reproduction {
    fn check(&self, check: &mut Check) {
        self.0.check(check);
    }
}

impl base::Plan for Reproduction {
    type House = House;
    type Asset = Asset;
    type Answer = Estimate;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.0.read(Kind::Power, Mode::FromText, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<Estimate, Problems<Fault>> {
        self.job().estimate(given.house, given.stock)
    }
}
