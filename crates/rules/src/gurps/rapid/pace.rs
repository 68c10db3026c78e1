//! What a way of working takes in time and money. Work is counted in tenths of energy, so that
//! every rate is exact.

use super::crew::Crew;
use super::fields::MOST_ENERGY;
use super::method::{Interval, Method};
use super::odds::{Chances, Odds};
use crate::base::{Money, div_up};
use crate::gurps::{House, NEEDED_SKILL, RapidRules};

/// The work that one roll covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Rapid(Interval),
    /// One point of a Powerstone.
    Casting,
    /// All of it, by a method with a single roll.
    Whole(Method),
}

/// One way of working, as numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub period: Period,
    /// Tenths of energy in `days`. Above 0.
    pub rate: i64,
    pub days: i64,
    /// Labour for `days`.
    pub wages: Money,
    /// The final skill, which is also the item's Power.
    pub skill: i32,
    pub chances: Chances,
    /// The most energy that it can take on.
    pub limit: i32,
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

/// What some work comes to at one pace, for setting beside other ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    /// The guaranteed price, in dollars.
    pub price: f64,
    pub days: i64,
    pub odds: Odds,
}

impl Pace {
    pub(super) fn rapid(crew: &Crew, interval: Interval, rules: &RapidRules) -> Self {
        let skill = crew.power(rules);
        let daily: Money = crew.members().map(|mage| mage.daily_wage(interval)).sum();
        Self {
            period: Period::Rapid(interval),
            rate: interval.base(rules) * i64::from(crew.speed().max(1)),
            days: interval.days(),
            wages: Money(daily.0 * interval.days()),
            skill,
            chances: Chances::rapid(skill, rules),
            limit: MOST_ENERGY,
        }
    }

    /// Any method. Those with a single roll go by list prices.
    pub(super) fn of(method: Method, crew: &Crew, slow_mages: i32, house: &House) -> Self {
        if let Some(interval) = method.interval() {
            return Self::rapid(crew, interval, &house.rapid);
        }
        let (prices, focus) = (house.rapid.prices(), &house.focus);
        let (daily, price, limit) = match method {
            Method::Quick => (prices.quick_limit.max(1), prices.quick, prices.quick_limit),
            Method::Slow => (slow_mages, prices.slow, MOST_ENERGY),
            _ if focus.priceless => (focus.pace, focus.labour, 0),
            _ => (focus.pace, focus.labour + focus.material, MOST_ENERGY),
        };
        Self {
            period: Period::Whole(method),
            rate: tenths(daily),
            days: 1,
            wages: Money(price.0 * i64::from(daily)),
            skill: crew.master.skill,
            chances: Chances::single(),
            limit,
        }
    }

    /// A stone's castings of so much energy each, one a day.
    pub(super) fn casting(energy: i32, house: &House) -> Self {
        Self {
            period: Period::Casting,
            rate: tenths(energy),
            days: 1,
            wages: house.rapid.prices().book_of_castings(energy),
            skill: NEEDED_SKILL,
            chances: Chances::rapid(NEEDED_SKILL, &house.rapid),
            limit: MOST_ENERGY,
        }
    }

    /// Only the labour is paid for.
    pub(super) fn through_owned_focus(crew: &Crew, holds: i32, house: &House) -> Self {
        let wages = house.focus.labour_for(house.focus.pace.into());
        Self { wages, limit: holds, ..Self::of(Method::Focus, crew, 1, house) }
    }

    /// Work at a list price, by someone who may have a daily wage of their own.
    pub(super) fn paying(self, wage: Option<Money>) -> Self {
        Self { wages: wage.unwrap_or(self.wages), ..self }
    }

    /// Whether there is one roll at the end, and not one a period.
    pub fn has_single_roll(&self) -> bool {
        matches!(self.period, Period::Whole(_))
    }

    pub(super) fn counts_as_study(&self) -> bool {
        matches!(self.period, Period::Rapid(_) | Period::Whole(Method::Slow))
    }

    /// The rolls that some work needs, with no double work.
    pub(crate) fn rolls(&self, work: i64) -> i64 {
        if self.has_single_roll() { work.signum() } else { div_up(work, self.rate) }
    }

    pub(crate) fn effort(&self, work: i64) -> Effort {
        let (rolls, most_days) = (self.rolls(work), div_up(work * self.days, self.rate));
        let mut periods = work as f64 / self.rate as f64;
        let (mut mean_rolls, mut days) = (rolls as f64, most_days);
        if self.chances.doubled > 0.0 && rolls > 1 {
            let (mean, reaches_last) = self.chances.mean_rolls(rolls);
            periods = mean - reaches_last * (rolls as f64 - periods);
            (mean_rolls, days) = (mean, (periods * self.days as f64).ceil() as i64);
        }
        Effort { rolls, mean_rolls, days, most_days, labour: periods * self.wages.as_dollars() }
    }

    pub(super) fn odds(&self, work: i64) -> Odds {
        self.chances.odds(self.rolls(work))
    }

    pub(super) fn multiplier(&self, work: i64, flawed_sell: bool) -> f64 {
        self.chances.multiplier(self.rolls(work), flawed_sell)
    }

    /// The guaranteed price of some work on something that has cost `before` so far.
    pub(super) fn price(&self, before: f64, work: i64, flawed_sell: bool) -> f64 {
        (before + self.effort(work).labour) * self.multiplier(work, flawed_sell)
    }

    pub(super) fn outlook(&self, before: f64, work: i64, flawed_sell: bool) -> Outlook {
        let price = self.price(before, work, flawed_sell);
        Outlook { price, days: self.effort(work).days, odds: self.odds(work) }
    }
}

/// Energy as work.
pub(super) fn tenths(energy: i32) -> i64 {
    i64::from(energy) * 10
}
