//! The points and months to make an object cast a spell.

use super::enchanter::{Enchanter, Price};
use super::estimate::Estimate;
use super::job::Job;
use crate::base::{self, Given, Picks, Problems};
use crate::rhand::enchantment::spell::{Spell, Subject};
use crate::rhand::enchantment::spellform::{Spellform, Target, Usage};
use crate::rhand::fault::Fault;
use crate::rhand::house::House;
use crate::rhand::stock::Asset;
use crate::rhand::stock::mage::Mage;

pub type SpellformJob = Job<Spellform>;

#[derive(Clone, Debug, PartialEq)]
pub struct SpellformAnswer {
    pub estimate: Estimate,
    /// The one MF at which the item casts its spell.
    pub enchanted_mf: i64,
    /// The same spell in each of the five uses.
    pub uses: Vec<PricedUse>,
    /// For a variable cost, some scores on both sides of the item's limit.
    pub reach: Vec<Reach>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PricedUse {
    pub target: Target,
    pub usage: Usage,
    /// `None` where the spell is banned from it.
    pub price: Option<Price>,
}

/// How an item fares against one score of a characteristic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub score: i64,
    pub mf_needed: i64,
    /// `None` where the item has too little, and fails.
    pub mf_wasted: Option<i64>,
    /// Whether it is the highest score that the item affects.
    pub is_limit: bool,
}

impl SpellformJob {
    /// A spell of the mage's best element: the first that they know, if they know any.
    pub(crate) fn suggested(enchanter: Enchanter, mage: &Mage) -> Self {
        let subject = mage.best_subject(Subject::is_elemental);
        let known = mage.spells_in(subject).next();
        let spell = known.cloned().unwrap_or(Spell { subject, ..Spell::default() });
        let mut work = Spellform { spell, known: known.is_some(), ..Spellform::default() };
        mage.fill_spellform(&mut work);
        Self { enchanter, work }
    }

    fn uses(&self, house: &House) -> Vec<PricedUse> {
        let priced = |other: Spellform| {
            let points =
                other.points().filter(|_| self.enchanter.waive || !other.stacks_for_ever());
            let price = points.map(|points| self.enchanter.price(points, house));
            PricedUse { target: other.target, usage: other.usage, price }
        };
        self.work.each_use().map(priced).collect()
    }
}

fn reach(spell: &Spell) -> Vec<Reach> {
    let Some(cost) = &spell.variable else { return Vec::new() };
    let limit = cost.limit();
    let mut scores = vec![limit / 3, limit * 2 / 3, limit, limit + 1];
    scores.dedup();
    let against = |score| {
        let mf_needed = i64::from(spell.mf) + cost.at(score);
        let mf_wasted = Some(spell.full_mf() - mf_needed).filter(|&wasted| wasted >= 0);
        Reach { score, mf_needed, mf_wasted, is_limit: score == limit }
    };
    scores.into_iter().filter(|&score| score > 0).map(against).collect()
}

impl base::Plan for SpellformJob {
    type House = House;
    type Asset = Asset;
    type Answer = SpellformAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        if let Some(mage) = self.enchanter.read(picks) {
            mage.fill_spellform(&mut self.work);
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<SpellformAnswer, Problems<Fault>> {
        Ok(SpellformAnswer {
            estimate: self.estimate(&given)?,
            enchanted_mf: self.work.spell.full_mf(),
            uses: self.uses(given.house),
            reach: reach(&self.work.spell),
        })
    }
}
