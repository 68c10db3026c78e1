//! Rapid enchantment in words.

mod crew;
mod estimate;
mod faults;
pub(super) mod labels;
mod object;
mod odds;
mod plans;
mod project;
mod working;
pub(super) mod workshop;

use crate::gurps::rapid::{Comparison, ItemPlan, Job, OddsChart, Plan, Powerstone};
use crate::gurps::{Asset, Enchanter, House, Listing};
use crate::present::gurps::house;
use crate::present::{Form, calculators};

calculators!(Rapid, Plan: Job, ItemPlan, Comparison, OddsChart, Powerstone);

pub(crate) fn assets() -> Vec<Asset> {
    vec![Enchanter::default().into(), Listing::default().into()]
}

pub(crate) fn house_form(house: &mut House, form: &mut Form) {
    house::rapid(&mut house.rapid, form);
}
