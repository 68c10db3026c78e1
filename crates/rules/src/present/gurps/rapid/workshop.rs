//! A workshop's fields, and the house rules that its methods read.

use super::crew;
use crate::gurps::rapid::fields::{ALONE, CIRCLE, CREWS, FOCUS, QUICK, SLOW, SLOW_MAGES};
use crate::gurps::rapid::{Way, Workshop};
use crate::gurps::{House, NEEDED_SKILL, RapidRules};
use crate::present::Form;
use crate::present::form::ListChange;
use crate::present::gurps::house;
use crate::present::gurps::stock::enchanter::WAGE_HINT;

/// Gives what was done to the list of crews.
pub fn fields(workshop: &mut Workshop, form: &mut Form, rules: &RapidRules) -> Option<ListChange> {
    form.extras("workshop", "Who may do the work", |form| {
        crew::skill_fields(&mut workshop.mage, form, crew::SKILL_HINT);
        let allowed = &mut workshop.allowed;
        form.tick(ALONE, "Rapid alone", &mut allowed.alone)
            .hint("Daily, weekly or monthly, with any hurry that skill allows.");
        form.tick(CIRCLE, "Rapid circle", &mut allowed.circle)
            .hint("A hired master of skill 20 with five assistants.");
        form.tick(QUICK, "Quick and Dirty", &mut allowed.quick)
            .hint("One sitting, for small enchantments only.");
        form.tick(SLOW, "Slow and Sure", &mut allowed.slow).hint("One energy a day for each mage.");
        form.tick(FOCUS, "Focus", &mut allowed.focus)
            .hint("Through a bought focus, such as a gem.");
    });
    let mut change = None;
    form.fold("crews", "Wages, crews and waivers", |form| {
        crew::wage_field(&mut workshop.mage, form, WAGE_HINT);
        form.optional(SLOW_MAGES, "Slow and Sure mages", &mut workshop.slow_mages)
            .hint("Blank is one.");
        change = form.list(CREWS, "Crew", &mut workshop.crews, |form, own| {
            crew::skill_fields(&mut own.master, form, "");
            crew::size_fields(own, form, rules);
            crew::member_fields(own, form);
        });
        crew::waiver_field(&mut workshop.waived, form);
    });
    change
}

/// The rules that decide a rapid crew's skill and speed.
pub fn crew_rules(rules: &mut RapidRules, form: &mut Form) {
    house::half_rate(rules, form);
    house::hurry(rules, form);
    house::apprentices(rules, form);
    house::teaching(rules, form);
}

/// The rules that price the methods with a single roll.
pub fn price_rules(rules: &mut House, form: &mut Form) {
    house::standard_prices(&mut rules.rapid, form);
    house::labour_rate(&mut rules.focus, form);
    house::material_rate(&mut rules.focus, form);
    house::priceless(&mut rules.focus, form);
    house::usual_pace(&mut rules.focus, form);
}

/// A way of working, and whose skill it is if not the workshop's.
pub fn describe(workshop: &Workshop, way: Way, spell: &str) -> String {
    if workshop.hires_for(way, spell) {
        format!("{way}, by a hired mage of skill {NEEDED_SKILL}")
    } else {
        way.to_string()
    }
}
