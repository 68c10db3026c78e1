//! The points and months to make a Sentry, a Shielding or a Toughening.

use strum::VariantArray;

use super::enchanter::Price;
use super::estimate::Estimate;
use super::job::Job;
use crate::base::{self, Given, Picks, Problems};
use crate::rhand::ability::Ability;
use crate::rhand::enchantment::special::Special;
use crate::rhand::fault::Fault;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;

pub type SpecialJob = Job<Special>;

#[derive(Clone, Debug, PartialEq)]
pub struct SpecialAnswer {
    pub estimate: Estimate,
    /// The level at which it resists magic, if it is a shield.
    pub shield_level: Option<i32>,
    /// Each of the six, at the plan's weight and area.
    pub specials: Vec<PricedSpecial>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PricedSpecial {
    pub special: Special,
    pub price: Price,
}

impl base::Plan for SpecialJob {
    type House = House;
    type Asset = Asset;
    type Answer = SpecialAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.enchanter.read(picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<SpecialAnswer, Problems<Fault>> {
        let priced = |&ability| {
            let special = Special { ability, ..self.work.clone() };
            let price = self.enchanter.price(special.points(given.house), given.house);
            PricedSpecial { special, price }
        };
        Ok(SpecialAnswer {
            estimate: self.estimate(&given)?,
            shield_level: self.work.ability.is_shielding().then_some(self.enchanter.mgsl),
            specials: Ability::VARIANTS.iter().map(priced).collect(),
        })
    }
}
