//! Months of work against months of the year, in closed form. All Orca leave is counted here.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use super::fields::{LEAVE_USED, MONTH, YEAR};
use super::house::House;
use crate::base::{Bounded, Check, is_zero};

/// More years than this that are alike are listed as one run.
const YEARS_LISTED: i64 = 3;

/// A month, counted from 0 at the start of the first year.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub i64);

impl Date {
    pub fn new(year: i32, month: i32) -> Self {
        Self((i64::from(year) - 1) * 12 + i64::from(month) - 1)
    }

    /// From 1.
    pub fn year(self) -> i64 {
        self.0 / 12 + 1
    }

    /// From 1 to 12.
    pub fn month(self) -> i64 {
        self.0 % 12 + 1
    }

    /// The month before, if there is one.
    #[must_use]
    pub fn previous(self) -> Self {
        Self((self.0 - 1).max(0))
    }
}

impl Add<i64> for Date {
    type Output = Self;

    fn add(self, months: i64) -> Self {
        Self(self.0 + months)
    }
}

/// Where a mage stands in the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub year: i32,
    /// The month that is about to begin, from 1 to 12.
    pub month: i32,
    /// Months of this year's Orca leave that have gone, on any job.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub leave_used: i32,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { year: 1, month: 1, leave_used: 0 }
    }
}

impl Calendar {
    pub fn date(self) -> Date {
        Date::new(self.year, self.month)
    }

    pub fn clock(self, orca: bool, house: &House) -> Clock {
        Clock::new(self.date(), self.leave_used, orca, house)
    }
}

impl Bounded for Calendar {
    fn check(&self, check: &mut Check) {
        check.whole(YEAR, self.year);
        check.whole(MONTH, self.month);
        check.whole(LEAVE_USED, self.leave_used);
    }
}

/// An Orca member's leave, in months.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave {
    pub a_year: i64,
    /// What can still be taken this year.
    pub left: i64,
    pub used: i64,
    /// The months of this year that have passed.
    pub passed: i64,
}

impl Leave {
    /// Whether more is marked as used than the year so far has had room for.
    pub fn is_drawn_ahead(self) -> bool {
        self.used > self.passed
    }
}

/// One year, or a run of years in which the same months are worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Years {
    pub first: i64,
    pub last: i64,
    pub working: [bool; 12],
}

/// A calendar that can be run on. Leave is taken as early as it can be, and is never banked.
///
/// ```
/// use enchantry_rules::rhand::{Calendar, House};
///
/// let clock = Calendar::default().clock(true, &House::default());
/// assert_eq!(clock.elapsed(8), 16);
/// assert_eq!(clock.workable(24), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    now: Date,
    orca: bool,
    used: i64,
    /// Months a year that are open to enchanting.
    open: i64,
}

impl Clock {
    pub fn new(now: Date, leave_used: i32, orca: bool, house: &House) -> Self {
        let (used, open) = if orca { (leave_used, house.orca_leave) } else { (0, 12) };
        Self { now, orca, used: used.into(), open: open.into() }
    }

    /// The month that is about to begin.
    pub fn now(self) -> Date {
        self.now
    }

    /// `None` past the last year that a calendar has.
    pub fn calendar(self) -> Option<Calendar> {
        let year = self.now.year().try_into().ok().filter(|&year| YEAR.bounds.contains(year))?;
        Some(Calendar { year, month: self.now.month() as i32, leave_used: self.leave_used() })
    }

    /// `None` outside the Orca.
    pub fn leave(self) -> Option<Leave> {
        let (left, passed) = (self.open_this_year(), self.now.month() - 1);
        self.orca.then_some(Leave { a_year: self.open, left, used: self.used, passed })
    }

    pub fn leave_used(self) -> i32 {
        self.used as i32
    }

    pub fn open_a_year(self) -> i64 {
        self.open
    }

    pub fn rest_of_year(self) -> i64 {
        13 - self.now.month()
    }

    /// Whether no more work can be done before next year.
    pub fn is_waiting(self) -> bool {
        self.open_this_year() == 0
    }

    fn open_this_year(self) -> i64 {
        (self.open - self.used).min(self.rest_of_year()).max(0)
    }

    /// The months that pass while so many are worked.
    pub fn elapsed(self, work: i64) -> i64 {
        let later = work - self.open_this_year();
        if later <= 0 {
            return work;
        }
        self.rest_of_year() + later + (later - 1) / self.open * (12 - self.open)
    }

    /// The months that can be worked while so many pass.
    pub fn workable(self, elapsed: i64) -> i64 {
        let later = (elapsed - self.rest_of_year()).max(0);
        self.open_this_year().min(elapsed) + later / 12 * self.open + (later % 12).min(self.open)
    }

    /// The last of so many months from now.
    pub fn last_of(self, elapsed: i64) -> Date {
        (self.now + elapsed).previous()
    }

    pub fn wait_until(&mut self, date: Date) {
        if date.year() != self.now.year() {
            self.used = 0;
        }
        self.now = date;
    }

    /// Works for so many months, and waits for leave where it must.
    pub fn work(&mut self, months: i64) {
        let end = self.now + self.elapsed(months);
        let before_last_year = end.0 / 12 * 12 - self.now.0;
        let in_last_year = months - self.workable(before_last_year.max(0));
        self.wait_until(end);
        if self.orca {
            self.used += in_last_year;
        }
    }

    /// The months in which some work falls.
    pub fn schedule(mut self, mut work: i64) -> Vec<Years> {
        let mut schedule = Vec::new();
        while work > 0 {
            let (first, from) = (self.now.year(), self.now.month() - 1);
            let months = self.open_this_year().min(work);
            let alike = if from == 0 && months == self.open { work / months } else { 1 };
            let years = if alike > YEARS_LISTED { alike } else { 1 };
            let worked = from..from + months;
            let working = std::array::from_fn(|month| worked.contains(&(month as i64)));
            schedule.push(Years { first, last: first + years - 1, working });
            work -= months * years;
            self.wait_until(self.now + (12 * years - from));
        }
        schedule
    }
}
