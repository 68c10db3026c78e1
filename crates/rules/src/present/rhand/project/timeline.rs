//! The log in words.

use crate::present::units::count;
use crate::present::{Entry, Tone};
use crate::rhand::Event;

pub fn entry(event: &Event) -> Entry {
    let months = count(event.months(), "month");
    let text = match event {
        Event::Begun { .. } => "The job begins.".into(),
        Event::Worked { .. } => format!("{months} of work: {}.", count(event.points(), "point")),
        Event::Duty { .. } => format!("{months} on duty, waiting for leave."),
        Event::Waited { .. } => format!("{months} away from the work."),
        Event::SkillChanged { mgsl, .. } => format!("MGSL is now {mgsl}."),
        Event::Made { name, .. } => format!("{name} is finished."),
        Event::Retired { name, .. } => format!("{name} is retired."),
    };
    let when = match event.date() {
        Some(date) => format!("Year {}, month {}", date.year(), date.month()),
        None => "Between".into(),
    };
    let tone = if matches!(event, Event::Made { .. }) { Tone::Good } else { Tone::Plain };
    Entry { when, text, tone, throw: None }
}
