//! A harvest at the table: roll for each carcass, then name what it gave.

use super::{Creature, foci};
use crate::gurps::focus::clipped;
use crate::kit::form::LONGEST_NAME;
use crate::kit::units::whole;
use crate::kit::{
    Choice, Claim, Entry, Events, Prompt, Quote, Report, Run, Standing, Step, Stop, Tone, Turn,
    Work, choice,
};

choice! {
    /// A move, and the step that it logs.
    enum Event {
        Roll = "Roll the yield",
        Keep = "Put in stock",
        Leave = "Leave the rest",
    }
}

const ORGAN: &str = "Organ";
const ADVANTAGE: &str = "Advantage";
const AFFINITIES: &str = "Affinities";

#[derive(Default)]
struct Haul {
    rolled: i32,
    found: i64,
    kept: i64,
    /// Found, and neither kept nor left yet.
    waiting: i64,
}

impl Haul {
    fn of(log: &[Step]) -> Self {
        let mut haul = Self::default();
        for step in log {
            match step.event() {
                Some(Event::Roll) => {
                    haul.rolled += 1;
                    haul.found += step.work;
                    haul.waiting = step.work;
                }
                Some(Event::Keep) => {
                    haul.kept += 1;
                    haul.waiting -= 1;
                }
                _ => haul.waiting = 0,
            }
        }
        haul
    }
}

impl Work for Creature {
    fn events(&self) -> Events {
        &[Event::KEYS]
    }

    fn claims(&self, _: &Run) -> Vec<Claim> {
        Vec::new()
    }

    fn standing(&self, run: &Run) -> Standing {
        let Haul { rolled, kept, waiting, .. } = Haul::of(run.log);
        let text = if waiting > 0 {
            format!("{} to name", foci(waiting))
        } else if rolled < self.carcasses {
            format!("Carcass {} of {} to harvest", rolled + 1, self.carcasses)
        } else {
            format!("Harvested: {}", foci(kept))
        };
        let done = f64::from(rolled) - if waiting > 0 { 0.5 } else { 0.0 };
        let progress = (done / f64::from(self.carcasses)).clamp(0.0, 1.0);
        Standing { open: progress < 1.0, progress, text }
    }

    fn sheet(&self, run: &Run) -> Quote {
        let (haul, mut quote) = (Haul::of(run.log), Quote::default());
        quote.figure("Foci found", whole(haul.found), "");
        quote.figure("Foci kept", whole(haul.kept), "put in stock");
        quote.figure("Capacity", whole(self.beast.capacity()), "energy in each focus");
        if haul.rolled < self.carcasses {
            self.show_yield(&mut quote, self.carcasses - haul.rolled);
        }
        quote
    }

    fn report(&self, run: &Run) -> Report {
        Report::open_book(self, run)
    }

    fn prompts(&self, run: &Run) -> Vec<Prompt> {
        let haul = Haul::of(run.log);
        let mut prompt;
        if haul.waiting > 0 {
            let text = format!("{} left. Each carries one advantage at most.", foci(haul.waiting));
            prompt = Prompt::new(format!("Name focus {}", haul.kept + 1), text);
            let usual =
                format!("{} organ {}", clipped(self.title(), LONGEST_NAME - 20), haul.kept + 1);
            prompt.ask_name(ORGAN, "A tooth, a bone, a pelt or a gland.", &usual);
            let names = self.beast.advantage_names();
            if names.len() > 1 {
                prompt.ask_select(ADVANTAGE, "", names);
            }
            prompt.ask_note(AFFINITIES, "What else it suits, such as “fire, healing”.", "");
            prompt.offer(Event::Keep);
            prompt.offer(Event::Leave).warning = "These foci will be lost.".into();
        } else if haul.rolled < self.carcasses {
            let text = format!(
                "Roll one die. It gives that many foci, less {}.",
                self.beast.yield_penalty()
            );
            prompt = Prompt::new("Harvest", text);
            prompt.offer_roll(Event::Roll);
        } else {
            return Vec::new();
        }
        vec![prompt]
    }

    fn apply(&self, _: &Run, turn: &mut Turn) -> Result<(), Stop> {
        let event = turn.chosen().unwrap_or(Event::Leave);
        let mut step = Step::new(event);
        if event == Event::Roll {
            let face = turn.dice.roll(1, 6, "the yield")?;
            step.work = (face - self.beast.yield_penalty()).max(0).into();
        } else if event == Event::Keep {
            let mut focus = self.beast.organs().remove(turn.whole(ADVANTAGE) as usize);
            focus.affinities = clipped(&turn.text(AFFINITIES), LONGEST_NAME);
            let name = turn.text(ORGAN);
            step.note = format!("{name} holds {}", focus.summary());
            step.made = Some(turn.add(&name, 1, focus));
        }
        turn.log(step);
        Ok(())
    }

    fn tell(&self, run: &Run) -> Vec<Entry> {
        let mut carcass = 0;
        let entry = |step: &Step| {
            carcass += i32::from(step.is(Event::Roll));
            let (text, tone) = match step.event() {
                Some(Event::Roll) if step.work > 0 => {
                    (format!("Gave {}", foci(step.work)), Tone::Good)
                }
                Some(Event::Roll) => ("Gave nothing of use".into(), Tone::Warning),
                Some(Event::Keep) => (step.note.clone(), Tone::Plain),
                _ => ("The rest was left".into(), Tone::Plain),
            };
            Entry { when: format!("Carcass {carcass}"), text, tone }
        };
        run.log.iter().map(entry).collect()
    }
}
