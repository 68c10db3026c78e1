//! Who does the work, and how long it takes them.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Holding, Pick, Picks, div_up};
use crate::rhand::calendar::{Calendar, Clock, Date};
use crate::rhand::fields::{MAGE, MGSL};
use crate::rhand::house::House;
use crate::rhand::stock::Asset;
use crate::rhand::stock::mage::Mage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchanter {
    /// The mage on the roster, from whom the next three are read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mage: Option<Pick>,
    pub mgsl: i32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub orca: bool,
    pub start: Calendar,
    /// Whether the GM waives the broken rules that leave the work a price.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waive: bool,
}

/// Some cost points, and the time that an enchanter takes to earn them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub points: i64,
    pub work_months: i64,
    /// With any wait for leave.
    pub elapsed_months: i64,
    pub last_month: Date,
}

impl Default for Enchanter {
    fn default() -> Self {
        Self::new(8, false)
    }
}

impl Enchanter {
    pub fn new(mgsl: i32, orca: bool) -> Self {
        Self { mage: None, mgsl, orca, start: Calendar::default(), waive: false }
    }

    /// A mage on the roster.
    pub fn of(holding: &Holding<Asset>) -> Self {
        let mut enchanter = Self { mage: Some(Pick::of(holding)), ..Self::default() };
        holding.get().inspect(|mage| enchanter.follow(mage));
        enchanter
    }

    /// Gives the mage, for the rest of the plan to read.
    pub(crate) fn read<'a>(&mut self, picks: &mut Picks<'a, Asset>) -> Option<&'a Mage> {
        let (_, mage) = picks.get(MAGE, &mut self.mage)?;
        self.follow(mage);
        Some(mage)
    }

    fn follow(&mut self, mage: &Mage) {
        (self.mgsl, self.orca, self.start) = (mage.mgsl, mage.orca, mage.calendar);
    }

    pub(crate) fn clock(&self, house: &House) -> Clock {
        self.start.clock(self.orca, house)
    }

    pub(crate) fn work_months(&self, points: i64) -> i64 {
        div_up(points, self.mgsl.max(1).into())
    }

    pub(super) fn price(&self, points: i64, house: &House) -> Price {
        let (clock, work_months) = (self.clock(house), self.work_months(points));
        let elapsed_months = clock.elapsed(work_months);
        Price { points, work_months, elapsed_months, last_month: clock.last_of(elapsed_months) }
    }
}

impl Bounded for Enchanter {
    fn check(&self, check: &mut Check) {
        check.whole(MGSL, self.mgsl);
        self.start.check(check);
    }
}
