//! A crew's fields.

use super::faults::{SLOWEST, WAIVE};
use super::{Crew, Mage};
use crate::gurps::rapid::{Enchanter, NEEDED_SKILL};
use crate::kit::{Form, Holding};

const MOST_ASSISTANTS: i32 = 30;

impl Mage {
    pub(crate) fn hire(&mut self, holding: &Holding, enchanter: &Enchanter) {
        self.name.clone_from(&holding.name);
        (self.skill, self.wage, self.link) = (enchanter.enchant, enchanter.wage, Some(holding.id));
    }

    /// Who it is and how skilled. `spells` are the ones that the plan casts.
    pub(crate) fn skill_inputs(&mut self, form: &mut Form, spells: &[&str], hint: &'static str) {
        if let Some(holding) = form.pick("Enchanter", &mut self.link, &|it| it.is::<Enchanter>())
            && let Some(enchanter) = holding.get::<Enchanter>()
        {
            self.hire(holding, enchanter);
        }
        let skill = form.whole("Skill", &mut self.skill, 1..=Enchanter::HIGHEST_SKILL).hint(hint);
        if skill.edited {
            self.weaker.clear();
        }
        let linked = form.holdings().iter().find(|holding| Some(holding.id) == self.link);
        if form.editing()
            && let Some(enchanter) = linked.and_then(|it| it.get::<Enchanter>())
        {
            self.weaker.clone_from(&enchanter.spells);
            self.weaker.retain(|known| {
                let cast = spells.iter().any(|spell| spell.eq_ignore_ascii_case(&known.name));
                cast && known.skill < self.skill && self.skill == enchanter.enchant
            });
        }
        for spell in self.weaker.iter().take(20) {
            form.remark(&format!("Casts {} at {}.", spell.name, spell.skill));
        }
    }

    pub(crate) fn hurry_input(form: &mut Form, hurry: &mut i32, hint: &'static str) {
        form.whole("Hurry", hurry, SLOWEST..=Enchanter::HIGHEST_SKILL - NEEDED_SKILL).hint(hint);
    }

    pub(crate) fn wage_input(&mut self, form: &mut Form, hint: &'static str) {
        form.optional_money("Wage", &mut self.wage).hint(hint);
    }
}

impl Crew {
    pub(crate) const SKILL_HINT: &str = "The lower of Enchant and the spell.";
    pub(crate) const WAGE_HINT: &str =
        "For a work day. Blank is the going rate; 0 is a player's own work.";

    pub(crate) fn size_inputs(&mut self, form: &mut Form) {
        let mut count = self.assistants.len() as i32;
        let field = form.whole("Assistants", &mut count, 0..=MOST_ASSISTANTS);
        if field.hint("Each is +60% rate and −1 skill.").edited {
            self.assistants.resize(count as usize, Mage::default());
        }
        if form.house().rapid.teaching_costs && count > 0 && !self.has_apprentice() {
            form.tick("Teaching", &mut self.teaching).hint("The master teaches, at −1 skill.");
        }
    }

    /// The master's name and wage, and each assistant.
    pub(crate) fn member_inputs(&mut self, form: &mut Form, spells: &[&str]) {
        form.name("Master's name", &mut self.master.name);
        self.master.wage_input(form, Self::WAGE_HINT);
        for (number, mage) in (1..=MOST_ASSISTANTS).zip(&mut self.assistants) {
            form.row(&format!("Assistant {number}"), &mut |form| {
                let hint = "What one point in the spell would give. An apprentice is 2 lower.";
                mage.skill_inputs(form, spells, if mage.apprentice { hint } else { "" });
                Mage::hurry_input(form, &mut mage.hurry, "");
                form.name("Name", &mut mage.name);
                mage.wage_input(form, "");
                form.tick("Apprentice", &mut mage.apprentice);
            });
        }
    }

    pub(crate) fn waiver_input(form: &mut Form, waived: &mut bool) {
        form.tick(WAIVE, waived).hint("The GM's call. The odds shown are still the true ones.");
    }
}
