//! The Ars Magica laboratory in words.

mod faults;
mod house;
mod inputs;
mod labels;
mod pictures;
mod plans;
mod project;
mod stock;

pub(crate) use self::house::house_form;
use crate::lab::{
    Asset, Copying, Doses, Invention, Item, LabText, Learning, Longevity, Magus, Plan, Potion,
    Reproduction, Vis,
};
use crate::present::calculators;

calculators!(Lab, Plan: Invention, Potion, Learning, Copying, Reproduction, Longevity);

pub(crate) fn assets() -> Vec<Asset> {
    vec![
        Magus::default().into(),
        Vis::default().into(),
        LabText::default().into(),
        Item::default().into(),
        Doses::default().into(),
    ]
}
