//! A job's arithmetic, in words.

use crate::base::Money;
use crate::gurps::rapid::{Blast, Job, JobAnswer, Task};
use crate::gurps::{Critical, NEEDED_SKILL, RapidRules};
use crate::present::gurps::rapid::labels::{self, damage};
use crate::present::gurps::rapid::working::{factor, price_lines};
use crate::present::units::{count, decimal, price, whole};
use crate::present::{Origin, Quote};

pub fn explain(job: &Job, answer: &JobAnswer, rules: &RapidRules, quote: &mut Quote) {
    quote.line(Origin::Source, "Final skill", final_skill(answer));
    explain_time(job, answer, rules, quote);
    let mut parts = format!("object {}", job.object.price);
    if let Some(worth) = job.object.worth {
        parts += &format!(" + its enchantments {worth}");
    }
    let (labour, attempt) = (price(answer.estimate.effort.labour), price(answer.estimate.attempt));
    let text = format!("{parts} + materials {} + labour {labour} = {attempt}", job.materials);
    quote.line(Origin::Source, "Attempt cost", text);
    price_lines(&answer.estimate, job.flawed_sell, quote);
    explain_rolls(answer, rules, quote);
}

fn final_skill(answer: &JobAnswer) -> String {
    let Task { crew, pace, .. } = &answer.task;
    let costs = [
        (crew.assistants.len() as i32, "assistants"),
        (crew.master.hurry, "hurry"),
        (answer.teaches.into(), "teaching"),
    ];
    let mut terms = String::new();
    for (cost, cause) in costs.into_iter().filter(|(cost, _)| *cost != 0) {
        terms += &format!(" {} {} for {cause}", if cost < 0 { '+' } else { '−' }, cost.abs());
    }
    if !terms.is_empty() {
        terms += &format!(" = {}", pace.skill);
    }
    format!("{}{terms}, which is also the item's Power", crew.master.skill)
}

fn explain_time(job: &Job, answer: &JobAnswer, rules: &RapidRules, quote: &mut Quote) {
    let (task, pace, effort) = (&answer.task, &answer.task.pace, &answer.estimate.effort);
    let (energy, rate) = (whole(task.energy), labels::energy(pace.rate));
    if task.had > 0 {
        let text = format!("{} − {} that it has = {energy}", whole(job.energy), whole(task.had));
        quote.line(Origin::ParentGame, "Upgrade", text);
    }
    let text =
        format!("{} × {}% = {rate} a {}", answer.base_rate, whole(answer.speed), pace.period);
    quote.line(if rules.half_rate { Origin::HouseRule } else { Origin::Source }, "Rate", text);
    let text = format!("{energy} ÷ {rate}, rounded up = {}", whole(effort.rolls));
    quote.line(Origin::Source, "Rolls", text);

    let days = (task.work() * pace.days) as f64 / pace.rate as f64;
    let text = format!("{energy} ÷ {rate} × {} = {}", count(pace.days, "day"), decimal(days, 2));
    quote.line(Origin::Ruling, "Work days", text);
    let daily: Money = answer.members.iter().map(|member| member.wage).sum();
    let labour = price(effort.labour);
    let text = if pace.chances.doubled > 0.0 {
        format!("{daily} a day, for fewer days as criticals fall = {labour} on average")
    } else {
        format!("{daily} a day × {} = {labour}", factor(daily, effort.labour, days, 0))
    };
    quote.line(Origin::Ruling, "Labour", text);
}

fn explain_rolls(answer: &JobAnswer, rules: &RapidRules, quote: &mut Quote) {
    let Task { crew, pace, .. } = &answer.task;
    let ways = |chance: f64| decimal(chance * 216.0, 0);
    let (quirk, botch) = (ways(pace.chances.quirk), ways(pace.chances.botch));
    let text = format!("Out of 216: {quirk} quirks, {botch} botches, 1 disaster, 1 improvement");
    let origin = if pace.skill < NEEDED_SKILL { Origin::Ruling } else { Origin::ParentGame };
    quote.line(origin, "Each roll", text);
    if rules.critical != Critical::Nothing {
        let text = format!("{} on a roll of 3 to {}", rules.critical, answer.critical_on);
        quote.line(Origin::HouseRule, "Criticals", text);
    }
    let Blast { dice, bonus, mean, .. } = answer.blast;
    let shares = damage(answer.blast.damage, &crew.master.name);
    let text = format!("Up to {dice}d + {} energy, about {}. {shares}", whole(bonus), whole(mean));
    quote.line(Origin::Source, "A disaster", text);
}
