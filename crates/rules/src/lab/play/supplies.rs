//! What the work needs from the campaign: vis, a text that fits, and the magus's time.

use super::state::{Event, State};
use crate::kit::{Claim, Holding, Id, Problem, Problems, Prompt, Run, Stop, Turn, problem};
use crate::lab::job::Mode;
use crate::lab::setup::{COPY, LEARNED, Purpose};
use crate::lab::{Effect, Item, Job, Kind, LabText, Magus};

impl Job<'_> {
    pub(in crate::lab) fn claims(self, run: &Run) -> Vec<Claim> {
        let (state, setup) = (State::of(self, run.log), self.setup);
        let pawns = if state.season.is_some() { 0 } else { state.experiment.unwrap_or(0) };
        let owed = self.owed(&state);
        let mut claims: Vec<Claim> = Vec::new();
        for (link, count) in [
            (setup.magus, 0),
            (self.item(), 0),
            (setup.vis.filter(|_| pawns > 0), pawns),
            (setup.power_vis.filter(|_| owed > 0), owed),
        ] {
            Claim::add(&mut claims, link, count);
        }
        claims
    }

    /// The campaign's item that the power goes into.
    pub(super) fn item(self) -> Option<Id> {
        self.setup.item.filter(|_| self.kind == Kind::Power && self.mode != Mode::Learn)
    }

    /// The effect, in its item as that is now.
    pub(super) fn effect(self, run: &Run) -> Effect {
        let mut effect = self.setup.effect.clone();
        if let Some(item) = run.stock.get::<Item>(self.item()) {
            effect.item = item.vessel();
        }
        effect
    }

    /// Checks the library as it is now: a copy can be lost, and an item can gain a power.
    pub(in crate::lab) fn ready(self, run: &Run) -> Result<(), Problems> {
        let setup = self.setup;
        if !self.mode.has_text() || setup.waived || setup.text.is_none() {
            return Ok(());
        }
        let Some(text) = run.stock.get::<LabText>(setup.text) else {
            return Err(Problem::new(&["Lab text"], "The text is no longer in the library.").into());
        };
        let mut problems = Vec::new();
        if run.stock.get::<Magus>(setup.magus).is_some() {
            let (name, (learned, copy)) = (self.magus_name(run), text.known_to(setup.magus));
            let mut lacks = |field, lack: &str| {
                problems.push(Problem::new(&[field], format!("{name} {lack}")));
            };
            if !copy {
                lacks(COPY, "holds no copy of the text. Copy it first.");
            }
            if !learned && self.mode == Mode::FromText {
                lacks(LEARNED, "has not learned the text. That takes a season.");
            }
        }
        problems.extend(self.effect(run).differences(&text.effect, self.kind));
        problem::none(problems)
    }

    pub(super) fn magus_name<'a>(self, run: &Run<'a>) -> &'a str {
        let magus = self.setup.magus.and_then(|id| run.stock.holding(id));
        magus.map_or("The magus", |magus| &magus.name)
    }

    /// The pawns still to pay for the power.
    pub(super) fn owed(self, state: &State) -> i32 {
        (self.cost(state.level) - state.paid).max(0)
    }

    /// Where the vis could come from, with the plan's choice first. `None` is outside the stock.
    fn sources<'a>(self, run: &Run<'a>, purpose: Purpose) -> Vec<Option<&'a Holding>> {
        let mut sources = vec![None];
        for pile in run.stock.holdings.iter().filter(|it| self.setup.suits(it, self.kind, purpose))
        {
            let planned = Some(pile.id) == self.setup.pile(purpose);
            sources.insert(if planned { 0 } else { sources.len() }, Some(pile));
        }
        sources
    }

    pub(super) fn ask_source(self, prompt: &mut Prompt, run: &Run, purpose: Purpose) {
        let mut names = Vec::new();
        for pile in self.sources(run, purpose) {
            names.push(pile.map_or("Not from stock", |it| &it.name).into());
        }
        if names.len() > 1 {
            prompt.ask_select(purpose.label(), "", names);
        }
    }

    /// Takes pawns from the pile that was chosen.
    pub(super) fn draw_vis(
        self,
        run: &Run,
        turn: &mut Turn,
        purpose: Purpose,
        pawns: i32,
    ) -> Result<(), Stop> {
        match self.sources(run, purpose).get(turn.whole(purpose.label()) as usize) {
            Some(Some(pile)) if pawns > 0 => turn.spend(pile.id, pawns),
            _ => Ok(()),
        }
    }

    pub(super) fn pay(self, run: &Run, turn: &mut Turn, state: &State) -> Result<(), Stop> {
        let owed = self.owed(state);
        if owed > 0 {
            self.draw_vis(run, turn, Purpose::Power, owed)?;
            super::log(turn, Event::Paid, owed.into());
        }
        Ok(())
    }
}
