//! Gold, gems and the like.

use serde::{Deserialize, Serialize};

use super::focus::Focus;
use crate::base::{Bounded, Check, Money};
use crate::gurps::fields;
use crate::gurps::house::FocusRules;

/// A precious material: an ingredient of an enchantment, or a focus rated by its price.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    /// Of one piece.
    pub price: Money,
    /// What it suits as a focus: tags with commas between.
    pub affinities: String,
}

impl Material {
    /// One piece, as a focus.
    pub fn as_focus(&self, rules: &FocusRules) -> Focus {
        let capacity = rules.capacity(self.price).min(fields::MOST_CAPACITY.into()) as i32;
        Focus { affinities: self.affinities.clone(), precious: true, ..Focus::plain(capacity) }
    }
}

impl Bounded for Material {
    fn check(&self, check: &mut Check) {
        check.money(fields::MATERIAL_PRICE, self.price);
        check.text(fields::AFFINITIES, &self.affinities);
    }
}
