//! A job's figures, advice and tables.

use super::working::explain;
use crate::gurps::RapidRules;
use crate::gurps::rapid::fields::{ASSISTANTS, ENERGY, HURRY};
use crate::gurps::rapid::{CatalogueAdvice, HurryAdvice, Job, JobAnswer, MemberWork};
use crate::present::gurps::catalogue::unconfirmed;
use crate::present::gurps::rapid::estimate::{self, add_way, brief, ways_table};
use crate::present::gurps::rapid::labels::energy;
use crate::present::gurps::rapid::odds;
use crate::present::units::{count, in_sentence, percent, rounded, whole};
use crate::present::{Action, Edit, Quote, Table, Tone, Value};

pub fn quote(job: &Job, answer: &JobAnswer, rules: &RapidRules) -> Quote {
    let (sum, pace) = (&answer.estimate, &answer.task.pace);
    let mut quote = estimate::lead(sum);
    quote.figure("labour", "Labour", Value::price(sum.effort.labour), "wages for one try");
    estimate::rolls_figure(sum, &mut quote);
    let rate = Value::decimal(pace.rate as f64 / 10.0, 1);
    quote.figure("rate", "Rate", rate, &format!("energy a {}", pace.period));
    quote.summary.push(summary(job, answer));

    estimate::note_waivers(&answer.waived, &mut quote);
    estimate::note_owned(&job.object, sum, &mut quote);
    if let Some(advice) = answer.catalogue {
        advise_on_energy(job, advice, &mut quote);
    }
    if let Some(advice) = &answer.hurry {
        advise_on_hurry(advice, &mut quote);
    }
    estimate::draw_odds(sum, rules, &mut quote);
    quote.table(interval_table(job, answer));
    quote.table(crew_table(&answer.members));
    quote.table(odds::d100_table(&sum.odds).folded());
    explain(job, answer, rules, &mut quote);
    quote
}

/// "250 energy, rolled weekly by one mage at skill 15".
fn summary(job: &Job, answer: &JobAnswer) -> String {
    let upgrade = if answer.task.had > 0 { " more" } else { "" };
    let crew = match answer.members.len() {
        1 => "one mage".into(),
        members => format!("a crew of {members}"),
    };
    format!(
        "{}{upgrade} energy, rolled {} by {crew} at skill {}",
        whole(answer.task.energy),
        in_sentence(&job.interval.to_string()),
        answer.task.pace.skill
    )
}

fn advise_on_energy(job: &Job, advice: CatalogueAdvice, quote: &mut Quote) {
    match advice {
        CatalogueAdvice::Differs(energy) => {
            let text = format!("The catalogue gives {} energy for {}.", whole(energy), job.spell);
            let take = Action::edit(format!("Use {}", whole(energy)), [Edit::text(ENERGY, energy)]);
            quote.offer(Tone::Plain, text, vec![take]);
        }
        CatalogueAdvice::Rate { energy, per } => {
            let text = format!(
                "The catalogue gives {} energy {per}, so type the total. This is priced at {}.",
                whole(energy),
                whole(job.energy)
            );
            quote.notice(Tone::Warning, text);
        }
        CatalogueAdvice::Unconfirmed { page } => quote.summary.push(unconfirmed(&job.spell, page)),
        CatalogueAdvice::StopsAt(level) => {
            let text = format!(
                "The catalogue stops at level {level}, so this is priced at the {} energy above.",
                whole(job.energy)
            );
            quote.notice(Tone::Warning, text);
        }
    }
}

fn advise_on_hurry(advice: &HurryAdvice, quote: &mut Quote) {
    let mut edits = vec![Edit::text(HURRY, advice.master)];
    for (row, hurry) in advice.assistants.iter().enumerate() {
        edits.extend(hurry.map(|hurry| Edit::text(ASSISTANTS.row(row).join(HURRY), hurry)));
    }
    let label = match advice.master {
        _ if edits.len() > 1 => "Hurry everyone with skill to spare".into(),
        1.. => format!("Hurry by {}", advice.master),
        _ => "Slow down less".into(),
    };
    let text = format!(
        "{label}: {} sooner{}. It would cost {}, be {} flawless, and have Power {}.",
        count(advice.sooner, "day"),
        if advice.safer { ", and safer" } else { "" },
        brief(advice.outlook.price),
        percent(advice.outlook.odds.flawless()),
        advice.power
    );
    quote.offer(Tone::Good, text, vec![Action::edit(label, edits)]);
}

fn interval_table(job: &Job, answer: &JobAnswer) -> Table {
    let cheapest = in_sentence(&answer.cheapest.to_string());
    let mut table = ways_table(&format!("The three intervals: {cheapest} is cheapest"));
    for row in &answer.intervals {
        add_way(&mut table, row.interval.to_string(), &row.outlook).current =
            row.interval == job.interval;
    }
    table
}

fn crew_table(members: &[MemberWork]) -> Table {
    let mut table =
        Table::new("The crew", &["Member", "Final skill", "Rate", "Wage", "Study hours"]);
    for member in members {
        table.row(vec![
            member.who.to_string(),
            whole(member.final_skill),
            energy(member.rate),
            rounded(member.wage),
            whole(member.study_hours) + if member.taught { " taught" } else { " alone" },
        ]);
    }
    Table { folded: members.len() == 1, ..table }
}
