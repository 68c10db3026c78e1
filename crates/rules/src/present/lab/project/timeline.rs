//! A log in words.

use crate::base::Step;
use crate::lab::{Event, Kind, Mode, Project, Work};
use crate::present::lab::labels::tone;
use crate::present::units::{count, whole};
use crate::present::{Entry, Throw, Tone};

pub(super) fn entries(project: &Project, first: usize) -> Vec<Entry> {
    let earlier = project.log().iter().take(first);
    let mut season = earlier.filter(|step| step.event.takes_a_season()).count();
    let entry = |step: &Step<Event>| {
        season += usize::from(step.event.takes_a_season());
        let text = describe(&step.event, project);
        Entry {
            when: format!("Season {season}"),
            text,
            tone: tone_of(&step.event),
            throw: throw(step),
        }
    };
    project.log().iter().skip(first).map(entry).collect()
}

fn describe(event: &Event, project: &Project) -> String {
    match event {
        Event::Season { total, .. } => format!("Set to work with Lab Total {}.", whole(*total)),
        Event::Paid { pawns, .. } => format!("Put {} into the power.", count(*pawns, "pawn")),
        Event::Experimented { pawns, .. } => {
            format!("Experimented with {}, for 1 EP.", count(*pawns, "pawn"))
        }
        Event::Charted { outcome, roll } => format!("Chart roll {}: {outcome}.", whole(*roll)),
        Event::Ruled { outcome, ruling, note } => {
            outcome.quirk(*ruling, &note.text) + if note.text.is_empty() { "." } else { "" }
        }
        Event::Quality { sum } => format!("Quality dice added {}.", whole(*sum)),
        Event::Earned { points } => format!("Points earned: {}.", whole(*points)),
        Event::Short => "Nothing came of the season.".into(),
        Event::Restarted { .. } => "The work starts again.".into(),
        Event::Made { name, .. } => format!("See {name} in the stock."),
        Event::Finished { doses } => match project {
            Project::Work(work) => finished(work, &whole(*doses)),
            Project::Transcription(_) => "Finished.".into(),
        },
        Event::Copied { copies, .. } => {
            format!("Copied the text for {}.", count(*copies, "reader"))
        }
    }
}

fn finished(work: &Work, amount: &str) -> String {
    match work.kind {
        _ if work.mode == Mode::Learn => "Learned the text.".into(),
        Kind::Spell => "Invented the spell.".into(),
        Kind::Power => "Instilled the power.".into(),
        Kind::Potion => format!("Brewed the potion. Doses: {amount}."),
        Kind::Longevity => format!("Brewed the potion, with a bonus of {amount}."),
    }
}

fn tone_of(event: &Event) -> Tone {
    match event {
        Event::Charted { outcome, .. } => tone(*outcome),
        Event::Short => Tone::Warning,
        Event::Restarted { .. } => Tone::Bad,
        Event::Finished { .. } => Tone::Good,
        _ => Tone::Plain,
    }
}

/// These dice double and botch, so their value is not the sum of their faces.
fn throw(step: &Step<Event>) -> Option<Throw> {
    let (Event::Charted { roll: value, .. } | Event::Quality { sum: value }) = step.event else {
        return None;
    };
    Some(Throw { total: value.try_into().unwrap_or(i32::MAX), ..Throw::of(step, 1, 10)? })
}
