//! Rating a material by its price.

use serde::{Deserialize, Serialize};

use super::chosen::follow;
use crate::base::{self, Bounded, Check, Given, Money, Problems};
use crate::gurps::affinity::of_material;
use crate::gurps::fields::{MATERIAL_PRICE, MATERIAL_RATE, MOST_CAPACITY};
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::fields::MATERIAL;
use crate::gurps::house::House;
use crate::gurps::stock::{Asset, Focus, Material};

/// A gem or a piece of precious metal, to be rated as a focus.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Appraisal {
    pub name: String,
    pub material: Material,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Appraised {
    pub focus: Focus,
    /// To fill it.
    pub labour: Money,
    /// The least price that holds one more energy.
    pub next_point: Money,
}

impl Default for Appraisal {
    fn default() -> Self {
        Self::new("", Money::dollars(800))
    }
}

impl Appraisal {
    /// The materials that the source names.
    pub const NAMED: [&str; 4] = ["Ruby", "Silver", "Gold", "Quicksilver"];

    pub fn new(name: &str, price: Money) -> Self {
        Self { name: name.into(), material: Material { price, affinities: of_material(name) } }
    }

    /// The affinity follows the name, unless someone has typed another.
    pub fn rename(&mut self, name: &str) {
        follow(&mut self.material.affinities, of_material(&self.name), of_material(name));
        self.name = name.into();
    }
}

impl Bounded for Appraisal {
    fn check(&self, check: &mut Check) {
        check.text(MATERIAL, &self.name);
        self.material.check(check);
    }
}

impl base::Plan for Appraisal {
    type House = House;
    type Asset = Asset;
    type Answer = Appraised;
    type Fault = Fault;

    fn work_out(&self, given: Given<House, Asset>) -> Result<Appraised, Problems<Fault>> {
        let rules = &given.house.focus;
        let capacity = rules.capacity(self.material.price);
        if capacity > MOST_CAPACITY.into() {
            let fields = [MATERIAL_PRICE.into(), MATERIAL_RATE.into()];
            return Err(Problems::of(fields, Fault::TooValuable));
        }
        Ok(Appraised {
            focus: self.material.as_focus(rules),
            labour: rules.labour_for(capacity),
            next_point: Money(rules.material.0 * (capacity + 1)),
        })
    }
}
