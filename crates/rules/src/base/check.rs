//! Holding values to their fields' bounds, wherever they came from.

use super::field::{Between, Decimal, List, Longest, Most, Text, Whole};
use super::key::Key;
use super::money::Money;

/// Something that can arrive in a file or a link. No rule reads it until it has been checked, so
/// the check covers every value that could make a rule panic, overflow or run long.
pub trait Bounded {
    fn check(&self, check: &mut Check);

    /// The values that are out of bounds.
    fn out_of_bounds(&self) -> Vec<OutOfBounds> {
        let mut check = Check(Vec::new());
        self.check(&mut check);
        check.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OutOfBounds {
    pub field: Key,
    pub limit: Limit,
}

/// The bound that a value breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Whole(Between<i32>),
    Hundredths(Between<i64>),
    Length(Longest),
    Rows(Most),
    /// A text that must be given is blank.
    Required,
    /// A value that no form or move makes.
    Impossible,
}

/// Collects what is out of bounds.
pub struct Check(Vec<OutOfBounds>);

impl Check {
    /// No logged amount is larger, so that sums over a whole log cannot overflow.
    pub const LARGEST_AMOUNT: i64 = 100_000_000_000_000;

    fn hold(&mut self, holds: bool, field: impl Into<Key>, limit: Limit) {
        if !holds {
            self.0.push(OutOfBounds { field: field.into(), limit });
        }
    }

    pub fn whole(&mut self, field: Whole, value: impl Into<Option<i32>>) {
        let fits = value.into().is_none_or(|value| field.bounds.contains(value));
        self.hold(fits, field, Limit::Whole(field.bounds));
    }

    pub fn hundredths(&mut self, field: Decimal, value: impl Into<Option<i64>>) {
        let fits = value.into().is_none_or(|value| field.bounds.contains(value));
        self.hold(fits, field, Limit::Hundredths(field.bounds));
    }

    pub fn money(&mut self, field: Decimal, value: impl Into<Option<Money>>) {
        self.hundredths(field, value.into().map(|money| money.0));
    }

    pub fn text(&mut self, field: Text, value: &str) {
        self.hold(field.bounds.fits(value), field, Limit::Length(field.bounds));
    }

    /// A text that may not be blank.
    pub fn required(&mut self, field: Text, value: &str) {
        self.text(field, value);
        self.hold(!value.trim().is_empty(), field, Limit::Required);
    }

    /// Work, time or cents in a log.
    pub fn amount(&mut self, field: impl Into<Key>, value: i64) {
        self.that(field, (0..=Self::LARGEST_AMOUNT).contains(&value));
    }

    /// Something that no field bounds, such as an index into a list.
    pub fn that(&mut self, field: impl Into<Key>, holds: bool) {
        self.hold(holds, field, Limit::Impossible);
    }

    pub fn list<T: Bounded>(&mut self, field: List, rows: &[T]) {
        self.rows(field, rows, |check, row| row.check(check));
    }

    /// A list whose rows have no check of their own.
    pub fn rows<T>(&mut self, field: List, rows: &[T], mut each: impl FnMut(&mut Self, &T)) {
        self.hold(rows.len() <= field.bounds.0, field, Limit::Rows(field.bounds));
        for (index, row) in rows.iter().enumerate().take(field.bounds.0) {
            let first = self.0.len();
            each(self, row);
            self.nest(first, || field.row(index));
        }
    }

    /// A part whose keys lie inside a group's, because its type is used twice in one plan.
    pub fn within(&mut self, group: impl Into<Key>, part: &impl Bounded) {
        let first = self.0.len();
        part.check(self);
        self.nest(first, || group.into());
    }

    fn nest(&mut self, first: usize, outer: impl FnOnce() -> Key) {
        if first < self.0.len() {
            let outer = outer();
            for found in &mut self.0[first..] {
                found.field = outer.join(found.field.clone());
            }
        }
    }
}
