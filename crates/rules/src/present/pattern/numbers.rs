//! How this game's numbers are written and typed.

use std::fmt::{self, Display};

use crate::base::{Decimal, Money};
use crate::pattern::Points;
use crate::present::form::Added;
use crate::present::units::{cents, decimal, percent};
use crate::present::{Form, Value};

impl Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&decimal(self.as_f64(), 5))
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self::number(points.as_f64(), points.to_string())
    }
}

/// `+2` or `−2`.
pub fn signed(points: Points) -> String {
    format!("{}{points}", if points < Points::ZERO { "" } else { "+" })
}

pub fn signed_value(points: Points) -> Value {
    Value::number(points.as_f64(), signed(points))
}

/// As the next term of a sum: `+ 2` or `− 2`.
pub fn term(points: Points) -> String {
    if points < Points::ZERO { format!("− {}", points * -1) } else { format!("+ {points}") }
}

/// A third decimal shows rounded away from zero, and is kept until the field is changed.
pub fn points_field<'f>(
    form: &'f mut Form,
    field: Decimal,
    label: &str,
    points: &mut Points,
) -> Added<'f> {
    let mut typed = points.hundredths();
    let added = form.hundredths(field, label, &mut typed);
    if typed != points.hundredths() {
        *points = Points::from_hundredths(typed);
    }
    added
}

pub fn gold_field(form: &mut Form, field: Decimal, label: &str, price: &mut Money) {
    form.money(field, label, price).hint("In gold.");
}

pub fn gold(price: Money) -> String {
    format!("{} gold", cents(price.0))
}

/// Gold is no dollars, so its figures are plain numbers.
pub fn gold_value(price: Money) -> Value {
    Value::number(price.as_dollars(), cents(price.0))
}

/// A mean, which is infinite where the work is impossible.
pub fn mean(number: f64) -> String {
    if number.is_finite() { decimal(number, 1) } else { "Impossible".into() }
}

pub fn mean_value(number: f64) -> Value {
    Value::number(number, mean(number))
}

/// A chance for a table or a sentence.
pub fn odds(chance: f64) -> String {
    if chance > 0.0 { percent(chance) } else { "Impossible".into() }
}
