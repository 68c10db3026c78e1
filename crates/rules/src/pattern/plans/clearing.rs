//! Clearing one enchantment, with a look at what could follow.

use serde::{Deserialize, Serialize};

use super::checks;
use super::enchanting::{Enchanting, Rung};
use crate::base::{self, Bounded, Check, Given, Holding, Picks, Problems, Stock};
use crate::pattern::attempt::Attempt;
use crate::pattern::design::PREPS_A_PLUS;
use crate::pattern::fault::Fault;
use crate::pattern::fields::{ITEM, OLD_ENCHANTMENT};
use crate::pattern::house::House;
use crate::pattern::points::Points;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::enchantment::Enchantment;
use crate::pattern::subject::Subject;

/// The BCR to clear, before the item's BRM.
pub const CLEARING_BCR: i32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clearing {
    /// The enchantment that goes.
    pub old: Enchantment,
    /// What is meant to follow. It holds the enchanters, and the item as it will be once cleared.
    pub then: Enchanting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClearingAnswer {
    pub bcr: Points,
    pub attempt: Attempt,
    /// Before each roll.
    pub preps: i32,
    /// For one success, if there can be one.
    pub expected_preps: Option<f64>,
    pub afterwards: Afterwards,
    /// The odds of each bonus once it is cleared. Empty for a miscellaneous item.
    pub ladder: Vec<Rung>,
    /// The rules that the DM set aside.
    pub waived: Vec<Fault>,
}

/// How the enchanting that is meant to follow would go.
#[derive(Clone, Debug, PartialEq)]
pub enum Afterwards {
    Forbidden(Fault),
    Allowed { bcr: Points, chance: f64 },
}

impl Clearing {
    /// Clears the way for an enchanting: what would not stack with it, or else the first.
    pub fn before(mut then: Enchanting) -> Self {
        let (has, new) = (then.subject.enchantments(), then.design.enchantment());
        let old = has.iter().find(|it| it.same_type(&new)).or(has.first());
        let old = old.cloned().unwrap_or_default();
        then.subject.shed(&old);
        Self { old, then }
    }

    /// Works on a gem or an item in stock, and on one of its own enchantments.
    pub fn choose_subject(&mut self, holding: &Holding<Asset>) {
        if let Some(subject) = Subject::of(holding) {
            *self = Self::before(Enchanting { subject, ..self.then.clone() });
        }
    }

    pub(in crate::pattern) fn bcr(&self) -> Points {
        Points::whole(CLEARING_BCR) + self.then.subject.brm
    }

    pub(in crate::pattern) fn preps(&self) -> i32 {
        PREPS_A_PLUS * self.old.pluses().rounded_up().max(1)
    }

    fn afterwards(&self) -> Afterwards {
        let (then, bcr) = (&self.then, self.then.bcr());
        let problems = checks::waive(then.design_problems(), then.waived).err().unwrap_or_default();
        match problems.faults().next() {
            Some(fault) => Afterwards::Forbidden(fault.clone()),
            None => Afterwards::Allowed { bcr, chance: then.casters.attempt(bcr).chance() },
        }
    }

    /// The rules that the DM set aside, unless one stands broken.
    pub(in crate::pattern) fn check_rules(
        &self,
        stock: Stock<Asset>,
    ) -> Result<Vec<Fault>, Problems<Fault>> {
        let Enchanting { subject, casters, waived, .. } = &self.then;
        let mut problems = checks::enchanters(casters, subject, stock);
        if let Some(live) = subject.in_stock(stock).filter(|live| !live.has.contains(&self.old)) {
            let (enchantment, others) = (self.old.clone(), live.has.len());
            let fault = Fault::NothingToClear { subject: live.name, enchantment, others };
            problems.add([ITEM.into()], fault);
        }
        checks::waive(problems, *waived)
    }
}

impl Bounded for Clearing {
    fn check(&self, check: &mut Check) {
        check.within(OLD_ENCHANTMENT, &self.old);
        self.then.check(check);
    }
}

impl base::Plan for Clearing {
    type House = House;
    type Asset = Asset;
    type Answer = ClearingAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        if self.then.subject.read(picks) {
            self.then.subject.shed(&self.old);
        }
        self.then.casters.read(picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<ClearingAnswer, Problems<Fault>> {
        let waived = self.check_rules(given.stock)?;
        let (attempt, preps) = (self.then.casters.attempt(self.bcr()), self.preps());
        Ok(ClearingAnswer {
            bcr: self.bcr(),
            expected_preps: attempt.expected_attempts().map(|mean| mean * f64::from(preps)),
            attempt,
            preps,
            afterwards: self.afterwards(),
            ladder: self.then.ladder(),
            waived,
        })
    }
}
