//! Enchanting a gem or an item.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::checks;
use crate::base::{self, Bounded, Check, Given, Picks, Problems, Stock};
use crate::pattern::attempt::Attempt;
use crate::pattern::casters::{Caster, Casters};
use crate::pattern::design::{Design, Goal};
use crate::pattern::fault::Fault;
use crate::pattern::fields::{
    ABILITY, BONUS, BONUS_LIMIT, ENCHANTED, ENCHANTER_LEVEL, ENCHANTMENTS, GOAL, STAT,
};
use crate::pattern::house::House;
use crate::pattern::points::Points;
use crate::pattern::stock::asset::Asset;
use crate::pattern::subject::Subject;

/// The ladder always goes up to this bonus.
const RUNGS: i32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchanting {
    pub subject: Subject,
    pub design: Design,
    pub casters: Casters,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub waived: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EnchantingAnswer {
    pub bcr: Points,
    /// What each +1 adds to the BCR.
    pub bcr_a_plus: i32,
    pub attempt: Attempt,
    /// Before each roll.
    pub preps: i32,
    /// For one success, if there can be one.
    pub expected_preps: Option<f64>,
    /// The largest bonus that the leader can enchant.
    pub cap: i32,
    /// Empty for a miscellaneous item.
    pub ladder: Vec<Rung>,
    /// The rules that the DM set aside.
    pub waived: Vec<Fault>,
}

/// The odds of one bonus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rung {
    pub bonus: i32,
    pub preps: i32,
    pub bcr: Points,
    pub chance: f64,
    /// With no other enchantment on the item.
    pub chance_if_cleared: f64,
    pub bar: Option<Bar>,
}

/// Why a bonus is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    OverCap,
    NoRoom,
}

impl Enchanting {
    pub(in crate::pattern) fn bcr(&self) -> Points {
        self.design.bcr(self.subject.brm, self.subject.enchanted)
    }

    pub(in crate::pattern) fn ladder(&self) -> Vec<Rung> {
        if self.design.is_miscellaneous() {
            return Vec::new();
        }
        let beyond = Some(self.design.bonus).filter(|&bonus| bonus > RUNGS);
        (1..=RUNGS).chain(beyond).map(|bonus| self.rung(bonus)).collect()
    }

    fn rung(&self, bonus: i32) -> Rung {
        let (design, subject) = (Design { bonus, ..self.design.clone() }, &self.subject);
        let chance = |enchanted| self.casters.attempt(design.bcr(subject.brm, enchanted)).chance();
        let bar = if bonus > self.casters.lead.cap() {
            Some(Bar::OverCap)
        } else {
            subject.room().filter(|&room| bonus > room).map(|_| Bar::NoRoom)
        };
        Rung {
            bonus,
            preps: design.preps(),
            bcr: design.bcr(subject.brm, subject.enchanted),
            chance: chance(subject.enchanted),
            chance_if_cleared: chance(false),
            bar,
        }
    }

    /// What the leader's level and the item do not allow.
    pub(super) fn design_problems(&self) -> Problems<Fault> {
        let Self { subject, design, casters, .. } = self;
        let (mut problems, new) = (Problems::default(), design.enchantment());
        let exceeds = |most: &i32| !design.is_miscellaneous() && design.bonus > *most;
        if let Some(cap) = Some(casters.lead.cap()).filter(exceeds) {
            let (level, needed) = (casters.lead.level, Caster::level_for(design.bonus));
            let fault = Fault::OverCap { level, cap, new: new.clone(), needed };
            problems.add([BONUS.into(), ENCHANTER_LEVEL.into()], fault);
        }
        if let Some(room) = subject.room().filter(exceeds) {
            problems.add([BONUS.into(), BONUS_LIMIT.into()], Fault::OverLimit { room });
        }
        if let Some(row) = subject.enchantments().iter().position(|held| held.same_type(&new)) {
            let ability = (design.goal == Goal::Ability).then(|| ABILITY.into());
            let fields = [GOAL.into(), ENCHANTMENTS.row(row).join(STAT)].into_iter().chain(ability);
            let Self { subject, design, casters, .. } = self.clone();
            let held = subject.has[row].clone();
            problems.add(fields, Fault::Stacks { held, subject, design, casters });
        }
        if subject.enchantments().len() >= ENCHANTMENTS.bounds.0 {
            problems.add([ENCHANTED.into()], Fault::TooManyEnchantments);
        }
        problems
    }

    /// The rules that the DM set aside, unless one stands broken.
    pub(in crate::pattern) fn check_rules(
        &self,
        stock: Stock<Asset>,
    ) -> Result<Vec<Fault>, Problems<Fault>> {
        let mut problems = self.design_problems();
        problems.extend(checks::enchanters(&self.casters, &self.subject, stock));
        checks::waive(problems, self.waived)
    }
}

impl Bounded for Enchanting {
    fn check(&self, check: &mut Check) {
        self.subject.check(check);
        self.design.check(check);
        self.casters.check(check);
    }
}

impl base::Plan for Enchanting {
    type House = House;
    type Asset = Asset;
    type Answer = EnchantingAnswer;
    type Fault = Fault;

    fn read(&mut self, _: &House, picks: &mut Picks<Asset>) {
        self.subject.read(picks);
        self.casters.read(picks);
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<EnchantingAnswer, Problems<Fault>> {
        let waived = self.check_rules(given.stock)?;
        let (attempt, preps) = (self.casters.attempt(self.bcr()), self.design.preps());
        Ok(EnchantingAnswer {
            bcr: self.bcr(),
            bcr_a_plus: self.design.bcr_a_plus(),
            expected_preps: attempt.expected_attempts().map(|mean| mean * f64::from(preps)),
            attempt,
            preps,
            cap: self.casters.lead.cap(),
            ladder: self.ladder(),
            waived,
        })
    }
}
