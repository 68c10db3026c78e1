//! Money, and the rounding that prices and times share.

use std::iter::Sum;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// Expected prices past this many dollars are called impractical.
pub const IMPRACTICAL: f64 = 1e12;

/// Dollars or gold, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub i64);

impl Money {
    pub const ZERO: Self = Self(0);
    /// The most that one field takes.
    pub const MAX: Self = Self::dollars(1_000_000_000);

    pub const fn dollars(dollars: i64) -> Self {
        Self(dollars * 100)
    }

    /// The nearest cent.
    pub fn nearest(dollars: f64) -> Self {
        Self((dollars * 100.0).round() as i64)
    }

    pub fn as_dollars(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Add for Money {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Money {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sum for Money {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

/// Division rounded up, for a positive divisor.
pub const fn div_up(dividend: i64, divisor: i64) -> i64 {
    -(-dividend).div_euclid(divisor)
}
