//! The thing that takes an enchantment.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check};
use crate::rhand::fields::OBJECT;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Material {
    #[default]
    Metal,
    Stone,
    Other,
    Living,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    pub name: String,
    pub material: Material,
}

impl Object {
    pub const USUAL: [&str; 7] = ["Ring", "Amulet", "Stone", "Staff", "Wand", "Armour", "Weapon"];

    pub fn new(name: &str, material: Material) -> Self {
        Self { name: name.into(), material }
    }
}

impl Bounded for Object {
    fn check(&self, check: &mut Check) {
        check.text(OBJECT, &self.name);
    }
}
