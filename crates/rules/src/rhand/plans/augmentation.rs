//! The points and months to make a device, and what it saves.

use super::enchanter::{Enchanter, Price};
use super::estimate::Estimate;
use super::job::Job;
use crate::base::{self, Given, Picks, Problems};
use crate::rhand::enchantment::augmentation::{Augmentation, Compared};
use crate::rhand::fault::Fault;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;
use crate::rhand::stock::mage::Mage;

/// How many larger and smaller devices are priced beside the planned one.
const NEIGHBOURS: i32 = 3;

pub type AugmentationJob = Job<Augmentation>;

#[derive(Clone, Debug, PartialEq)]
pub struct AugmentationAnswer {
    pub estimate: Estimate,
    /// In MF, at the mage's LP.
    pub largest_reduction: i32,
    /// The plan's spells, or some telling costs if it has none.
    pub spell_costs: Vec<SpellCost>,
    pub sizes: Vec<DeviceSize>,
}

/// A spell's MF without the device and with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpellCost {
    /// May be blank.
    pub name: String,
    pub before: i32,
    /// `None` for a spell that is beyond the mage's LP.
    pub after: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeviceSize {
    pub reduction: i32,
    pub price: Price,
}

impl SpellCost {
    pub fn saved(&self) -> Option<i32> {
        Some(self.before - self.after?)
    }
}

impl AugmentationJob {
    /// The largest device in the mage's best subject.
    pub(crate) fn suggested(enchanter: Enchanter, mage: &Mage) -> Self {
        let mut work = Augmentation::new(mage.best_subject(|_| true), 0, 1);
        mage.fill_augmentation(&mut work);
        work.reduction = work.cap().max(1);
        Self { enchanter, work }
    }

    fn sizes(&self, house: &House) -> Vec<DeviceSize> {
        let planned = self.work.reduction;
        let last = (planned + NEIGHBOURS).min(self.work.cap()).max(planned);
        let priced = |reduction| {
            let points = Augmentation::POINTS_PER_MF * i64::from(reduction);
            DeviceSize { reduction, price: self.enchanter.price(points, house) }
        };
        ((last - 2 * NEIGHBOURS).max(1)..=last).map(priced).collect()
    }
}

fn spell_costs(device: &Augmentation) -> Vec<SpellCost> {
    let cost =
        |name: &str, before| SpellCost { name: name.into(), before, after: device.reduced(before) };
    let listed = |spell: &Compared| Some(cost(&spell.name, spell.mf?));
    let mut costs: Vec<_> = device.spells.iter().filter_map(listed).collect();
    if costs.is_empty() {
        // The full saving first shows at twice the reduction.
        let (full, lp) = (device.reduction * 2, device.lp);
        for mf in [1, full / 4, full / 2, full - 1, full, lp / 2, lp, lp + 1] {
            if costs.last().is_none_or(|last| mf > last.before) {
                costs.push(cost("", mf));
            }
        }
    }
    costs
}

impl base::Plan for AugmentationJob {
    type House = House;
    type Asset = Asset;
    type Answer = AugmentationAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        if let Some(mage) = self.enchanter.read(picks) {
            mage.fill_augmentation(&mut self.work);
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<AugmentationAnswer, Problems<Fault>> {
        Ok(AugmentationAnswer {
            estimate: self.estimate(&given)?,
            largest_reduction: self.work.cap(),
            spell_costs: spell_costs(&self.work),
            sizes: self.sizes(given.house),
        })
    }
}
