//! The log in words.

use crate::base::Step;
use crate::gurps::focus::{Ending, Event};
use crate::present::gurps::focus::labels::foci;
use crate::present::gurps::stock::focus::summary;
use crate::present::units::{count, rounded, whole};
use crate::present::{Entry, Throw, Tone};

pub fn entries(log: &[Step<Event>], first: usize) -> Vec<Entry> {
    let is_harvest = |step: &&Step<Event>| matches!(step.event, Event::Harvested { .. });
    let mut carcass = log.iter().take(first).filter(is_harvest).count();
    let entry = |(number, step): (usize, &Step<Event>)| {
        carcass += usize::from(is_harvest(&step));
        let (when, dice) = match step.event {
            Event::Harvested { .. } | Event::Kept { .. } | Event::Left => {
                (format!("Carcass {carcass}"), 1)
            }
            Event::Cut { .. } => (format!("Piece {number}"), 0),
            Event::Sitting { .. } => (format!("Sitting {number}"), 0),
            Event::Ended(Ending::Abandoned) => ("The end".into(), 0),
            Event::Ended(_) => ("The roll".into(), 3),
        };
        let (text, tone) = (text(&step.event, number == 1), tone(&step.event));
        Entry { when, text, tone, throw: Throw::of(step, dice, 6) }
    };
    (1..).zip(log).skip(first).map(entry).collect()
}

fn text(event: &Event, is_first: bool) -> String {
    match event {
        Event::Harvested { foci: 0 } => "Gave nothing of use".into(),
        Event::Harvested { foci: found } => format!("Gave {}", foci(*found)),
        Event::Kept { name, focus, .. } => format!("{name} holds {}", summary(focus)),
        Event::Left => "The rest was left".into(),
        Event::Cut { focus, .. } => summary(focus),
        Event::Sitting { energy, days, cost, .. } => {
            let (energy, days, cost) = (whole(*energy), count(*days, "day"), rounded(*cost));
            let bound = if is_first { ". The focus is bound" } else { "" };
            format!("{energy} energy in {days}, for {cost}{bound}")
        }
        Event::Ended(ending) => ending.to_string(),
    }
}

fn tone(event: &Event) -> Tone {
    match event {
        Event::Harvested { foci: 0 } | Event::Ended(Ending::Abandoned) => Tone::Warning,
        Event::Harvested { .. } | Event::Ended(Ending::Success) => Tone::Good,
        Event::Ended(Ending::Perverted) => Tone::Bad,
        Event::Ended(Ending::Destroyed) => Tone::Dire,
        _ => Tone::Plain,
    }
}
