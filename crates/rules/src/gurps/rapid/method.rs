//! The ways to put energy into an item.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::Money;
use crate::gurps::RapidRules;

/// How often rapid work is rolled for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Interval {
    Daily,
    #[default]
    Weekly,
    Monthly,
}

impl Interval {
    /// A lone mage's energy in one period.
    pub fn base(self, rules: &RapidRules) -> i64 {
        let full = match self {
            Self::Daily => 20,
            Self::Weekly => 50,
            Self::Monthly => 100,
        };
        if rules.half_rate { full / 2 } else { full }
    }

    /// Work days in one period.
    pub fn days(self) -> i64 {
        match self {
            Self::Daily => 1,
            Self::Weekly => 5,
            Self::Monthly => 20,
        }
    }

    /// A basic mage's wage for a day, hazard pay included.
    pub fn wage(self) -> Money {
        Money::dollars(match self {
            Self::Daily => 50,
            Self::Weekly => 30,
            Self::Monthly => 25,
        })
    }
}

/// Rapid work at each interval, and the three methods that take a single roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Method {
    Daily,
    #[default]
    Weekly,
    Monthly,
    Quick,
    Slow,
    Focus,
}

impl Method {
    pub const RAPID: [Self; 3] = [Self::Daily, Self::Weekly, Self::Monthly];

    /// `None` for a method with a single roll.
    pub fn interval(self) -> Option<Interval> {
        match self {
            Self::Daily => Some(Interval::Daily),
            Self::Weekly => Some(Interval::Weekly),
            Self::Monthly => Some(Interval::Monthly),
            Self::Quick | Self::Slow | Self::Focus => None,
        }
    }
}
