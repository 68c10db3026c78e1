//! Focus enchantment in words.

mod faults;
mod labels;
mod plans;
mod project;

use crate::gurps::focus::{Appraisal, Creature, Enchanting, Plan, Split};
use crate::gurps::{Asset, Beast, Focus, House, Item, Material};
use crate::present::gurps::house;
use crate::present::{Form, calculators};

calculators!(Focus, Plan: Creature, Enchanting, Appraisal, Split);

pub(crate) fn assets() -> Vec<Asset> {
    vec![
        Focus::default().into(),
        Material::default().into(),
        Beast::default().into(),
        Item::default().into(),
    ]
}

pub(crate) fn house_form(house: &mut House, form: &mut Form) {
    house::focus(&mut house.focus, form);
}
