//! The odds chart, for any number of rolls.

use serde::{Deserialize, Serialize};

use crate::base::{self, Bounded, Check, Given, Problems};
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{FINAL_SKILL, ROLLS};
use crate::gurps::rapid::odds::{Chances, Odds};
use crate::gurps::{Asset, House, NEEDED_SKILL};

/// The rows of one page of the chart.
const PAGE: i32 = 50;

/// Some rolls at one final skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OddsChart {
    pub rolls: i32,
    pub skill: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartAnswer {
    pub odds: Odds,
    /// Whether the skill needs the GM's waiver.
    pub unskilled: bool,
    /// The page of the chart that holds these rolls.
    pub page: Vec<ChartRow>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChartRow {
    pub rolls: i32,
    pub odds: Odds,
}

impl Default for OddsChart {
    fn default() -> Self {
        Self { rolls: 10, skill: NEEDED_SKILL }
    }
}

impl Bounded for OddsChart {
    fn check(&self, check: &mut Check) {
        check.whole(ROLLS, self.rolls);
        check.whole(FINAL_SKILL, self.skill);
    }
}

impl base::Plan for OddsChart {
    type House = House;
    type Asset = Asset;
    type Answer = ChartAnswer;
    type Fault = Fault;

    fn work_out(&self, given: Given<House, Asset>) -> Result<ChartAnswer, Problems<Fault>> {
        let chances = Chances::rapid(self.skill, &given.house.rapid);
        let first = (self.rolls - 1) / PAGE * PAGE + 1;
        let row = |rolls: i32| ChartRow { rolls, odds: chances.odds(rolls.into()) };
        Ok(ChartAnswer {
            odds: row(self.rolls).odds,
            unskilled: self.skill < NEEDED_SKILL,
            page: (first..first + PAGE).map(row).collect(),
        })
    }
}
