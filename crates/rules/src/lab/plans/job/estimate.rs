//! The answer for work that makes something.

use super::advice::Advice;
use super::rules::{Job, Position};
use crate::base::{Problems, Stock};
use crate::lab::dice::QUALITY_MEAN;
use crate::lab::doses::Spread;
use crate::lab::fault::Fault;
use crate::lab::fields::MOST_PAWNS;
use crate::lab::forecast::Forecast;
use crate::lab::house::House;
use crate::lab::stock::Asset;

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The Lab Total, before dice.
    pub total: i32,
    /// The adjusted level.
    pub level: i32,
    /// The points of a season before dice, for work that builds them up.
    pub points_a_season: Option<i32>,
    /// A potion's doses, or a longevity potion's bonus, before dice.
    pub doses: Option<i64>,
    /// The pawns that each attempt at a power takes.
    pub power_vis: i32,
    /// The plan's pawns a season.
    pub pawns: i32,
    /// One for each number of pawns, from 0.
    pub prospects: Vec<Prospect>,
    pub advice: Advice,
    /// The rules that it breaks by the storyguide's leave.
    pub waived: Vec<Fault>,
}

/// What some number of pawns a season would bring.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospect {
    pub pawns: i32,
    /// Quality dice a season, and as many chart rolls. 0 with no experiment.
    pub dice: i32,
    /// What those dice add on average.
    pub mean_of_dice: f64,
    /// For each 0 on the chart.
    pub botch_dice: i32,
    pub forecast: Forecast,
    /// The doses of one season, for a brew with dice.
    pub spread: Option<Spread>,
    /// The mean from one season, for a brew.
    pub doses: f64,
    /// The mean pawns used in all.
    pub vis: f64,
}

impl Estimate {
    /// What the plan's own pawns bring.
    pub fn planned(&self) -> &Prospect {
        self.with_pawns(self.pawns)
    }

    /// # Panics
    ///
    /// If no season can take that many.
    pub fn with_pawns(&self, pawns: i32) -> &Prospect {
        &self.prospects[pawns as usize]
    }
}

impl Prospect {
    pub fn experiments(&self) -> bool {
        self.dice > 0
    }
}

impl Job<'_> {
    pub(in crate::lab) fn estimate(
        self,
        house: &House,
        stock: Stock<Asset>,
    ) -> Result<Estimate, Problems<Fault>> {
        let waived = self.judge(stock)?;
        let (total, level) = (self.total(), self.level());
        let prospects: Vec<_> = (0..=MOST_PAWNS).map(|pawns| self.prospect(pawns, house)).collect();
        Ok(Estimate {
            total,
            level,
            points_a_season: self.accumulates().then(|| self.margin(total, level)),
            doses: self.doses(),
            power_vis: self.cost(level),
            pawns: self.pawns(),
            advice: self.advice(|pawns| prospects[pawns as usize].forecast.seasons, stock),
            prospects,
            waived,
        })
    }

    fn doses(self) -> Option<i64> {
        self.batch(self.level()).map(|batch| batch.doses(self.total().into()))
    }

    fn prospect(self, pawns: i32, house: &House) -> Prospect {
        let (total, level, experiment) = (self.total(), self.level(), self.experiment(pawns));
        let forecast = self.forecast(Position { total, level, points: 0 }, experiment, house);
        let spread = experiment.and(self.batch(level)).map(|batch| batch.spread(total, pawns));
        let dice = experiment.map_or(0, |pawns| 1 + pawns);
        Prospect {
            pawns,
            dice,
            mean_of_dice: QUALITY_MEAN * f64::from(dice),
            botch_dice: house.botch_dice(pawns),
            doses: spread.as_ref().map_or(self.doses().unwrap_or(0) as f64, |spread| spread.mean),
            spread,
            vis: forecast.vis(pawns, self.cost(level)),
            forecast,
        }
    }
}
