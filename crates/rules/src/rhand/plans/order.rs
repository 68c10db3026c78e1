//! Several enchantments, made one after another. Spare points carry over to the next.

use super::estimate::Estimate;
use super::job::Job;
use super::review::Review;
use crate::base::{self, Bounded, Check, Given, Picks, Problems};
use crate::rhand::calendar::Date;
use crate::rhand::enchantment::Enchantment;
use crate::rhand::enchantment::spell::Spell;
use crate::rhand::fault::Fault;
use crate::rhand::fields::ENCHANTMENTS;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;
use crate::rhand::stock::mage::Mage;

pub type Order = Job<Vec<Enchantment>>;

#[derive(Clone, Debug, PartialEq)]
pub struct OrderAnswer {
    pub estimate: Estimate,
    /// One for each enchantment.
    pub queue: Vec<Queued>,
    /// Months of work, against making each by itself.
    pub months_saved: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queued {
    pub points: i64,
    pub ready_in: Date,
}

impl Order {
    /// All that it tells of its mage, to put them on the roster.
    pub fn mage(&self) -> Mage {
        let (mgsl, orca) = (self.enchanter.mgsl, self.enchanter.orca);
        let mut mage = Mage { mgsl, orca, calendar: self.enchanter.start, ..Mage::default() };
        for enchantment in &self.work {
            let (subject, lp) = match enchantment {
                Enchantment::Spellform(spellform) => {
                    mage.learn(&spellform.spell);
                    (spellform.spell.subject, spellform.lp)
                }
                Enchantment::Augmentation(device) => {
                    for compared in &device.spells {
                        let Some(mf) = compared.mf else { continue };
                        let (name, subject) = (compared.name.clone(), device.subject);
                        mage.learn(&Spell { name, subject, mf, ..Spell::default() });
                    }
                    (device.subject, device.lp)
                }
                Enchantment::Special(_) => continue,
            };
            mage.lp[subject] = mage.lp[subject].max(lp);
        }
        mage
    }

    /// Reads the mage into every enchantment but so many of the first.
    pub(crate) fn read_after(&mut self, made: usize, picks: &mut Picks<Asset>) {
        if let Some(mage) = self.enchanter.read(picks) {
            self.work.iter_mut().skip(made).for_each(|enchantment| mage.fill(enchantment));
        }
    }
}

impl Bounded for Vec<Enchantment> {
    fn check(&self, check: &mut Check) {
        check.list(ENCHANTMENTS, self);
    }
}

impl base::Plan for Order {
    type House = House;
    type Asset = Asset;
    type Answer = OrderAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.read_after(0, picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<OrderAnswer, Problems<Fault>> {
        let (enchanter, house) = (&self.enchanter, given.house);
        let waived = Review::new(enchanter, house).order(&self.work).finish()?;
        let (mut queue, mut total, mut months_apart) = (Vec::new(), 0, 0);
        for points in self.work.iter().map(|enchantment| enchantment.points(house)) {
            total += points;
            months_apart += enchanter.work_months(points);
            queue.push(Queued { points, ready_in: enchanter.price(total, house).last_month });
        }
        let estimate = Estimate::new(enchanter, enchanter.price(total, house), waived, &given);
        Ok(OrderAnswer { months_saved: months_apart - estimate.work_months, estimate, queue })
    }
}
