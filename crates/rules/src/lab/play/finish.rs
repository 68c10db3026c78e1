//! What finished work leaves in the campaign.

use super::log;
use super::state::{Event, State};
use crate::kit::form::{LONGEST_NAME, LONGEST_NOTE};
use crate::kit::{Holding, Id, Run, Step, Stop, Turn};
use crate::lab::job::Mode;
use crate::lab::{Doses, Effect, Item, Job, Kind, LabText, MOST_LEVEL, MOST_NOTES};

impl Job<'_> {
    /// `gain` is the doses or the bonus, for work that has them.
    pub(super) fn finish(
        self,
        run: &Run,
        turn: &mut Turn,
        state: &State,
        gain: i64,
    ) -> Result<(), Stop> {
        let brewed = self.batch(state.level).is_some();
        let amount = if brewed { gain.min(Holding::MOST.into()) as i32 } else { 0 };
        let effect = self.finished_effect(run, state, amount);
        if brewed {
            let doses = Doses { effect: effect.summary(self.kind), quirks: effect.quirks.clone() };
            let count = if self.kind == Kind::Longevity { 1 } else { amount };
            let id = turn.add(&effect.name, count, doses);
            made(turn, id);
        } else if self.kind == Kind::Power && self.mode != Mode::Learn {
            self.instil(turn, &effect)?;
        }

        self.update_library(run, turn, effect)?;
        log(turn, Event::Finished, amount.into());
        Ok(())
    }

    /// Marks a text as learned, after writing it if the library has no such text.
    fn update_library(self, run: &Run, turn: &mut Turn, effect: Effect) -> Result<(), Stop> {
        let follows_text = self.mode == Mode::Learn || self.kind == Kind::Longevity;
        let known = self
            .setup
            .text
            .filter(|&id| follows_text && run.stock.get::<LabText>(Some(id)).is_some());
        if self.mode == Mode::FromText || known.is_some() && self.kind == Kind::Longevity {
            return Ok(());
        }
        let id = known.unwrap_or_else(|| {
            let name = format!("{}, lab text", effect.name);
            turn.add(&name, 1, LabText { kind: self.kind, effect, readers: Vec::new() })
        });
        if let Some(text) = turn.asset::<LabText>(Some(id)) {
            let reader = text.reader(self.setup.magus, self.magus_name(run))?;
            reader.learned = true;
            reader.copy |= known.is_none() || self.setup.magus.is_none();
        }
        made(turn, id);
        Ok(())
    }

    /// The effect at its final level, with the quirks of its text and of this attempt.
    fn finished_effect(self, run: &Run, state: &State, amount: i32) -> Effect {
        let mut effect = self.effect(run);
        (effect.level, effect.summed, effect.modifiers) = (state.level, false, 0);
        if self.kind == Kind::Longevity {
            effect.level = amount.min(MOST_LEVEL);
        } else if !self.mode.has_text() {
            effect.quirks.clear();
        }
        if self.kind != Kind::Power {
            effect.item = Item::default();
        }
        if effect.name.is_empty() || self.kind == Kind::Longevity {
            effect.name = run.title.chars().take(LONGEST_NAME).collect();
        }
        for quirk in state.quirks() {
            append(&mut effect.quirks, &quirk);
        }
        effect
    }

    /// Puts the power into the plan's item, or into a new one if the campaign has no such item.
    fn instil(self, turn: &mut Turn, effect: &Effect) -> Result<(), Stop> {
        let kept = self.item().filter(|&id| turn.stock.get::<Item>(Some(id)).is_some());
        let id = kept.unwrap_or_else(|| {
            let name = format!("{} ({})", effect.name, effect.item.summary());
            turn.add(&name, 1, effect.item.vessel())
        });
        if let Some(item) = turn.asset::<Item>(Some(id)) {
            if item.powers.len() >= MOST_NOTES {
                let message =
                    format!("An item lists {MOST_NOTES} powers at most. Remove one first.");
                return Err(Stop::Refused(message));
            }
            append(&mut item.powers, &format!("{} ({})", effect.name, effect.summary(Kind::Power)));
            for quirk in &effect.quirks {
                append(&mut item.quirks, &format!("{}: {quirk}", effect.name));
            }
        }
        made(turn, id);
        Ok(())
    }
}

fn made(turn: &mut Turn, id: Id) {
    let note = turn.holding(id).map(|holding| holding.name.clone()).unwrap_or_default();
    turn.log(Step { made: Some(id), note, ..Step::new(Event::Made) });
}

/// Keeps a list within the bounds of its form. The log still has whatever does not fit.
fn append(notes: &mut Vec<String>, note: &str) {
    if notes.len() < MOST_NOTES {
        notes.push(note.chars().take(LONGEST_NOTE).collect());
    }
}
