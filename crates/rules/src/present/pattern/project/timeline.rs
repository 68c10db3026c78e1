//! The log in words. Each attempt's line is fit to paste into chat.

use super::aims;
use crate::base::Step;
use crate::pattern::{Event, KitLoss, Outcome, Place, Points, Powdered, Rolled, SIDES};
use crate::present::pattern::labels::rollers;
use crate::present::pattern::numbers::{gold, term};
use crate::present::units::{count, whole};
use crate::present::{Entry, Throw, Tone};

pub fn entries(log: &[Step<Event>], first: usize) -> Vec<Entry> {
    let ends_attempt = |step: &&Step<Event>| matches!(&step.event, Event::Rolled(it) if !matches!(it.outcome, Outcome::PassedTo(_)));
    let mut attempt = 1 + log.iter().take(first).filter(ends_attempt).count();
    let entry = |step: &Step<Event>| {
        let during = format!("Attempt {attempt}");
        let (when, tone) = match &step.event {
            Event::Rolled(Rolled { outcome: Outcome::PassedTo(_), .. }) => (during, Tone::Warning),
            Event::Rolled(Rolled { outcome, .. }) => {
                attempt += 1;
                (during, if *outcome == Outcome::Success { Tone::Good } else { Tone::Bad })
            }
            Event::Prepped { .. } => (during, Tone::Plain),
            Event::Powdered(_) => ("Powdered".into(), Tone::Good),
            Event::KitLost { .. } => ("Kit lost".into(), Tone::Bad),
            Event::KitBought { .. } | Event::KitTaken { .. } => ("New kit".into(), Tone::Plain),
        };
        Entry { when, text: line(step), tone, throw: Throw::of(step, 1, SIDES) }
    };
    log.iter().skip(first).map(entry).collect()
}

pub fn line(step: &Step<Event>) -> String {
    match &step.event {
        Event::Rolled(rolled) => roll_line(rolled, step.roll().unwrap_or_default()),
        Event::Powdered(Powdered { refinement, witness, .. }) => {
            format!("{} Witness: {witness}", aims::gives(refinement))
        }
        Event::Prepped { preps, note } => {
            format!("{}. {note}", count(*preps, "prep")).trim_end().into()
        }
        Event::KitLost { who, loss } => {
            let fate = match loss {
                KitLoss::Broken => "breaks as the natural 1 fails",
                KitLoss::UsedUpInSuccess => "is used up as the roll succeeds",
                KitLoss::UsedUpInFailure => "is used up as the roll fails",
            };
            format!("{who}'s kit {fate}.")
        }
        Event::KitBought { who, gold: price, .. } => {
            format!("{who} buys a kit for {}.", gold(*price))
        }
        Event::KitTaken { who, kit } => format!("{who} takes up {}.", kit.name),
    }
}

fn roll_line(Rolled { aim, roll, place, outcome, witness, .. }: &Rolled, face: i32) -> String {
    let group = place.map(|Place { number, of }| format!(" (group roll {number} of {of})"));
    let result = match outcome {
        Outcome::Success => format!("Success. {}", aims::success(aim)),
        Outcome::Failure => format!("Failure. {}", aims::failure(aim)),
        Outcome::PassedTo(next) => format!("Failure. {next} is next."),
    };
    format!(
        "{} rolled to {aim}{}: {face} {} = {} against BCR {}. {result} Witness: {witness}",
        rollers(roll),
        group.unwrap_or_default(),
        term(Points::whole(roll.bonus)),
        whole(face + roll.bonus),
        roll.bcr,
    )
}
