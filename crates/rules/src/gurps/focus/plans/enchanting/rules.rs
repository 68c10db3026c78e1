//! What an enchantment through a focus must satisfy.

use super::plan::{Enchanting, Source};
use crate::base::{Cause, Key, Problem, Problems};
use crate::gurps::fields::{BEAST_RATE, CAPACITY, PRICELESS, SKILL};
use crate::gurps::focus::fault::Fault;
use crate::gurps::focus::fields::{
    ENCHANTER, ENERGY, ITEM, PACE, RELATED, SOURCE, SPELL, SUITABLE,
};
use crate::gurps::house::FocusRules;
use crate::gurps::outcome::NEEDED_SKILL;
use crate::gurps::stock::{Item, Refusal};

/// A rule that the GM can set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waivable {
    Fit,
    Suitability,
    Skill,
    Spell,
}

fn problem(fields: Vec<Key>, fault: Fault) -> Problem<Fault> {
    Problem { fields, cause: Cause::Rule(fault) }
}

impl Enchanting {
    /// Every problem, or else the rules that the GM has waived.
    pub(super) fn judge(
        &self,
        rules: &FocusRules,
        item: Option<&Item>,
    ) -> Result<Vec<Waivable>, Problems<Fault>> {
        let (mut problems, mut waived) = (Problems::default(), Vec::new());
        for (rule, broken) in [
            (Waivable::Fit, self.shortfall(rules)),
            (Waivable::Suitability, self.mismatch()),
            (Waivable::Skill, self.low_skill()),
            (Waivable::Spell, self.unknown_spell()),
        ] {
            if self.waived {
                waived.extend(broken.map(|_| rule));
            } else {
                problems.extend(broken);
            }
        }
        if self.pace == 0 {
            problems.add([PACE.into()], Fault::NeverEnds);
        }
        problems.extend(self.not_for_sale(rules));
        problems.extend(item.and_then(|item| item.admits(&self.spell).err()).map(Self::refused));
        problems.into_result().map(|()| waived)
    }

    fn shortfall(&self, rules: &FocusRules) -> Option<Problem<Fault>> {
        let focus = &self.owned()?.focus;
        let (energy, holds) = (i64::from(self.energy), focus.holds(self.related));
        if energy <= holds {
            return None;
        }
        let advantage = (energy <= focus.holds(true)).then(|| focus.advantage.clone());
        let mut fields = vec![ENERGY.into(), CAPACITY.into()];
        fields.extend(advantage.is_some().then(|| RELATED.into()));
        let (short, price) = (energy - holds, rules.material_for(energy));
        Some(problem(fields, Fault::TooSmall { holds, short, advantage, price }))
    }

    fn mismatch(&self) -> Option<Problem<Fault>> {
        let broken = self.owned().is_some() && !self.suitable;
        broken.then(|| problem(vec![SUITABLE.into()], Fault::Unsuitable))
    }

    pub(crate) fn low_skill(&self) -> Option<Problem<Fault>> {
        let enchanter = self.enchanter.as_ref().map(|pick| pick.name.clone());
        let mut fields = vec![SKILL.into()];
        fields.extend(enchanter.is_some().then(|| ENCHANTER.into()));
        (self.skill < NEEDED_SKILL).then(|| problem(fields, Fault::LowSkill { enchanter }))
    }

    pub(crate) fn unknown_spell(&self) -> Option<Problem<Fault>> {
        let enchanter = self.enchanter.as_ref().filter(|_| self.spell_unknown)?.name.clone();
        let fault = Fault::UnknownSpell { enchanter, spell: self.spell.clone() };
        Some(problem(vec![SPELL.into(), ENCHANTER.into()], fault))
    }

    fn not_for_sale(&self, rules: &FocusRules) -> Option<Problem<Fault>> {
        let (setting, fault) = match self.source {
            Source::Material | Source::Part if rules.priceless => {
                (PRICELESS.into(), Fault::Priceless)
            }
            Source::Part if rules.beast.is_none() => (BEAST_RATE.into(), Fault::PartsUnpriced),
            _ => return None,
        };
        Some(problem(vec![SOURCE.into(), setting], fault))
    }

    pub(crate) fn refused(refusal: Refusal) -> Problem<Fault> {
        let mut fields = vec![ITEM.into()];
        fields.extend(matches!(refusal, Refusal::AlreadyHas { .. }).then(|| SPELL.into()));
        problem(fields, Fault::Item(refusal))
    }
}
