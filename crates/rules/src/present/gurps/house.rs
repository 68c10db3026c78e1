//! The house rules' fields, in groups, so that each plan can show those that apply to it.

use crate::gurps::{Edition, FocusRules, RapidRules, Study, fields};
use crate::present::Form;

const PER_POINT: &str = "Dollars for each point of energy.";

/// Every rule of rapid enchantment.
pub fn rapid(rules: &mut RapidRules, form: &mut Form) {
    half_rate(rules, form);
    hurry(rules, form);
    apprentices(rules, form);
    teaching(rules, form);
    study(rules, form);
    critical(rules, form);
    botch(rules, form);
    standard_prices(rules, form);
}

pub fn half_rate(rules: &mut RapidRules, form: &mut Form) {
    form.tick(fields::HALF_RATE, "Half rate", &mut rules.half_rate)
        .hint("Rapid work goes half as fast.");
}

pub fn hurry(rules: &mut RapidRules, form: &mut Form) {
    let label = "Assistants hurry no more than the master";
    form.tick(fields::CAPPED_HURRY, label, &mut rules.capped_hurry);
    form.choice(fields::LOW_SKILL, "Low-skill enchanting", &mut rules.low_skill)
        .hint("Hurry may go down to −5: slower work, higher skill.");
}

pub fn apprentices(rules: &mut RapidRules, form: &mut Form) {
    form.tick(fields::APPRENTICES, "Apprentices", &mut rules.apprentices)
        .hint("Someone who knows only the spell's prerequisites may assist.");
}

pub fn teaching(rules: &mut RapidRules, form: &mut Form) {
    form.tick(fields::TEACHING_COSTS, "Teaching costs 1 skill", &mut rules.teaching_costs);
}

pub fn study(rules: &mut RapidRules, form: &mut Form) {
    form.choice(fields::STUDY, "Study", &mut rules.study);
    if rules.study == Study::Longer {
        form.optional(fields::EXTRA_HOURS, "Extra hours", &mut rules.extra_hours)
            .hint("For each level above 12. Blank is 50.");
    }
}

pub fn critical(rules: &mut RapidRules, form: &mut Form) {
    form.choice(fields::CRITICAL, "Critical success", &mut rules.critical);
}

pub fn botch(rules: &mut RapidRules, form: &mut Form) {
    form.choice(fields::BOTCH, "A botched item is", &mut rules.botch);
}

pub fn standard_prices(rules: &mut RapidRules, form: &mut Form) {
    quick_price(rules, form);
    if rules.edition == Edition::Own {
        let prices = &mut rules.own_prices;
        form.whole(fields::QUICK_LIMIT, "Quick and Dirty limit", &mut prices.quick_limit)
            .hint("Energy.");
        form.money(fields::SLOW_PRICE, "Slow and Sure price", &mut prices.slow).hint(PER_POINT);
    }
}

pub fn quick_price(rules: &mut RapidRules, form: &mut Form) {
    form.choice(fields::EDITION, "Standard prices", &mut rules.edition)
        .hint("For Quick and Dirty, and Slow and Sure.");
    if rules.edition == Edition::Own {
        form.money(fields::QUICK_PRICE, "Quick and Dirty price", &mut rules.own_prices.quick)
            .hint(PER_POINT);
    }
}

/// Every rule of focus enchantment.
pub fn focus(rules: &mut FocusRules, form: &mut Form) {
    labour_rate(rules, form);
    material_rate(rules, form);
    priceless(rules, form);
    beast_rate(rules, form);
    usual_pace(rules, form);
}

pub fn labour_rate(rules: &mut FocusRules, form: &mut Form) {
    form.money(fields::LABOUR_RATE, "Focus labour rate", &mut rules.labour).hint(PER_POINT);
}

pub fn material_rate(rules: &mut FocusRules, form: &mut Form) {
    form.money(fields::MATERIAL_RATE, "Focus material rate", &mut rules.material)
        .hint("Dollars of gold or gems that hold one point of energy.");
}

pub fn priceless(rules: &mut FocusRules, form: &mut Form) {
    form.tick(fields::PRICELESS, "Foci are priceless", &mut rules.priceless)
        .hint("They must be sought out, and cannot be bought.");
}

pub fn beast_rate(rules: &mut FocusRules, form: &mut Form) {
    if !rules.priceless {
        form.optional_money(fields::BEAST_RATE, "Beast part rate", &mut rules.beast)
            .hint("Dollars for each point of capacity. Blank if nobody trades in them.");
    }
}

pub fn usual_pace(rules: &mut FocusRules, form: &mut Form) {
    form.whole(fields::USUAL_PACE, "Usual focus pace", &mut rules.pace)
        .hint("Energy a day, when focus work is compared with other methods.");
}
