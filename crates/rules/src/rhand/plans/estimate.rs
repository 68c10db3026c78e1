//! The points and months that every calculator gives.

use super::enchanter::{Enchanter, Price};
use crate::base::Given;
use crate::rhand::calendar::{Date, Leave, Years};
use crate::rhand::fault::Rule;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;

#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub points: i64,
    pub work_months: i64,
    /// The months that pass with no work, for want of leave.
    pub duty_months: i64,
    /// The months of work and of duty together.
    pub elapsed_months: i64,
    pub last_month: Date,
    /// What the last month earns beyond the cost.
    pub spare_points: i64,
    /// The months in which the work falls.
    pub schedule: Vec<Years>,
    /// At the start, for a member of the Orca.
    pub leave: Option<Leave>,
    /// The broken rules that the GM has waived.
    pub waived: Vec<Rule>,
}

impl Estimate {
    pub(super) fn new(
        enchanter: &Enchanter,
        price: Price,
        waived: Vec<Rule>,
        given: &Given<House, Asset>,
    ) -> Self {
        let Price { points, work_months, elapsed_months, last_month } = price;
        let clock = enchanter.clock(given.house);
        Self {
            points,
            work_months,
            duty_months: elapsed_months - work_months,
            elapsed_months,
            last_month,
            spare_points: work_months * i64::from(enchanter.mgsl) - points,
            schedule: clock.schedule(work_months),
            leave: clock.leave(),
            waived,
        }
    }
}
