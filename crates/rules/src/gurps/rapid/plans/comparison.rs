//! One enchantment by every method, and the energies at which the cheapest changes.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::base::{self, Bounded, Check, Given, Key, Money, Picks, Problems};
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{ENERGY, METHODS, OBJECT_PRICE};
use crate::gurps::rapid::object::Object;
use crate::gurps::rapid::pace::{Outlook, tenths};
use crate::gurps::rapid::workshop::{Candidate, Team, Way, Workshop};
use crate::gurps::{Asset, House};

/// One enchantment, with the method still to choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comparison {
    pub energy: i32,
    /// With any materials.
    pub object: Money,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub flawed_sell: bool,
    pub workshop: Workshop,
}

/// Prices are in dollars, and a price per energy leaves out the object.
#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonAnswer {
    /// Every way that can take the energy.
    pub offers: Vec<Offer>,
    pub cheapest: Offer,
    pub per_energy: f64,
    pub quickest: Offer,
    /// The cheapest way as a job, if it is rapid work.
    pub job: Option<Job>,
    /// Each energy from which another way is the cheapest, up to 100,000.
    pub break_evens: Vec<Rate>,
    /// The position among those of the one that holds at this energy.
    pub current: Option<usize>,
    /// One for each method of a lone mage, and one for each other team at its cheapest interval.
    pub curves: Vec<Vec<Rate>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub way: Way,
    pub outlook: Outlook,
}

/// A way's price per energy, at one energy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub energy: i32,
    pub way: Way,
    pub per_energy: f64,
}

impl Default for Comparison {
    fn default() -> Self {
        Self { energy: 1000, object: Money::ZERO, flawed_sell: true, workshop: Workshop::default() }
    }
}

/// Round energies from 10 to 100,000, at which most rates leave no part of a period.
fn grid() -> impl Iterator<Item = i32> {
    (0..33).map(|step| [10, 15, 20, 30, 40, 50, 60, 80][step % 8] * 10_i32.pow(step as u32 / 8))
}

impl Comparison {
    fn cheapest(&self, candidates: &[Candidate], energy: i32) -> Option<Rate> {
        let object = self.object.as_dollars();
        let able = candidates.iter().filter(|it| energy <= it.pace.limit);
        let priced =
            able.map(|it| (it.way, it.pace.price(object, tenths(energy), self.flawed_sell)));
        let (way, price) = priced.min_by(|a, b| a.1.total_cmp(&b.1))?;
        Some(Rate { energy, way, per_energy: (price - object) / f64::from(energy) })
    }

    fn break_evens(&self, candidates: &[Candidate]) -> Vec<Rate> {
        let winner = |energy| self.cheapest(candidates, energy).map(|best| best.way);
        let (mut low, mut leader) = (1, winner(1));
        let mut changes = Vec::from_iter(self.cheapest(candidates, 1));
        for mark in grid() {
            let at_mark = winner(mark);
            while leader != at_mark {
                let mut high = mark;
                while high - low > 1 {
                    let middle = low.midpoint(high);
                    *(if winner(middle) == leader { &mut low } else { &mut high }) = middle;
                }
                (low, leader) = (high, winner(high));
                changes.extend(self.cheapest(candidates, high));
            }
            low = mark;
        }
        changes
    }

    fn curves(&self, candidates: &[Candidate]) -> Vec<Vec<Rate>> {
        let alike = |a: &Candidate, b: &Candidate| {
            a.way.team == b.way.team && (a.way.team != Team::Alone || a.way.method == b.way.method)
        };
        let curve = |group| grid().map_while(|energy| self.cheapest(group, energy)).collect();
        candidates.chunk_by(alike).map(curve).collect()
    }

    fn job(&self, way: Way) -> Option<Job> {
        Some(Job {
            energy: self.energy,
            keeps_energy: true,
            object: Object { price: self.object, ..Object::default() },
            interval: way.method.interval()?,
            crew: self.workshop.crew(way, ""),
            flawed_sell: self.flawed_sell,
            waived: self.workshop.waived,
            ..Job::default()
        })
    }
}

impl Bounded for Comparison {
    fn check(&self, check: &mut Check) {
        check.whole(ENERGY, self.energy);
        check.money(OBJECT_PRICE, self.object);
        self.workshop.check(check);
    }
}

impl base::Plan for Comparison {
    type House = House;
    type Asset = Asset;
    type Answer = ComparisonAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.workshop.read(&[], picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<ComparisonAnswer, Problems<Fault>> {
        let candidates = self.workshop.candidates("", given.house)?;
        let (object, work) = (self.object.as_dollars(), tenths(self.energy));
        let offer = |it: &Candidate| Offer {
            way: it.way,
            outlook: it.pace.outlook(object, work, self.flawed_sell),
        };
        let able = candidates.iter().filter(|it| self.energy <= it.pace.limit);
        let offers: Vec<_> = able.map(offer).collect();
        let cheapest = offers.iter().min_by(|a, b| a.outlook.price.total_cmp(&b.outlook.price));
        let quickest = offers.iter().min_by_key(|offer| offer.outlook.days);
        let Some((&cheapest, &quickest)) = cheapest.zip(quickest) else {
            let fields = METHODS.map(Key::from).into_iter().chain([ENERGY.into()]);
            return Err(Problems::of(fields, Fault::NoMethod));
        };
        let break_evens = self.break_evens(&candidates);
        let current = break_evens.iter().rposition(|change| change.energy <= self.energy);
        Ok(ComparisonAnswer {
            offers,
            cheapest,
            per_energy: (cheapest.outlook.price - object) / f64::from(self.energy),
            quickest,
            job: self.job(cheapest.way),
            current: current.filter(|&index| break_evens[index].way == cheapest.way),
            break_evens,
            curves: self.curves(&candidates),
        })
    }
}
