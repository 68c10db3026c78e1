//! The reverse question: what can be made in so many months?

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::enchanter::{Enchanter, Price};
use super::estimate::Estimate;
use super::review::Review;
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::rhand::ability::Ability;
use crate::rhand::enchantment::Enchantment;
use crate::rhand::enchantment::augmentation::Augmentation;
use crate::rhand::enchantment::special::Special;
use crate::rhand::enchantment::spell::{Duration, Spell, Subject};
use crate::rhand::enchantment::spellform::{Spellform, Usage};
use crate::rhand::fault::Fault;
use crate::rhand::fields::{LP, MONTHS};
use crate::rhand::house::House;
use crate::rhand::stock::Asset;
use crate::rhand::stock::mage::Mage;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub enchanter: Enchanter,
    /// Calendar months, whether or not they are open to enchanting.
    pub months: i32,
    pub subject: Subject,
    /// The mage's capability in the subject.
    pub lp: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BudgetAnswer {
    /// Its points are those that the months earn.
    pub estimate: Estimate,
    /// The largest of each enchantment that the mage's LP and the months allow.
    pub within: Vec<Candidate>,
    /// The smallest of each that the months do not allow.
    pub beyond: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub enchantment: Enchantment,
    pub price: Price,
    /// How many of it the months pay for.
    pub count: i64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { enchanter: Enchanter::default(), months: 12, subject: Subject::Earth, lp: 20 }
    }
}

impl Budget {
    /// A year in the mage's best element.
    pub(crate) fn suggested(enchanter: Enchanter, mage: &Mage) -> Self {
        let subject = mage.best_subject(Subject::is_elemental);
        Self { enchanter, subject, lp: mage.lp[subject], ..Self::default() }
    }

    /// The largest of each enchantment that some points pay for, or else the smallest.
    fn largest(&self, points: i64, house: &House) -> Vec<Enchantment> {
        let most = |each: i64, cap: i32| (points / each).clamp(1, cap.into()) as i32;
        let mut found = Vec::new();
        if self.subject.is_elemental() && self.lp > 0 {
            for mut spellform in self.smallest_spellforms() {
                let Some(each) = spellform.points() else { continue };
                spellform.spell.mf = most(each, self.lp);
                found.push(spellform.into());
            }
        }
        let mut device = Augmentation::new(self.subject, self.lp, 1);
        if device.cap() > 0 {
            device.reduction = most(device.points(), device.cap());
            found.push(device.into());
        }
        let special = |&ability| Enchantment::from(Special::within(ability, points, house));
        found.extend(Ability::VARIANTS.iter().map(special));
        found
    }

    /// One MF in each use, and in each duration where that bears on the price.
    fn smallest_spellforms(&self) -> Vec<Spellform> {
        let spell = Spell { subject: self.subject, ..Spell::default() };
        let mut found = Vec::new();
        for mut spellform in (Spellform { spell, lp: self.lp, ..Spellform::default() }).each_use() {
            let timed = spellform.usage == Usage::Always;
            for &duration in if timed { Duration::VARIANTS } else { &[Duration::Hours] } {
                spellform.spell.duration = duration;
                found.push(spellform.clone());
            }
        }
        found
    }
}

impl Bounded for Budget {
    fn check(&self, check: &mut Check) {
        self.enchanter.check(check);
        check.whole(MONTHS, self.months);
        check.whole(LP, self.lp);
    }
}

impl base::Plan for Budget {
    type House = House;
    type Asset = Asset;
    type Answer = BudgetAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        if let Some(mage) = self.enchanter.read(picks) {
            self.lp = mage.lp[self.subject];
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<BudgetAnswer, Problems<Fault>> {
        let (enchanter, house) = (&self.enchanter, given.house);
        let waived = Review::new(enchanter, house).finish()?;
        let (clock, elapsed_months) = (enchanter.clock(house), self.months.into());
        let (work_months, last_month) =
            (clock.workable(elapsed_months), clock.last_of(elapsed_months));
        let points = work_months * i64::from(enchanter.mgsl);
        let earned = Price { points, work_months, elapsed_months, last_month };

        let priced = |enchantment: Enchantment| {
            let price = enchanter.price(enchantment.points(house), house);
            Candidate { enchantment, price, count: points / price.points }
        };
        let candidates = self.largest(points, house).into_iter().map(priced);
        let (within, beyond) = candidates.partition(|candidate| candidate.count > 0);
        let estimate = Estimate::new(enchanter, earned, waived, &given);
        Ok(BudgetAnswer { estimate, within, beyond })
    }
}
