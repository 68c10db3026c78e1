//! A project's log in words.

use super::periods;
use crate::base::Step;
use crate::gurps::rapid::{Event, Project, Work};
use crate::gurps::{Critical, Outcome, RapidRules};
use crate::present::gurps::rapid::labels::{self, energy};
use crate::present::units::{count, whole};
use crate::present::{Entry, Throw, Tone};

pub fn entries(project: &Project, first: usize) -> Vec<Entry> {
    let entry = |(step, moment): (&Step<Event>, _)| Entry {
        when: periods::name(project, moment),
        text: aftermath(step).unwrap_or_else(|| secret(&step.event)),
        tone: tone(&step.event, &project.run.house.rapid),
        throw: match step.event {
            Event::Charted { .. } => Throw::of(step, 1, 100),
            _ => Throw::of(step, 3, 6),
        },
    };
    project.run.log.iter().zip(project.moments()).skip(first).map(entry).collect()
}

/// A step that follows a disaster, which all can see.
pub fn aftermath(step: &Step<Event>) -> Option<String> {
    let with_story = |fate: &str, story: &str| match story {
        "" => format!("{fate}."),
        _ => format!("{fate}: {story}"),
    };
    Some(match &step.event {
        Event::Released { bonus, damage, master } => {
            let roll = step.roll().unwrap_or(0);
            let effect = match damage {
                Some(damage) => labels::damage(*damage, master),
                None => "It powers a spell of the GM's choice.".into(),
            };
            let total = whole(i64::from(roll) + bonus);
            format!("Energy released: {roll} + {} = {total} energy. {effect}", whole(*bonus))
        }
        Event::Lost { story } => with_story("The item is lost", story),
        Event::Survived { story } => with_story("The item survives, fatally flawed", story),
        _ => return None,
    })
}

fn secret(event: &Event) -> String {
    let mut text = match (event, event.outcome()) {
        (Event::Charted { ending, .. }, _) => format!("Settled with a d100: {ending}."),
        (_, Some(outcome)) => format!("{outcome}."),
        (_, None) => "Worked to the end.".into(),
    };
    if let Some(Work { tenths, days, cost }) = event.work() {
        text += &format!(" {} energy in {}, {cost}.", energy(tenths), count(days, "day"));
    }
    text
}

fn tone(event: &Event, rules: &RapidRules) -> Tone {
    match (event, event.outcome()) {
        (Event::Released { .. } | Event::Lost { .. } | Event::Survived { .. }, _) => Tone::Bad,
        (_, Some(Outcome::Improvement)) => Tone::Good,
        (_, Some(Outcome::Critical)) if rules.critical != Critical::Nothing => Tone::Good,
        (_, Some(Outcome::Quirk)) => Tone::Warning,
        (_, Some(Outcome::Botch)) => Tone::Bad,
        (_, Some(Outcome::Disaster)) => Tone::Dire,
        _ => Tone::Plain,
    }
}
