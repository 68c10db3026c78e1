//! An item's quote: the plan that is followed, and its rival.

use super::{answers, frontier};
use crate::base::{IMPRACTICAL, Money};
use crate::gurps::rapid::fields::BEST_PRICE;
use crate::gurps::rapid::optimiser::MOST_STEPS;
use crate::gurps::rapid::{
    Costed, Estimate, Gain, ItemAnswer, ItemPlan, Searched, Stage, Task, TaskEstimate, Team, Way,
};
use crate::gurps::{Asset, RapidRules};
use crate::present::gurps::rapid::estimate::{self, brief};
use crate::present::gurps::rapid::working::{factor, rough_factor};
use crate::present::gurps::rapid::{odds, workshop};
use crate::present::units::{count, price, whole};
use crate::present::{Action, Block, Origin, Quote, Strip, StripStage, Table, Tone, Value};

/// The most stages that a summary spells out.
const MOST_SUMMARISED: usize = 16;

pub fn quote(plan: &ItemPlan, answer: &ItemAnswer, rules: &RapidRules) -> Quote {
    let (mut quote, followed) = (Quote::default(), answer.followed());
    let hand_price = Value::price(answer.hand.estimate.price);
    match answer.searched {
        Searched::NothingToDo => {
            quote.figure(BEST_PRICE, "Best price", hand_price, "the object as it is");
            answers::figures(plan, answer, &mut quote);
            let text = if plan.wanted.is_empty() {
                "Add an enchantment, and the best way to make it shows here."
            } else {
                "The item has all of these already. Raise a level, or add another enchantment."
            };
            quote.notice(Tone::Plain, text);
            return quote;
        }
        Searched::Running if !plan.is_by_hand() && answer.best.is_none() => {
            let note = "as listed, while the best is found";
            quote.figure("listed_price", "Listed price", hand_price, note);
            answers::figures(plan, answer, &mut quote);
            return quote;
        }
        _ => {}
    }
    figures(plan, answer, &mut quote);
    quote.summary.push(summary(plan, answer));
    answers::remarks(plan, answer, &mut quote);
    let title = match (answer.follows_own, answer.follows_best) {
        (true, _) => "Our own plan",
        (_, true) => "The best plan",
        _ => "The hand plan",
    };
    quote.blocks.push(Block::Strip(strip(title, plan, answer)));
    estimate::note_waivers(&followed.order.waived, &mut quote);
    estimate::note_owned(&plan.object, &followed.estimate, &mut quote);
    if let Some(late) = answer.late {
        let late = count(late, "work day");
        quote.notice(Tone::Warning, format!("{title} can miss the deadline by {late}."));
    }
    if !answer.follows_own {
        frontier::draw(answer, &mut quote);
        advise(plan, answer, &mut quote);
    }
    estimate::draw_odds(&followed.estimate, rules, &mut quote);
    quote.table(
        stage_table(&format!("{title}, as a table"), plan, followed, answer.follows_own).folded(),
    );
    let rival = answer.best.as_ref().filter(|best| best.stages != followed.stages);
    if let Some(best) = rival.filter(|_| !answer.follows_own) {
        quote.table(stage_table("The best plan", plan, best, false));
    }
    explain(followed, &mut quote);
    answers::explain(plan, answer, rules, &mut quote);
    offer_entries(answer, &mut quote);
    quote
}

fn figures(plan: &ItemPlan, answer: &ItemAnswer, quote: &mut Quote) {
    if answer.follows_own {
        answers::own_figure(plan, answer, quote);
    } else if !answer.follows_best {
        let note =
            if plan.is_by_hand() { "guaranteed, by your plan" } else { "guaranteed, as listed" };
        quote.figure("hand_price", "Hand price", Value::price(answer.hand.estimate.price), note);
    }
    if let Some(best) = &answer.best {
        let note = format!("guaranteed; {}", count(best.estimate.effort.days, "day"));
        quote.figure(BEST_PRICE, "Best price", Value::price(best.estimate.price), &note);
    }
    answers::figures(plan, answer, quote);
    let sum @ Estimate { multiplier, surcharge, .. } = &answer.followed().estimate;
    estimate::cost_figures(sum, quote);
    let formula = format!("×{} + {}", rough_factor(*multiplier, 2), price(surcharge.round()));
    let note = "times any object's price, plus the work";
    quote.figure("formula", "Formula", Value::words(formula), note);
    odds::figures(&sum.odds, quote);
    estimate::rolls_figure(sum, quote);
}

/// How a stage is done. In the campaign's `own` plan, that is by people with names.
fn way(plan: &ItemPlan, stage: &Stage, task: &Task, own: bool) -> String {
    let wanted = &plan.wanted[stage.wanted];
    let how = match &task.focus {
        Some(focus) => format!("Through {focus}"),
        None if wanted.is_stone() => "In castings".into(),
        None if own => Way { team: Team::Alone, ..stage.way }.to_string(),
        None => workshop::describe(&plan.workshop, stage.way, &wanted.name),
    };
    let names: Vec<_> = task.crew.members().map(|mage| &*mage.name).collect();
    if own { format!("{how}, by {}", names.join(" and ")) } else { how }
}

fn strip(title: &str, plan: &ItemPlan, answer: &ItemAnswer) -> Strip {
    let Costed { stages, order, estimate } = answer.followed();
    let draw = |((stage, task), done): ((_, &Task), &TaskEstimate)| {
        let days = count(done.effort.days, "day");
        StripStage {
            goal: task.goal.to_string(),
            way: way(plan, stage, task, answer.follows_own),
            days: done.effort.days,
            figures: match answer.follows_own {
                true => days,
                false => format!("{days}, then {}", brief(done.price_after)),
            },
        }
    };
    let stages = stages.iter().zip(&order.tasks).zip(&estimate.tasks).map(draw).collect();
    let is_best = answer.follows_best && !answer.follows_own;
    let (paces, pace) = if is_best { frontier::paces(answer) } else { Default::default() };
    Strip { title: title.into(), stages, paces, pace }
}

/// "Stages: Accuracy 1 (Weekly), then Fireball (Monthly, circle)".
fn summary(plan: &ItemPlan, answer: &ItemAnswer) -> String {
    let costed = answer.followed();
    let stages = costed.stages.iter().zip(&costed.order.tasks).take(MOST_SUMMARISED);
    let name = |(stage, task): (_, &Task)| {
        format!("{} ({})", task.goal, way(plan, stage, task, answer.follows_own))
    };
    let mut names: Vec<_> = stages.map(name).collect();
    if costed.stages.len() > MOST_SUMMARISED {
        names.push(format!("{} more", costed.stages.len() - MOST_SUMMARISED));
    }
    format!("Stages: {}", names.join(", then "))
}

fn advise(plan: &ItemPlan, answer: &ItemAnswer, quote: &mut Quote) {
    if answer.completed {
        quote.notice(Tone::Warning, "Levels that your stages leave out are made at the end.");
    }
    let take = |label: &str, stages: &[Stage]| {
        let plan =
            ItemPlan { stages: stages.into(), pinned: Vec::new(), own_plan: None, ..plan.clone() };
        vec![Action::open(label, plan)]
    };
    if let Some((best, gain)) = answer.best.as_ref().zip(answer.gain) {
        if plan.is_by_hand() && gain == (Gain { saving: 0.0, sooner: 0 }) {
            quote.notice(Tone::Good, "No plan beats yours.");
        } else {
            let text = comparison(gain, plan.is_by_hand());
            quote.offer(Tone::Good, text, take("Take this plan", &best.stages));
        }
    }
    match answer.searched {
        Searched::Pinned => {
            let text = "The best plan is pinned as it was found.".into();
            quote.offer(Tone::Plain, text, take("Search again", &plan.stages));
        }
        Searched::TooManySteps => {
            let text = format!(
                "The search takes {MOST_STEPS} steps at most, and this item has {}: one for each level. Planning by hand still works.",
                plan.steps()
            );
            let edit = (!plan.is_by_hand()).then(|| take("Edit this plan", &answer.hand.stages));
            quote.offer(Tone::Warning, text, edit.unwrap_or_default());
        }
        _ => {}
    }
}

fn comparison(Gain { saving, sooner }: Gain, by_hand: bool) -> String {
    let rival = if by_hand { "your plan" } else { "making each enchantment whole, as listed" };
    let amount = brief(saving.abs());
    let mut text = match saving {
        IMPRACTICAL.. => format!("The best plan is far cheaper than {rival}"),
        0.0 => format!("The best plan costs the same as {rival}"),
        ..0.0 => format!("The best plan within your limits costs {amount} more than {rival}"),
        _ => format!("The best plan saves {amount} against {rival}"),
    };
    if sooner != 0 {
        let direction = if sooner > 0 { "less" } else { "more" };
        text += &format!(", and takes {} {direction}", count(sooner.abs(), "day"));
    }
    text + "."
}

fn stage_table(title: &str, plan: &ItemPlan, costed: &Costed, own: bool) -> Table {
    let mut table = Table::new(title, &["Stage", "Method", "Days", "Price after"]);
    for (index, done) in costed.estimate.tasks.iter().enumerate() {
        table.row(vec![
            format!("{}. {}", index + 1, costed.order.tasks[index].goal),
            way(plan, &costed.stages[index], &costed.order.tasks[index], own),
            whole(done.effort.days),
            brief(done.price_after),
        ]);
    }
    table
}

fn explain(costed: &Costed, quote: &mut Quote) {
    let text = "The best plan has the lowest guaranteed price that is sure to meet the deadline, over every order, upgrade, method and hurry. Ties go to fewer days, then fewer rolls.";
    quote.line(Origin::Ruling, "Ranking", text.into());
    let mut before = costed.order.object.at_risk().as_dollars();
    for (task, done) in costed.order.tasks.iter().zip(&costed.estimate.tasks) {
        let materials = match task.materials {
            Money::ZERO => String::new(),
            price => format!(" + {price} materials"),
        };
        let printed = Money::nearest(before) + task.materials + Money::nearest(done.effort.labour);
        let text = format!(
            "{}, {} energy at Power {}: ({}{materials} + {} labour) × {} for failures = {}",
            task.goal,
            whole(task.energy),
            task.pace.skill,
            price(before),
            price(done.effort.labour),
            factor(printed, done.price_after, done.multiplier, 4),
            price(done.price_after)
        );
        let origin = if task.pace.has_single_roll() { Origin::Ruling } else { Origin::Source };
        quote.line(origin, "Next stage", text);
        before = done.price_after;
    }
}

/// Offers to keep the enchantments that differ from the catalogue.
fn offer_entries(answer: &ItemAnswer, quote: &mut Quote) {
    let mut actions = Vec::new();
    for (name, entry) in &answer.own_entries {
        let entry = Asset::from(entry.clone());
        actions.push(Action::keep(format!("Keep {name}"), name, entry, None));
    }
    if !actions.is_empty() {
        let text = "Your own enchantments can join a campaign's catalogue.".into();
        quote.offer(Tone::Plain, text, actions);
    }
}
