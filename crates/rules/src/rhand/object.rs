//! The thing that takes an enchantment.

use super::check::Check;
use crate::kit::{Form, choice};
use crate::record;

const USUAL: [&str; 7] = ["Ring", "Amulet", "Stone", "Staff", "Wand", "Armour", "Weapon"];

choice! {
    #[derive(Default)]
    pub enum Material {
        #[default]
        Metal = "Metal",
        Stone = "Stone",
        Other = "Wood, cloth or other",
        Living = "A living thing",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Object {
    pub name: String,
    pub material: Material,
}

record!(Object: name, material);

impl Object {
    pub fn new(name: &str, material: Material) -> Self {
        Self { name: name.into(), material }
    }

    pub(super) fn inputs(&mut self, form: &mut Form) {
        form.name("Object", &mut self.name).suggest(&mut USUAL.iter().copied());
        form.choice("Material", &mut self.material);
    }

    pub(super) fn check(&self, check: &mut Check, sentry: bool) {
        let rule = match self.material {
            Material::Living => "Only inanimate objects can be enchanted.",
            Material::Other if sentry => "A Sentry must be set in stone or metal.",
            _ => return,
        };
        let fix = ("Material", Material::Metal.to_string());
        check.object(&["Material"], rule, "Choose another object.", &[fix]);
    }
}
