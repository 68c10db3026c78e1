//! A crew's fields.

use crate::base::Holding;
use crate::gurps::rapid::fields::{
    APPRENTICE, ASSISTANT_COUNT, ASSISTANTS, ENCHANTER, HURRY, NAME, SKILL, TEACHING, WAGE, WAIVED,
    WEAKER,
};
use crate::gurps::rapid::{Crew, Mage};
use crate::gurps::{Asset, Enchanter, RapidRules};
use crate::present::Form;
use crate::present::gurps::stock::enchanter::WAGE_HINT;

pub const SKILL_HINT: &str = "The lower of Enchant and the spell.";

/// Who it is and how skilled.
pub fn skill_fields(mage: &mut Mage, form: &mut Form, hint: &'static str) {
    form.pick(ENCHANTER, "Enchanter", &mut mage.enchanter, Holding::<Asset>::is::<Enchanter>);
    form.locked(mage.enchanter.is_some(), |form| {
        if form.whole(SKILL, "Skill", &mut mage.skill).hint(hint).edited {
            mage.weaker.clear();
        }
    });
    for (row, spell) in mage.weaker.iter().enumerate() {
        form.remark(WEAKER.row(row), &format!("Casts {} at {}.", spell.name, spell.skill));
    }
}

pub fn wage_field(mage: &mut Mage, form: &mut Form, hint: &'static str) {
    form.locked(mage.enchanter.is_some(), |form| {
        form.optional_money(WAGE, "Wage", &mut mage.wage).hint(hint);
    });
}

fn name_field(mage: &mut Mage, form: &mut Form, label: &str) {
    form.locked(mage.enchanter.is_some(), |form| {
        form.text(NAME, label, &mut mage.name);
    });
}

pub fn size_fields(crew: &mut Crew, form: &mut Form, rules: &RapidRules) {
    let mut count = crew.assistants.len() as i32;
    let field = form.whole(ASSISTANT_COUNT, "Assistants", &mut count);
    if field.hint("Each is +60% rate and −1 skill.").edited {
        crew.set_assistants(count as usize);
    }
    if crew.may_choose_to_teach(rules) {
        form.tick(TEACHING, "Teaching", &mut crew.teaching)
            .hint("The master teaches, at −1 skill.");
    }
}

/// The master's name and wage, and each assistant.
pub fn member_fields(crew: &mut Crew, form: &mut Form) {
    name_field(&mut crew.master, form, "Master's name");
    wage_field(&mut crew.master, form, WAGE_HINT);
    for (row, mage) in crew.assistants.iter_mut().enumerate() {
        form.row(ASSISTANTS.row(row), &format!("Assistant {}", row + 1), |form| {
            let hint = "What one point in the spell would give. An apprentice is 2 lower.";
            skill_fields(mage, form, if mage.apprentice { hint } else { "" });
            form.whole(HURRY, "Hurry", &mut mage.hurry);
            name_field(mage, form, "Name");
            wage_field(mage, form, "");
            form.tick(APPRENTICE, "Apprentice", &mut mage.apprentice);
        });
    }
}

pub fn waiver_field(waived: &mut bool, form: &mut Form) {
    form.tick(WAIVED, "Waive broken rules", waived)
        .hint("The GM's call. The odds shown are still the true ones.");
}
