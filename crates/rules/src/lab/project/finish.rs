//! What finished work leaves in the campaign.
//!
//! Doses and a new item take the project's title. The effect keeps its own name, if it has one.

use super::event::Event;
use super::work::Work;
use crate::base::{self, Id, LONGEST_NAME, LONGEST_NOTE, MOST_IN_A_PILE, Problems, clipped};
use crate::lab::effect::{Effect, Kind, Vessel};
use crate::lab::fault::Fault;
use crate::lab::fields::{LEVEL, MOST_NOTES};
use crate::lab::names::UNNAMED_MAGUS;
use crate::lab::plans::job::setup::Mode;
use crate::lab::stock::Asset;
use crate::lab::stock::doses::Doses;
use crate::lab::stock::item::Item;
use crate::lab::stock::person::Person;
use crate::lab::stock::text::{Knowledge, LabText};

type Turn<'t> = base::Turn<'t, Asset, Event>;

impl Work<'_> {
    /// `gain` is the doses or the bonus, for work that has them.
    pub(super) fn finish(&self, gain: i64, turn: &mut Turn) -> Result<(), Problems<Fault>> {
        let job = self.job();
        let amount = if job.brews() { gain.min(MOST_IN_A_PILE.into()) as i32 } else { 0 };
        let effect = self.finished_effect(amount);
        if job.brews() {
            let doses = Doses {
                effect: effect.summary(self.kind),
                quirks: effect.quirks.clone(),
                ..Doses::default()
            };
            let count = if self.kind == Kind::Longevity { 1 } else { amount };
            log_made(turn.add(&self.title(), count, doses), turn);
        }
        if job.instils() {
            self.instil(&effect, turn)?;
        }
        if self.mode != Mode::FromText {
            self.learn(effect, turn)?;
        }
        turn.log(Event::Finished { doses: amount.into() });
        Ok(())
    }

    fn title(&self) -> String {
        match self.run.title.trim() {
            title if title.is_empty() || self.mode == Mode::Learn => {
                self.setup.effect.title(self.kind)
            }
            title => clipped(title, LONGEST_NAME),
        }
    }

    /// The effect at its final level, with the quirks of its text and of this attempt.
    fn finished_effect(&self, amount: i32) -> Effect {
        let level = self.state.level;
        let mut effect = Effect { level, summed: false, modifiers: 0, ..self.setup.effect.clone() };
        if self.kind == Kind::Longevity {
            effect.level = LEVEL.bounds.clamp(amount);
        } else if !self.mode.has_text() {
            effect.quirks.clear();
        }
        if self.kind != Kind::Power {
            effect.vessel = Vessel::default();
        }
        if effect.name.is_empty() || self.kind == Kind::Longevity {
            effect.name = self.title();
        }
        for quirk in self.state.quirks() {
            append(&mut effect.quirks, &quirk);
        }
        effect
    }

    /// Puts the power into the plan's item, or into a new one if none is picked.
    fn instil(&self, effect: &Effect, turn: &mut Turn) -> Result<(), Problems<Fault>> {
        let id = self.job().item().unwrap_or_else(|| {
            turn.add(&self.title(), 1, Item { vessel: effect.vessel.clone(), ..Item::default() })
        });
        if let Some(item) = turn.asset::<Item>(id) {
            if item.vessel.powers.len() >= MOST_NOTES {
                return Err(Problems::of([], Fault::TooManyPowers));
            }
            append(&mut item.vessel.powers, &effect.power_name());
            for quirk in &effect.quirks {
                append(&mut item.quirks, &format!("{}: {quirk}", effect.name));
            }
        }
        log_made(id, turn);
        Ok(())
    }

    /// Marks the text as learned, after writing it if the library has no such text.
    fn learn(&self, effect: Effect, turn: &mut Turn) -> Result<(), Problems<Fault>> {
        let (stock, known) = (self.run.stock, self.job().text());
        let id = known.unwrap_or_else(|| {
            turn.add(
                &effect.text_name(),
                1,
                LabText { kind: self.kind, effect, readers: Vec::new() },
            )
        });
        let magus = stock.holding(self.setup.magus.as_ref().map(|magus| magus.id));
        let reader = magus.map_or_else(|| Person::named(UNNAMED_MAGUS), Person::of);
        if let Some(text) = turn.asset::<LabText>(id) {
            let copy = known.is_none() || self.setup.has_copy;
            text.grant(&reader, Knowledge { learned: true, copy }, stock)?;
        }
        log_made(id, turn);
        Ok(())
    }
}

fn log_made(id: Id, turn: &mut Turn) {
    let name = turn.holding(id).map(|holding| holding.name.clone()).unwrap_or_default();
    turn.log(Event::Made { id, name });
}

/// Keeps a list within its bounds. The log still has whatever does not fit.
fn append(notes: &mut Vec<String>, note: &str) {
    if notes.len() < MOST_NOTES {
        notes.push(clipped(note, LONGEST_NOTE));
    }
}
