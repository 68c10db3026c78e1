//! An item's fields, and those of its stages.

use super::wanted;
use crate::base::{Holding, Pick};
use crate::gurps::rapid::fields::{
    DEADLINE, DROP_HAND_PLAN, FAVOURITES, GOAL, HURRY, LEAD, LOW_MANA, MATERIALS_FIRST, METHOD,
    OURSELVES, PLAN_BY_HAND, STAGES, TEAM, USUAL_OBJECTS, WANTED,
};
use crate::gurps::rapid::{ItemPlan, Object, Stage, Team, Wanted};
use crate::gurps::spell::without_variant;
use crate::gurps::{Asset, Enchanter, House, Item, catalogue};
use crate::present::Form;
use crate::present::form::ListChange;
use crate::present::gurps::catalogue::{kind_field, suit_share_field, weight_field};
use crate::present::gurps::rapid::{object, workshop};
use crate::present::units::capitalised;

/// A longer hand plan shows each stage as one line, until it is opened.
const MOST_OPEN_STAGES: usize = 12;

pub fn fields(plan: &mut ItemPlan, form: &mut Form, house: &House) {
    if form.is_editing() {
        plan.unpin();
    }
    let (before, by_hand) = (plan.wanted.clone(), plan.is_by_hand());
    form.section("object", "The object", |form| object_fields(plan, form));
    form.section("enchantments", "Enchantments", |form| enchantment_fields(plan, form));
    if by_hand && plan.wanted != before {
        plan.mend_stages();
    }
    form.extras("terms", "Deadline and terms", |form| terms_fields(plan, form));
    if let Some(ListChange::Removed(row)) = workshop::fields(&mut plan.workshop, form, &house.rapid)
    {
        plan.after_removing_crew(row);
    }
    form.section("by_hand", "By hand", |form| hand_fields(plan, form));
    form.fold("old", "Weight, old enchantments and materials", |form| {
        if !plan.wanted.iter().any(Wanted::goes_by_weight) {
            form.locked(plan.object.item.is_some(), |form| {
                weight_field(&mut plan.object.weight, form)
            });
        }
        object::energy_field(&mut plan.object, form);
        form.tick(MATERIALS_FIRST, "Buy all materials at the start", &mut plan.materials_first)
            .hint("As the source's price list does. Buying late risks less.");
    });
}

fn object_fields(plan: &mut ItemPlan, form: &mut Form) {
    let (before, object) = (Pick::id(&plan.object.item), &mut plan.object);
    form.chips(USUAL_OBJECTS, "Usual objects", |form| {
        for (row, usual) in Object::usual().iter().enumerate().filter(|_| before.is_none()) {
            let label = capitalised(&usual.name);
            if form.chip(USUAL_OBJECTS.row(row), &label, object.is_like(usual)) {
                object.replace_with(usual);
            }
        }
    });
    object::name_fields(object, form, "");
    let picked = Pick::id(&object.item);
    form.locked(picked.is_some(), |form| kind_field(&mut object.kind, form));
    object::price_field(object, form, "");
    form.locked(picked.is_some(), |form| {
        if plan.wanted.iter().any(Wanted::goes_by_weight) {
            weight_field(&mut object.weight, form);
        }
        if object.kind.has_suit_share() && plan.wanted.iter().any(Wanted::goes_by_suit) {
            suit_share_field(&mut object.suit_share, form);
        }
    });
    if let Some(item) = form.stock::<Asset>().get::<Item>(picked).filter(|_| picked != before) {
        plan.wanted.iter_mut().for_each(|wanted| wanted.aim_above(item));
    } else if picked != before {
        plan.wanted.iter_mut().for_each(|wanted| wanted.begun = None);
    }
}

fn enchantment_fields(plan: &mut ItemPlan, form: &mut Form) {
    let (stock, subject) = (form.stock::<Asset>(), plan.object.subject());
    form.chips(FAVOURITES, "Usual enchantments", |form| {
        for (place, entry) in catalogue::favourites(subject.kind, stock).iter().enumerate() {
            // "Invisibility (cast)" is the only Invisibility that there is.
            let short = without_variant(&entry.name);
            let is_enough = catalogue::built_in(short).is_some_and(|it| it.name == entry.name);
            let row = plan.row_of(&entry.name);
            if form.chip(
                FAVOURITES.row(place),
                if is_enough { short } else { &entry.name },
                row.is_some(),
            ) {
                match row {
                    Some(row) => {
                        form.remove_row(WANTED, &mut plan.wanted, row);
                        plan.after_removing_wanted(row);
                    }
                    None => plan.add(entry, stock),
                }
            }
        }
    });
    let item = stock.get::<Item>(Pick::id(&plan.object.item));
    let change = form.list(WANTED, "Enchantment", &mut plan.wanted, |form, it| {
        wanted::fields(it, form, subject, item);
    });
    if let Some(ListChange::Removed(row)) = change {
        plan.after_removing_wanted(row);
    }
}

fn terms_fields(plan: &mut ItemPlan, form: &mut Form) {
    form.optional(DEADLINE, "Deadline", &mut plan.deadline).hint("Work days. May be blank.");
    object::resale_field(&mut plan.flawed_sell, form);
    form.tick(LOW_MANA, "Must work in low mana", &mut plan.low_mana).hint("That takes Power 20.");
    if plan.ourselves || form.stock::<Asset>().all::<Enchanter>().next().is_some() {
        form.tick(OURSELVES, "Make it ourselves", &mut plan.ourselves)
            .hint("Save, share and start the plan of the roster's enchanters.");
    }
    form.pick(LEAD, "Led by", &mut plan.lead, Holding::<Asset>::is::<Enchanter>);
}

fn hand_fields(plan: &mut ItemPlan, form: &mut Form) {
    let (goals, teams) = (plan.goals(), plan.workshop.teams());
    if !plan.is_by_hand() {
        if !goals.is_empty() && form.button(PLAN_BY_HAND, "Plan by hand") {
            plan.mend_stages();
        }
        return;
    }
    let title = |goal: &Stage| plan.wanted[goal.wanted].goal(goal.level).to_string();
    let titles: Vec<_> = goals.iter().map(title).collect();
    let fields = |form: &mut Form, stage: &mut Stage| {
        let mut chosen =
            goals.iter().position(|goal| goal.has_goal_of(stage)).unwrap_or(goals.len());
        form.select(GOAL, "", &mut chosen, titles.clone());
        if let Some(&goal) = goals.get(chosen) {
            *stage = Stage { way: stage.way, ..goal };
        }
        if plan.wanted[stage.wanted].is_stone() {
            form.remark(METHOD, "A stone is grown one casting at a time.");
        } else {
            way_fields(stage, form, &teams);
        }
    };
    let summary = |stage: &Stage| match plan.wanted[stage.wanted].is_stone() {
        true => title(stage),
        false => format!("{} · {}", title(stage), stage.way),
    };
    let is_long = plan.stages.len() > MOST_OPEN_STAGES;
    let change = form.ordered_list(STAGES, "Stage", 1, &mut plan.stages, |form, stage| {
        if is_long {
            form.summed_up(&summary(stage), |form| fields(form, stage));
        } else {
            fields(form, stage);
        }
    });
    match change {
        Some(ListChange::Added) => {
            plan.stages.pop();
            plan.add_stage();
        }
        Some(ListChange::Raised(row)) => plan.after_raising_stage(row),
        _ => {}
    }
    if form.button(DROP_HAND_PLAN, "Drop the hand plan") {
        plan.stages.clear();
    }
}

fn way_fields(stage: &mut Stage, form: &mut Form, teams: &[Team]) {
    form.choice(METHOD, "Method", &mut stage.way.method);
    let is_rapid = stage.way.method.interval().is_some();
    if is_rapid || matches!(stage.way.team, Team::Own(_)) {
        let mut chosen = teams.iter().position(|&team| team == stage.way.team).unwrap_or(0);
        if form
            .select(TEAM, "Crew", &mut chosen, teams.iter().map(Team::to_string).collect())
            .edited
        {
            stage.set_team(teams[chosen]);
        }
    }
    if is_rapid {
        form.whole(HURRY, "Hurry", &mut stage.way.hurry);
    }
}
