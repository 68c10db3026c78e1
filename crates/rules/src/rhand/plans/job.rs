//! A mage and some enchanting.

use serde::{Deserialize, Serialize};

use super::enchanter::Enchanter;
use super::estimate::Estimate;
use super::review::Review;
use crate::base::{Bounded, Check, Given, Problems};
use crate::rhand::enchantment::Enchantment;
use crate::rhand::fault::Fault;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;

/// The plan of a spellform, an augmentation, a special or an order of several.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Job<Work> {
    pub enchanter: Enchanter,
    pub work: Work,
}

impl<Work: Clone + Into<Enchantment>> Job<Work> {
    /// The same job, as an order of one.
    pub fn order(&self) -> Job<Vec<Enchantment>> {
        Job { enchanter: self.enchanter.clone(), work: vec![self.work.clone().into()] }
    }

    pub(super) fn estimate(
        &self,
        given: &Given<House, Asset>,
    ) -> Result<Estimate, Problems<Fault>> {
        let (enchanter, house, enchantment) =
            (&self.enchanter, given.house, self.work.clone().into());
        let waived = Review::new(enchanter, house).enchantment(&enchantment).finish()?;
        let price = enchanter.price(enchantment.points(house), house);
        Ok(Estimate::new(enchanter, price, waived, given))
    }
}

impl<Work: Bounded> Bounded for Job<Work> {
    fn check(&self, check: &mut Check) {
        self.enchanter.check(check);
        self.work.check(check);
    }
}
