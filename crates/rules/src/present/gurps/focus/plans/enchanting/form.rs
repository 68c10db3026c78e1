//! An enchantment's fields.

use crate::base::Holding;
use crate::gurps::fields::{OBJECT_PRICE, SKILL};
use crate::gurps::focus::{Chosen, Enchanting, fields};
use crate::gurps::{Asset, Enchanter, FocusRules, Subject, catalogue};
use crate::present::Form;
use crate::present::gurps::focus::plans::chosen;
use crate::present::gurps::stock::focus::tags_field;
use crate::present::gurps::stock::listing::{keep_button, levels_text, spell_field};
use crate::present::units::whole;

pub fn form(plan: &mut Enchanting, rules: &FocusRules, form: &mut Form) {
    form.section("spell", "The spell", |form| spell(plan, form));
    form.section("focus", "The focus", |form| focus(plan, rules, form));
    form.extras("work", "The enchanter and the object", |form| work(plan, form));
    form.extras("affinities", "What suits the spell", |form| {
        let hint = "Matched against a focus's own, such as “fire”.";
        tags_field(form, fields::THEME, "Spell affinities", &mut plan.theme, hint);
    });
    form.fold("gm", "GM's say", |form| {
        form.tick(fields::WAIVED, "GM waives broken rules", &mut plan.waived);
    });
}

fn spell(plan: &mut Enchanting, form: &mut Form) {
    let (mut name, hint) = (plan.spell.clone(), "Optional. A listed one fills in its energy.");
    if spell_field(form, fields::SPELL, "Enchantment", &mut name, Subject::default(), hint) {
        plan.name_spell(&name, form.stock());
    }
    plan.spell = name;
    let energy = form.whole(fields::ENERGY, "Energy", &mut plan.energy);
    plan.energy_typed |= energy.hint("The spell's cost to enchant.").edited;
    form.whole(fields::PACE, "Energy per day", &mut plan.pace)
        .hint("What the enchanter can spend.");
    listing(plan, form);
    if plan.energy_typed {
        keep_button(form, &plan.spell, plan.energy, None);
    }
}

/// What the catalogue says of the spell, where that is more than the energy shows.
fn listing(plan: &mut Enchanting, form: &mut Form) {
    let Some(found) = catalogue::find(&plan.spell, form.stock()) else { return };
    let levels = levels_text(&found.listing);
    match found.energy() {
        None if !found.listing.per.is_level() => {
            form.remark("levels", &format!("It takes {levels}. Type the total."))
        }
        None => {
            form.remark("levels", &format!("No such level is listed: type its energy. {levels}."))
        }
        Some(_) if found.listing.energies.len() > 1 => form.remark("levels", &format!("{levels}.")),
        Some(_) => {}
    }
    if let Some(listed) = found.energy().filter(|&listed| listed != plan.energy)
        && form.button(fields::LISTED_ENERGY, &format!("Use the listed {}", whole(listed)))
    {
        plan.use_listed_energy(form.stock());
    }
}

fn focus(plan: &mut Enchanting, rules: &FocusRules, form: &mut Form) {
    form.choice(fields::SOURCE, "Focus source", &mut plan.source);
    if let Some(best) = plan.smallest_fit(rules, form.stock()) {
        let (name, holds) = (&best.holding.name, whole(best.holds));
        let text = format!("The smallest in stock that fits is {name}, at {holds} energy.");
        form.remark("best_in_stock", &text);
        if form.button(fields::SMALLEST_FIT, "Use the smallest fit")
            && let Some(chosen) = Chosen::of(best.holding, rules)
        {
            plan.use_focus(chosen);
        }
    }
    if plan.owned().is_none() {
        return;
    }
    let stock = plan.candidates(rules, form.stock()).into_iter().map(|it| it.holding).collect();
    if chosen::fields(&mut plan.owned, stock, rules, form) {
        plan.use_focus(plan.owned.clone());
    }
    form.tick(fields::SUITABLE, "Focus is suitable", &mut plan.suitable)
        .hint("The GM agrees that it goes with the spell.");
    if plan.owned.focus.bonus > 0 {
        form.tick(fields::RELATED, "Advantage applies", &mut plan.related)
            .hint("The spell is related to the advantage.");
    }
    chosen::folded_fields(&mut plan.owned, form);
}

fn work(plan: &mut Enchanting, form: &mut Form) {
    let is_enchanter = Holding::<Asset>::is::<Enchanter>;
    form.pick(fields::ENCHANTER, "Enchanter", &mut plan.enchanter, is_enchanter);
    let is_usable = |holding: &Holding<Asset>| holding.asset.is_usable_item();
    form.pick(fields::ITEM, "Item from stock", &mut plan.item, is_usable);
    form.locked(plan.enchanter.is_some(), |form| {
        form.whole(SKILL, "Skill", &mut plan.skill).hint("The lower of Enchant and the spell.");
    });
    form.locked(plan.item.is_some(), |form| {
        form.money(OBJECT_PRICE, "Object price", &mut plan.price)
            .hint("Dollars, without the focus. An item in stock is not bought again.");
    });
}
