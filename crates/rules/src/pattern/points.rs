//! BCRs, BRMs and bonuses.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

use crate::base::div_up;

/// A BCR, BRM or bonus in 800ths, so that two typed decimals stay exact through three halvings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub i64);

impl Points {
    pub const ZERO: Self = Self(0);
    const ONE: i64 = 800;
    const HUNDREDTH: i64 = Self::ONE / 100;

    pub const fn whole(points: i32) -> Self {
        Self(points as i64 * Self::ONE)
    }

    pub const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths.saturating_mul(Self::HUNDREDTH))
    }

    /// The nearest 800th.
    pub fn nearest(points: f64) -> Self {
        Self((points * Self::ONE as f64).round() as i64)
    }

    /// As a field holds it, with any third decimal rounded away from zero.
    pub fn hundredths(self) -> i64 {
        self.0 / Self::HUNDREDTH + (self.0 % Self::HUNDREDTH).signum()
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64 / Self::ONE as f64
    }

    /// The least whole number that meets this.
    pub(super) fn rounded_up(self) -> i32 {
        div_up(self.0, Self::ONE) as i32
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i32> for Points {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}
