//! Rhand's forms and wording.

mod calendar;
mod enchantment;
mod faults;
mod house;
mod labels;
mod plans;
mod project;
mod stock;

pub(crate) use house::house_form;

use crate::present::calculators;
use crate::rhand::{
    Asset, AugmentationJob, Budget, Item, Mage, Order, Plan, SpecialJob, SpellformJob,
};

calculators!(Rhand, Plan: SpellformJob, AugmentationJob, SpecialJob, Order, Budget);

pub(crate) fn assets() -> Vec<Asset> {
    vec![Mage::default().into(), Item::default().into()]
}
