//! BCRs, BRMs and gold.

use std::fmt;
use std::ops::{Add, Mul, RangeInclusive, Sub};

use crate::kit::form::Control;
use crate::kit::units::{cents, decimal, div_up};
use crate::kit::{Form, Money};
use crate::wrapper;

/// A BCR, BRM or bonus in 800ths, so that two typed decimals stay exact through three halvings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub i64);

wrapper!(Points);

impl Points {
    pub const ZERO: Self = Self(0);
    pub(super) const MOST: i32 = 1000;
    const ONE: i64 = 800;
    const HUNDREDTH: i64 = Self::ONE / 100;

    pub const fn whole(points: i32) -> Self {
        Self(points as i64 * Self::ONE)
    }

    /// The least whole number that meets this.
    pub fn rounded_up(self) -> i32 {
        div_up(self.0, Self::ONE) as i32
    }

    pub(super) fn signed(self) -> String {
        format!("{}{self}", if self.0 < 0 { "" } else { "+" })
    }

    /// As the next term of a sum: `+ 2` or `− 2`.
    pub(super) fn term(self) -> String {
        format!("{} {}", if self.0 < 0 { "−" } else { "+" }, Self(self.0.abs()))
    }

    /// A third decimal shows rounded away from zero, and is kept until the field is changed.
    pub(super) fn field<'f>(
        &mut self,
        form: &'f mut Form,
        label: &str,
        range: RangeInclusive<i32>,
    ) -> &'f mut Control {
        let shown = self.0 / Self::HUNDREDTH + (self.0 % Self::HUNDREDTH).signum();
        let mut typed = shown;
        let range = i64::from(*range.start()) * 100..=i64::from(*range.end()) * 100;
        let control = form.hundredths(label, &mut typed, range);
        if typed != shown {
            self.0 = typed * Self::HUNDREDTH;
        }
        control
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&decimal(self.0 as f64 / Self::ONE as f64, 5))
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Points {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

/// A price. In this system [`Money`] counts hundredths of a gold piece.
pub(super) fn price_field(form: &mut Form, label: &str, price: &mut Money) {
    form.hundredths(label, &mut price.0, 0..=100_000_000).hint("In gold.");
}

pub(super) fn gold(price: Money) -> String {
    format!("{} gold", cents(price.0))
}

/// A mean, which is infinite where the work is impossible.
pub(super) fn mean(number: f64) -> String {
    if number.is_finite() { decimal(number, 1) } else { "Impossible".into() }
}
