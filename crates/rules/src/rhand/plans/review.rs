//! Holds a plan to the rules of enchanting.

use super::enchanter::Enchanter;
use crate::base::{Key, Problems};
use crate::rhand::ability::Ability;
use crate::rhand::enchantment::Enchantment;
use crate::rhand::enchantment::augmentation::Augmentation;
use crate::rhand::enchantment::object::Material;
use crate::rhand::enchantment::spellform::{Spellform, Usage};
use crate::rhand::fault::{Fault, Fix, Rule};
use crate::rhand::fields::{
    DURATION, ENCHANTMENTS, INF_STACK, LP, MATERIAL, MF, MGSL, ORCA, REDUCTION, SEVERAL, SPELL,
    SUBJECT, TARGET, USAGE, WORST_CASE,
};
use crate::rhand::house::House;

/// Gathers the rules that a plan breaks, and those that the GM has waived.
pub struct Review<'a> {
    enchanter: &'a Enchanter,
    /// The row of an order that is being looked at.
    row: Option<usize>,
    problems: Problems<Fault>,
    waived: Vec<Rule>,
}

impl<'a> Review<'a> {
    /// Begins with the rules on who may enchant.
    pub fn new(enchanter: &'a Enchanter, house: &House) -> Self {
        let (problems, waived) = Default::default();
        let mut review = Self { enchanter, row: None, problems, waived };
        let least = house.least_mgsl(enchanter.orca);
        if enchanter.mgsl < 1 {
            review.broken(Rule::NoSkill { least }, &[MGSL.id], vec![Fix::Mgsl(least)]);
        } else if enchanter.mgsl < least {
            let fixes = vec![Fix::Mgsl(least), Fix::LeaveOrca];
            review.broken(Rule::BelowOrcaLevel { least }, &[MGSL.id, ORCA.id], fixes);
        }
        review
    }

    /// Gives the waived rules, unless others are broken.
    pub fn finish(self) -> Result<Vec<Rule>, Problems<Fault>> {
        self.problems.into_result().map(|()| self.waived)
    }

    pub fn order(mut self, work: &[Enchantment]) -> Self {
        if work.is_empty() {
            self.broken(Rule::EmptyOrder, &[], vec![Fix::AddEnchantment]);
        }
        for (row, enchantment) in work.iter().enumerate() {
            self.row = Some(row);
            self = self.enchantment(enchantment);
            if let Some(subject) = enchantment.augments()
                && work.iter().filter(|other| other.augments() == Some(subject)).count() > 1
            {
                self.broken(Rule::SecondDevice(subject), &[SUBJECT.id], Vec::new());
            }
        }
        self
    }

    pub fn enchantment(mut self, enchantment: &Enchantment) -> Self {
        match enchantment {
            Enchantment::Spellform(spellform) => self.spellform(spellform),
            Enchantment::Augmentation(device) => self.augmentation(device),
            Enchantment::Special(_) => {}
        }
        let rule = match enchantment.object().material {
            Material::Living => Rule::LivingObject,
            Material::Other if enchantment.ability().is_some_and(Ability::is_sentry) => {
                Rule::SentryMaterial
            }
            _ => return self,
        };
        self.broken(rule, &[MATERIAL.id], vec![Fix::Metal]);
        self
    }

    fn spellform(&mut self, spellform: &Spellform) {
        let spell = &spellform.spell;
        if !spell.subject.is_elemental() && !spell.is_crowd_spell() {
            self.broken(Rule::NotElemental, &[SUBJECT.id], Vec::new());
        }
        if spell.full_mf() == 0 {
            self.broken(Rule::NoForce, &[MF.id], Vec::new());
        }
        self.capability(spellform);
        if spellform.usage == Usage::Always {
            self.always_on(spellform);
        }
        if spellform.reaches_several() && !spell.is_crowd_spell() {
            self.broken(Rule::SeveralTargets, &[SEVERAL.id, SPELL.id], vec![Fix::SingleTarget]);
        }
    }

    fn capability(&mut self, spellform: &Spellform) {
        let Spellform { spell, lp, known, .. } = spellform;
        let mf = spell.full_mf();
        if mf <= (*lp).into() {
            return;
        }
        let mut fields = vec![MF.id, LP.id];
        let cheaper = match &spell.variable {
            None => (*lp > 0).then_some(Fix::Mf(*lp)),
            Some(cost) => {
                fields.push(WORST_CASE.id);
                let score = cost.reach((lp - spell.mf).into());
                (score > 0).then_some(Fix::WorstCase(score as i32))
            }
        };
        let trained = (mf <= LP.bounds.max.into()).then_some(Fix::Lp(mf as i32));
        let is_read = *known && self.enchanter.mage.is_some();
        let fixes = cheaper.filter(|_| !is_read).into_iter().chain(trained).collect();
        self.broken(Rule::BeyondLp { mf, lp: *lp }, &fields, fixes);
    }

    fn always_on(&mut self, spellform: &Spellform) {
        let mut ban = |rule, field| self.broken(rule, &[USAGE.id, field], vec![Fix::ThreeADay]);
        if spellform.rate().is_none() {
            ban(Rule::AlwaysOnOthers, TARGET.id);
        }
        if spellform.factor().is_none() {
            ban(Rule::AlwaysOnDuration(spellform.spell.duration), DURATION.id);
        }
        if spellform.stacks_for_ever() {
            ban(Rule::AlwaysOnStack, INF_STACK.id);
        }
    }

    fn augmentation(&mut self, device: &Augmentation) {
        let (cap, lp_needed) = (device.cap(), device.reduction * Augmentation::LP_PER_MF);
        if device.reduction > cap {
            let smaller = (cap > 0).then_some(Fix::Reduction(cap));
            let fixes = smaller.into_iter().chain([Fix::Lp(lp_needed)]).collect();
            let rule = Rule::ReductionTooLarge { lp: device.lp, cap, lp_needed };
            self.broken(rule, &[REDUCTION.id, LP.id], fixes);
        }
    }

    fn broken(&mut self, rule: Rule, fields: &[&'static str], mut fixes: Vec<Fix>) {
        if rule.is_waivable() {
            if self.enchanter.waive {
                return self.waived.push(rule);
            }
            fixes.push(Fix::Waive);
        }
        if self.enchanter.mage.is_some() {
            // These are read from the roster, so no change to the plan can set them.
            fixes.retain(|fix| !matches!(fix, Fix::Mgsl(_) | Fix::LeaveOrca | Fix::Lp(_)));
        }
        let scope = self.row.map_or_else(Key::default, |row| ENCHANTMENTS.row(row));
        let fields = fields.iter().map(|&field| scope.join(field));
        self.problems.add(fields, Fault::Broken { rule, row: self.row, fixes });
    }
}
