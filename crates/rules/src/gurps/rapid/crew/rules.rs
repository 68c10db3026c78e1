//! The rules that a crew can break.

use super::members::Crew;
use crate::base::{Key, Pick, Problems};
use crate::gurps::rapid::fault::{Fault, HurryFix};
use crate::gurps::rapid::fields::{
    APPRENTICE, ASSISTANT_COUNT, ASSISTANTS, ENCHANTER, HURRY, LEAST_SKILL, SKILL, TEACHING,
};
use crate::gurps::{LowSkill, NEEDED_SKILL, RapidRules};

/// Where a crew's fields are in a form.
pub(in crate::gurps::rapid) struct CrewFields {
    /// What holds them. `None` for the hired circle, which has none.
    pub scope: Option<Key>,
    /// The master's hurry. `None` where the search chooses it.
    pub hurry: Option<Key>,
}

impl CrewFields {
    fn of(&self, number: usize, field: impl Into<Key>) -> Option<Key> {
        let scope = self.scope.as_ref()?;
        Some(match number.checked_sub(1) {
            None => scope.join(field),
            Some(index) => scope.join(ASSISTANTS.row(index)).join(field),
        })
    }

    fn hurry_of(&self, number: usize) -> Option<Key> {
        if number == 0 { self.hurry.clone() } else { self.of(number, HURRY) }
    }

    fn hurry_fix(&self, number: usize, hurry: i32) -> HurryFix {
        HurryFix { field: self.hurry_of(number), hurry, allow_low_skill: false }
    }
}

impl Crew {
    /// The broken rules that the GM has waived, or all that stands in the way.
    pub(in crate::gurps::rapid) fn check_rules(
        &self,
        rules: &RapidRules,
        waived: bool,
        fields: &CrewFields,
    ) -> Result<Problems<Fault>, Problems<Fault>> {
        let broken = self.broken_rules(rules, fields);
        let (marked, fatal) = if self.speed() <= 0 {
            (Vec::from_iter(fields.hurry_of(0)), Fault::NoProgress)
        } else if self.power(rules) < LEAST_SKILL {
            (self.skill_fields(0, rules, fields), Fault::Unrollable)
        } else if waived || broken.is_empty() {
            return Ok(broken);
        } else {
            return Err(broken);
        };
        let mut problems = if waived { Problems::default() } else { broken };
        problems.add(marked, fatal);
        Err(problems)
    }

    fn broken_rules(&self, rules: &RapidRules, fields: &CrewFields) -> Problems<Fault> {
        let mut broken = Problems::default();
        let mut add = |marked: &[Option<Key>], fault| {
            broken.add(marked.iter().flatten().cloned(), fault);
        };
        let slowed = self.members().any(|mage| mage.hurry < 0);
        let needed = match rules.low_skill {
            LowSkill::Matched if slowed => self.power(rules).max(NEEDED_SKILL),
            _ => NEEDED_SKILL,
        };
        let cap = self.master.hurry.max(0);
        for (number, mage) in self.members().enumerate() {
            if self.final_skill(number, rules) < needed {
                let marked = self.skill_fields(number, rules, fields).into_iter().map(Some);
                add(&Vec::from_iter(marked), self.unskilled(number, needed, rules, fields));
            }
            for spell in mage.unknown.iter().filter(|_| !mage.apprentice).cloned() {
                let fault = Fault::UnknownSpell { who: self.member(number), spell };
                add(&[fields.of(number, ENCHANTER)], fault);
            }
            let hurry = || fields.hurry_of(number);
            if mage.hurry < 0 && rules.low_skill == LowSkill::Off {
                add(&[hurry()], Fault::LowSkillOff);
            } else if mage.hurry < 0 && !self.may_slow(number, rules) {
                let fix = fields.hurry_fix(number, 0);
                add(&[hurry(), fields.of(0, ASSISTANT_COUNT)], Fault::LeaderSlows { fix });
            }
            if number > 0 && rules.capped_hurry && mage.hurry > cap {
                let fix = fields.hurry_fix(number, cap);
                add(&[hurry(), fields.hurry_of(0)], Fault::Outpaces { fix });
            }
            if mage.apprentice && !rules.apprentices {
                add(&[fields.of(number, APPRENTICE)], Fault::ApprenticesOff);
            }
            let id = Pick::id(&mage.enchanter);
            let mut earlier = self.members().take(number);
            if id.is_some()
                && let Some(first) = earlier.position(|other| Pick::id(&other.enchanter) == id)
            {
                let marked = [fields.of(first, ENCHANTER), fields.of(number, ENCHANTER)];
                add(&marked, Fault::InCrewTwice(self.member(number)));
            }
        }
        broken
    }

    fn may_slow(&self, number: usize, rules: &RapidRules) -> bool {
        rules.low_skill != LowSkill::NotLeader || number > 0 || self.assistants.is_empty()
    }

    /// The fields that a member's final skill comes from.
    fn skill_fields(&self, number: usize, rules: &RapidRules, fields: &CrewFields) -> Vec<Key> {
        let (mage, leads) = (self.mage(number), number == 0 && !self.assistants.is_empty());
        let teaches = leads && self.teaching && self.may_choose_to_teach(rules);
        let marked = [
            fields.of(number, SKILL),
            fields.hurry_of(number).filter(|_| mage.hurry != 0),
            fields.of(number, APPRENTICE).filter(|_| mage.apprentice),
            fields.of(0, ASSISTANT_COUNT).filter(|_| leads),
            fields.of(0, TEACHING).filter(|_| teaches),
        ];
        marked.into_iter().flatten().collect()
    }

    fn unskilled(
        &self,
        number: usize,
        needed: i32,
        rules: &RapidRules,
        fields: &CrewFields,
    ) -> Fault {
        let (mage, skill) = (self.mage(number), self.final_skill(number, rules));
        let hurry = mage.hurry - (needed - skill);
        // At the very slowest a lone mage makes no progress.
        let slowest = HURRY.bounds.min + i32::from(self.assistants.is_empty());
        let possible = hurry >= 0 || hurry >= slowest && self.may_slow(number, rules);
        let allow_low_skill = hurry < 0 && rules.low_skill == LowSkill::Off;
        let fix = HurryFix { allow_low_skill, ..fields.hurry_fix(number, hurry) };
        let fix = (possible && (fix.field.is_some() || allow_low_skill)).then_some(fix);
        let enough = mage.skill + needed - skill;
        Fault::Unskilled { who: self.member(number), skill, needed, enough, fix }
    }
}
