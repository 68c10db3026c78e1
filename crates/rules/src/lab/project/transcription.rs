//! Copying a text, season by season.

use super::event::Event;
use super::needs::all_there;
use crate::base::{Claim, Pick, Problems, Run, Standing, Turn};
use crate::lab::fault::Fault;
use crate::lab::fields::{SCRIBE, TEXT};
use crate::lab::house::House;
use crate::lab::plans::copying::Copying;
use crate::lab::stock::Asset;
use crate::lab::stock::person::Person;
use crate::lab::stock::text::{Knowledge, LabText};

#[derive(Debug)]
pub struct Transcription<'a> {
    pub plan: Copying,
    pub seasons_spent: usize,
    /// In all.
    pub seasons: usize,
    pub copies_made: usize,
    pub run: Run<'a, House, Asset, Event>,
}

impl<'a> Transcription<'a> {
    pub(super) fn new(plan: Copying, run: Run<'a, House, Asset, Event>) -> Self {
        let seasons_spent = run.log.iter().filter(|step| step.event.takes_a_season()).count();
        let copies_made = plan.seasons().take(seasons_spent).map(<[_]>::len).sum();
        let seasons = plan.seasons().len();
        Self { plan, seasons_spent, seasons, copies_made, run }
    }

    /// Those who get a copy in the next season.
    pub fn due(&self) -> Vec<Person> {
        let due = self.plan.seasons().nth(self.seasons_spent).unwrap_or_default();
        due.iter().map(|person| person.identified(self.run.stock)).collect()
    }

    pub(super) fn standing(&self) -> Standing {
        let open = self.seasons_spent < self.seasons;
        let progress = if open { self.seasons_spent as f64 / self.seasons as f64 } else { 1.0 };
        Standing { open, progress }
    }

    /// Recipients take no part in the work. One who has left the roster gets a copy by name.
    pub(super) fn claims(&self) -> Vec<Claim> {
        let used = [&self.plan.scribe, &self.plan.text].into_iter().flatten();
        used.map(|pick| Claim { id: pick.id, count: 0 }).collect()
    }

    pub(super) fn ready(&self) -> Result<(), Problems<Fault>> {
        let Copying { text, scribe, .. } = &self.plan;
        all_there([(TEXT, text.as_ref()), (SCRIBE, scribe.as_ref())], self.run.stock)
    }

    pub(super) fn copy(&self, turn: &mut Turn<Asset, Event>) -> Result<(), Problems<Fault>> {
        let (due, id) = (self.due(), Pick::id(&self.plan.text));
        if let Some(text) = turn.asset::<LabText>(id) {
            for recipient in &due {
                text.grant(recipient, Knowledge { learned: false, copy: true }, self.run.stock)?;
            }
        }
        turn.log(Event::Copied { copies: due.len() as i32, text: id });
        Ok(())
    }
}
