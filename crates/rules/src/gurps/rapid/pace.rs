//! The ways to put energy into an item, and what each takes in time and money.

use super::{Chances, Crew, NEEDED_SKILL, Odds};
use crate::House;
use crate::kit::units::{count, decimal, div_up};
use crate::kit::{Choice, Money, choice};

/// The most energy in one piece of work.
pub const MOST_ENERGY: i32 = 1_000_000;

choice! {
    /// How often rapid work is rolled for.
    #[derive(Default)]
    pub enum Interval {
        Daily = "Daily",
        #[default]
        Weekly = "Weekly",
        Monthly = "Monthly",
    }
}

impl Interval {
    /// A lone mage's energy in one period.
    pub fn base(self, house: &super::House) -> i64 {
        [20, 50, 100][self.index()] / if house.half_rate { 2 } else { 1 }
    }

    /// Work days in one period.
    pub fn days(self) -> i64 {
        [1, 5, 20][self.index()]
    }

    /// A basic mage's wage for a day, hazard pay included.
    pub fn wage(self) -> Money {
        Money::dollars([50, 30, 25][self.index()])
    }

    pub(super) fn period(self) -> &'static str {
        ["day", "week", "month"][self.index()]
    }
}

choice! {
    /// Rapid work at each interval, and the three methods that take a single roll.
    #[derive(Default)]
    pub enum Method {
        Daily = "Daily",
        #[default]
        Weekly = "Weekly",
        Monthly = "Monthly",
        Quick = "Quick and Dirty",
        Slow = "Slow and Sure",
        Focus = "Focus",
    }
}

impl Method {
    pub fn interval(self) -> Option<Interval> {
        Interval::ALL.get(self.index()).copied()
    }
}

/// One way of working, as numbers. Energy is counted in tenths, so that every rate is exact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Tenths of energy in one period. Above 0.
    pub rate: i64,
    /// Work days in one period.
    pub days: i64,
    /// Labour for one period.
    pub wages: Money,
    /// The final skill, which is also the item's Power.
    pub skill: i32,
    pub chances: Chances,
    /// The most energy that it can take on.
    pub limit: i32,
    /// One roll at the end, and not one a period.
    pub single_roll: bool,
    /// Whether its days count as study.
    pub(super) study: bool,
    /// Whether it binds a bought focus to the item.
    pub(super) binds: bool,
    pub(super) period: &'static str,
}

/// One attempt that runs to its end. With double work on a critical, days and labour are means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// With no double work.
    pub rolls: i64,
    pub mean_rolls: f64,
    /// Work days, rounded up.
    pub days: i64,
    /// With no double work.
    pub most_days: i64,
    /// In dollars, for the unrounded days.
    pub labour: f64,
}

impl Pace {
    /// Rapid work by a crew that makes progress.
    pub(super) fn rapid(crew: &Crew, interval: Interval, house: &super::House) -> Self {
        let skill = crew.power(house);
        let daily: i64 = crew.members().map(|mage| mage.daily_wage(interval).0).sum();
        Self {
            rate: interval.base(house) * i64::from(crew.speed().max(1)),
            days: interval.days(),
            wages: Money(daily * interval.days()),
            skill,
            chances: Chances::rapid(skill, house),
            limit: MOST_ENERGY,
            single_roll: false,
            study: true,
            binds: false,
            period: interval.period(),
        }
    }

    /// Any method. The single-roll ones go by list prices, and by a mage of skill 15 at least.
    pub(super) fn of(method: Method, crew: &Crew, mages: i32, house: &House) -> Self {
        if let Some(interval) = method.interval() {
            return Self::rapid(crew, interval, &house.rapid);
        }
        let (prices, focus) = (house.rapid.prices(), &house.focus);
        let (daily, price, limit) = match method {
            Method::Quick => (prices.quick_limit.max(1), prices.quick, prices.quick_limit),
            Method::Slow => (mages, prices.slow, MOST_ENERGY),
            _ if focus.priceless => (focus.pace, focus.labour, 0),
            _ => (focus.pace, focus.labour + focus.material, MOST_ENERGY),
        };
        Self {
            rate: i64::from(daily) * 10,
            days: 1,
            wages: Money(price.0 * i64::from(daily)),
            skill: crew.master.skill.max(NEEDED_SKILL),
            chances: Chances::single(),
            limit,
            single_roll: true,
            study: method == Method::Slow,
            binds: method == Method::Focus,
            period: "roll",
        }
    }

    /// The rolls that some tenths of energy need, with no double work.
    pub fn rolls(&self, tenths: i64) -> i64 {
        if self.single_roll { tenths.signum() } else { div_up(tenths, self.rate) }
    }

    pub fn effort(&self, tenths: i64) -> Effort {
        let (rolls, most_days) = (self.rolls(tenths), self.days_for(tenths));
        let mut periods = tenths as f64 / self.rate as f64;
        let (mut mean_rolls, mut days) = (rolls as f64, most_days);
        if self.chances.doubled > 0.0 && rolls > 1 {
            let (mean, reaches_last) = self.chances.mean_rolls(rolls);
            periods = mean - reaches_last * (rolls as f64 - periods);
            (mean_rolls, days) = (mean, (periods * self.days as f64).ceil() as i64);
        }
        Effort { rolls, mean_rolls, days, most_days, labour: periods * self.wages.as_dollars() }
    }

    pub fn odds(&self, tenths: i64) -> Odds {
        self.chances.odds(self.rolls(tenths))
    }

    pub fn multiplier(&self, tenths: i64, flawed_sell: bool) -> f64 {
        self.chances.multiplier(self.rolls(tenths), flawed_sell)
    }

    /// The guaranteed price of this work on something that has cost `before` so far.
    pub fn price(&self, before: f64, tenths: i64, flawed_sell: bool) -> f64 {
        (before + self.effort(tenths).labour) * self.multiplier(tenths, flawed_sell)
    }

    pub(super) fn days_for(&self, tenths: i64) -> i64 {
        div_up(tenths * self.days, self.rate)
    }
}

pub(super) fn tenths(energy: i32) -> i64 {
    i64::from(energy) * 10
}

/// Tenths of energy, as energy.
pub(super) fn energy_text(tenths: i64) -> String {
    decimal(tenths as f64 / 10.0, 1)
}

/// Work days as calendar time, at five a week.
pub(super) fn calendar(days: i64) -> String {
    match (days / 5, days % 5) {
        (0, _) => count(days, "day"),
        (104.., _) => format!("{} years", decimal(days as f64 / 260.0, 1)),
        (weeks, 0) => count(weeks, "week"),
        (weeks, days) => format!("{} {}", count(weeks, "week"), count(days, "day")),
    }
}
