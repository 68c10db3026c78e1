//! An item's fields, and those of its stages.

use super::wanted;
use crate::base::Pick;
use crate::gurps::rapid::fields::{
    DEADLINE, DROP_HAND_PLAN, GOAL, HURRY, MATERIALS_FIRST, METHOD, PLAN_BY_HAND, STAGES, TEAM,
    WANTED,
};
use crate::gurps::rapid::{ItemPlan, Stage, Team};
use crate::gurps::{Asset, House, Item};
use crate::present::Form;
use crate::present::form::ListChange;
use crate::present::gurps::rapid::{object, workshop};

pub fn fields(plan: &mut ItemPlan, form: &mut Form, house: &House) {
    if form.is_editing() {
        plan.pinned.clear();
    }
    let (before, by_hand) = (plan.wanted.clone(), plan.is_by_hand());
    form.section("item", "The item", |form| item_fields(plan, form));
    if by_hand && plan.wanted != before {
        plan.mend_stages();
    }
    if let Some(ListChange::Removed(row)) = workshop::fields(&mut plan.workshop, form, &house.rapid)
    {
        plan.after_removing_crew(row);
    }
    form.section("by_hand", "By hand", |form| hand_fields(plan, form));
    form.fold("old", "Old enchantments and materials", |form| {
        object::energy_field(&mut plan.object, form);
        form.tick(MATERIALS_FIRST, "Buy all materials at the start", &mut plan.materials_first)
            .hint("As the source's price list does. Buying late risks less.");
    });
}

fn item_fields(plan: &mut ItemPlan, form: &mut Form) {
    let before = Pick::id(&plan.object.item);
    object::price_fields(&mut plan.object, form);
    let picked = Pick::id(&plan.object.item);
    let item = form.stock::<Asset>().get::<Item>(picked);
    if let Some(item) = item.filter(|_| picked != before) {
        plan.wanted.iter_mut().for_each(|wanted| wanted.aim_above(item));
    }
    form.optional(DEADLINE, "Deadline", &mut plan.deadline).hint("Work days. May be blank.");
    object::resale_field(&mut plan.flawed_sell, form);
    let change = form.list(WANTED, "Enchantment", &mut plan.wanted, |form, it| {
        wanted::fields(it, form, item);
    });
    if let Some(ListChange::Removed(row)) = change {
        plan.after_removing_wanted(row);
    }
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
    let change = form.ordered_list(STAGES, "Stage", 1, &mut plan.stages, |form, stage| {
        let mut chosen =
            goals.iter().position(|goal| goal.has_goal_of(stage)).unwrap_or(goals.len());
        form.select(GOAL, "", &mut chosen, titles.clone());
        if let Some(&goal) = goals.get(chosen) {
            *stage = Stage { way: stage.way, ..goal };
        }
        way_fields(stage, form, &teams);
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
    if stage.way.method.interval().is_some() {
        let mut chosen = teams.iter().position(|&team| team == stage.way.team).unwrap_or(0);
        if form
            .select(TEAM, "Crew", &mut chosen, teams.iter().map(Team::to_string).collect())
            .edited
        {
            stage.set_team(teams[chosen]);
        }
        form.whole(HURRY, "Hurry", &mut stage.way.hurry);
    }
}
