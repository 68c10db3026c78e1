//! Months of work against months of the year, in closed form.

use super::House;
use crate::kit::units::whole;
use crate::kit::{Form, Table};
use crate::record;

pub(super) const LAST_YEAR: i32 = 1_000_000;

/// Where a mage stands in the year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calendar {
    pub year: i32,
    /// The month that is about to begin, from 1 to 12.
    pub month: i32,
    /// Months of this year's Orca leave that have gone, on any job.
    pub leave_used: i32,
}

record!(Calendar: year, month, leave_used);

impl Default for Calendar {
    fn default() -> Self {
        Self { year: 1, month: 1, leave_used: 0 }
    }
}

impl Calendar {
    pub(super) fn inputs(&mut self, form: &mut Form, orca: bool) {
        form.whole("Year", &mut self.year, 1..=LAST_YEAR);
        form.whole("Month", &mut self.month, 1..=12).hint("The month about to begin, 1 to 12.");
        if orca {
            form.whole("Leave used", &mut self.leave_used, 0..=12)
                .hint("Months of this year's leave spent on any job.");
        }
    }

    pub fn clock(self, orca: bool, house: &House) -> Clock {
        let (used, leave) = if orca { (self.leave_used, house.orca_leave) } else { (0, 12) };
        let now = (i64::from(self.year) - 1) * 12 + i64::from(self.month) - 1;
        Clock { now, used: used.into(), leave: leave.into() }
    }
}

/// A calendar that can be run on. Leave is taken as early as it can be, and is never banked.
///
/// ```
/// use enchantry_rules::rhand::{Calendar, House};
/// let clock = Calendar::default().clock(true, &House::default());
/// assert_eq!(clock.elapsed(8), 16);
/// assert_eq!(clock.workable(24), 8);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    /// Months since the first year began.
    pub(super) now: i64,
    pub(super) used: i64,
    /// Months a year that are open to enchanting.
    pub(super) leave: i64,
}

impl Clock {
    pub fn rest_of_year(self) -> i64 {
        12 - self.now % 12
    }

    /// The months that can still be worked this year.
    pub fn leave_left(self) -> i64 {
        (self.leave - self.used).min(self.rest_of_year()).max(0)
    }

    /// The months that pass while so many are worked.
    pub fn elapsed(self, work: i64) -> i64 {
        let later = work - self.leave_left();
        if later <= 0 {
            return work;
        }
        self.rest_of_year() + later + (later - 1) / self.leave * (12 - self.leave)
    }

    /// The months that can be worked while so many pass.
    pub fn workable(self, elapsed: i64) -> i64 {
        let later = (elapsed - self.rest_of_year()).max(0);
        self.leave_left().min(elapsed) + later / 12 * self.leave + (later % 12).min(self.leave)
    }

    /// The last of so many months from now, in words.
    pub(super) fn end(self, elapsed: i64) -> String {
        date(self.now + elapsed - 1)
    }

    pub(super) fn wait(&mut self, months: i64) {
        if months >= self.rest_of_year() {
            self.used = 0;
        }
        self.now += months;
    }

    /// Gives the months that pass.
    pub(super) fn work(&mut self, months: i64) -> i64 {
        let elapsed = self.elapsed(months);
        let earlier_years = (self.now + elapsed) / 12 * 12 - self.now;
        let this_year = months - self.workable(earlier_years.max(0));
        self.wait(elapsed);
        self.used += this_year;
        elapsed
    }

    /// A row for each year of some work, and one row for a long run of like years.
    pub(super) fn table(mut self, mut work: i64) -> Table {
        let mut table = Table::new("Calendar", &["Year", "● Enchanting", "Months"]);
        while work > 0 {
            let (year, first) = (self.now / 12 + 1, self.now % 12);
            let months = self.leave_left().min(work);
            let alike = if first == 0 && months == self.leave { work / months } else { 1 };
            let years = if alike > 3 { alike } else { 1 };
            let worked = first..first + months;
            table.row(vec![
                span(year, years),
                (0..12).map(|month| if worked.contains(&month) { '●' } else { '○' }).collect(),
                span(first + 1, months),
            ]);
            work -= months * years;
            self.wait(12 * years - first);
        }
        table
    }
}

fn span(first: i64, length: i64) -> String {
    match length {
        0 => "None".into(),
        1 => whole(first),
        _ => format!("{}–{}", whole(first), whole(first + length - 1)),
    }
}

/// A month, counted from 0, as "month 4 of year 2".
pub(super) fn date(month: i64) -> String {
    format!("month {} of year {}", month % 12 + 1, whole(month / 12 + 1))
}
