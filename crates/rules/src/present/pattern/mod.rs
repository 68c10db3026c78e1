//! Pattern crafting in words.

mod faults;
mod house;
mod labels;
mod numbers;
mod plans;
mod project;
mod stock;

pub(crate) use house::house_form;

use super::calculator::calculators;
use crate::pattern::{
    Asset, Clearing, Crafter, Crafting, Enchanting, Gem, Item, Kit, Material, Pattern, Plan,
    Planner, Refining, Setting,
};

calculators!(Pattern, Plan: Crafting, Refining, Planner, Setting, Enchanting, Clearing);

pub(crate) fn assets() -> Vec<Asset> {
    vec![
        Crafter::default().into(),
        Pattern::default().into(),
        Material::default().into(),
        Gem::default().into(),
        Kit::default().into(),
        Item::default().into(),
    ]
}
