//! What a project shows and asks.

use super::{Act, Event, Job, PREP_NOTE, PREPS, SEEN_BY, State, WITNESS, kits};
use crate::kit::units::{cents, count, percent, whole};
use crate::kit::{
    Choice, Claim, Entry, Problem, Problems, Prompt, Quote, Report, Run, Standing, Step, Tone,
};
use crate::pattern::Points;
use crate::pattern::attempt::{SIDES, success_figure};

pub fn claims(job: &dyn Job, run: &Run) -> Vec<Claim> {
    let state = State::of(run.log);
    let mut claims = job.needs(&state, run);
    if let Some(crew) = job.crew() {
        for index in 0..crew.len() {
            Claim::add(&mut claims, crew.maker(index).link, 0);
            let kit = kits::link(crew, &state, index).filter(|_| !state.kits[index].lost);
            Claim::add(&mut claims, kit, 0);
        }
    }
    claims
}

pub fn ready(job: &dyn Job, run: &Run) -> Result<(), Problems> {
    job.check(run.stock, true).map_err(|rule| Problem::new(&[], rule).into())
}

pub fn standing(job: &dyn Job, run: &Run) -> Standing {
    job.standing(&State::of(run.log), &run.house.pattern)
}

pub fn sheet(job: &dyn Job, run: &Run) -> Quote {
    let (state, mut sheet) = (State::of(run.log), Quote::default());
    job.extend(&state, run, &mut sheet);
    if let Some(task) = job.task(&state, &run.house.pattern) {
        if task.preps > 0 {
            sheet.figure("Preps", whole(state.preps), &format!("of {}", task.preps));
        }
        if let Some(roll) = task.attempt.rolls.get(state.position) {
            if !task.series {
                let note = if state.position > 0 { "from here" } else { "in the next attempt" };
                success_figure(&mut sheet, task.attempt.chance_from(state.position), note);
            }
            sheet.figure("BCR", roll.bcr.to_string(), "for the next roll");
            sheet.figure("Roll needed", whole(roll.needs()), "or more on the d30");
        }
    }
    sheet.figure("Attempts", whole(state.attempts()), "so far");
    if job.crew().is_some() {
        sheet.figure("Gold spent", cents(state.gold.0), "at the plan's prices");
    }
    sheet
}

/// The latest attempt's line, for chat, with any kit that it cost.
pub fn report(job: &dyn Job, run: &Run) -> Report {
    let mut report = Report::new(run.title);
    let latest = run.log.iter().rposition(|step| witness(step).is_some());
    if let Some([attempt, after @ ..]) = latest.map(|index| &run.log[index..]) {
        report.lines.push(attempt.note.clone());
        report
            .lines
            .extend(after.first().filter(|it| it.is(Event::KitLost)).map(|it| it.note.clone()));
    }
    let standing = standing(job, run);
    if standing.open || report.lines.is_empty() {
        report.lines.push(standing.text);
    }
    report
}

fn witness(step: &Step) -> Option<&str> {
    step.event().filter(|&event: &Event| event <= Event::Powdered)?;
    (0..step.note.len()).rev().find_map(|at| step.note.get(at..)?.strip_prefix(SEEN_BY))
}

pub fn prompts(job: &dyn Job, run: &Run) -> Vec<Prompt> {
    let (state, house) = (State::of(run.log), &run.house.pattern);
    let Some(task) = job.task(&state, house) else { return Vec::new() };
    let rolls = &task.attempt.rolls;
    let left = task.preps - state.preps;
    let mut prompt;
    if left > 0 {
        let text =
            format!("Play out {} before the roll to {}.", count(left, "more prep"), task.aim);
        prompt = Prompt::new("Prepare", text);
        prompt.ask_whole(PREPS, "Since the last entry.", 1, 1..=left);
        prompt.ask_note(PREP_NOTE, "", "");
        prompt.offer(Act::Prep);
    } else if let Some(crew) =
        job.crew().filter(|crew| !rolls.is_empty() && kits::missing(crew, &state, run.stock))
    {
        prompt = kits::prompt(crew, &state, run.stock);
    } else {
        prompt = Prompt::new("Powder", format!("It takes no roll to {}.", task.aim));
        if let Some(roll) = rolls.get(state.position).or(rolls.last()) {
            prompt.title = format!("{} rolls", roll.who);
            let needs = match roll.needs() {
                needs @ ..=SIDES => format!("{needs} or more, {}", percent(roll.chance())),
                needs => format!("{needs}, which is impossible"),
            };
            prompt.text = format!(
                "To {}: d30 {} against BCR {} needs {needs}. {}",
                task.aim,
                Points::whole(roll.bonus).term(),
                roll.bcr,
                task.stake,
            );
            if rolls.len() > 1 && state.position == 0 {
                prompt.text +=
                    &format!(" First declare the group to the witness: {}.", task.attempt.order());
            }
            prompt.offer_roll(Act::Roll);
            if task.series {
                prompt.offer(Act::RollOn);
            }
        } else {
            prompt.offer(Act::Powder);
        }
        let last = run.log.iter().rev().find_map(witness).unwrap_or_default();
        prompt.ask_name(WITNESS, "A DM or other official who is not taking part.", last);
    }
    if !job.standing(&state, house).open {
        (prompt.title, prompt.folded) = ("Try again".into(), true);
    }
    vec![prompt]
}

pub fn tell(log: &[Step]) -> Vec<Entry> {
    let (mut attempt, mut entries) = (1, Vec::new());
    for step in log {
        let (mut when, mut text) = (format!("Attempt {attempt}"), step.note.clone());
        let event = step.event::<Event>();
        match event {
            Some(Event::Won | Event::Lost) => attempt += 1,
            Some(Event::Prepped) => text = format!("{}. {text}", count(step.work, "prep")),
            Some(Event::Passed) | None => {}
            Some(other) => when = other.label().into(),
        }
        let tone = match event {
            Some(Event::Won | Event::Powdered) => Tone::Good,
            Some(Event::Passed) => Tone::Warning,
            Some(Event::Lost | Event::KitLost) => Tone::Bad,
            _ => Tone::Plain,
        };
        entries.push(Entry { when, text, tone });
    }
    entries
}
