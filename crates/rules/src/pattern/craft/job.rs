//! Crafting at the table.

use super::Crafting;
use crate::kit::{Claim, Run, Step, Stock, Stop, Turn};
use crate::pattern::play::{Job, State, Task, gone};
use crate::pattern::{Crew, House, Item, Points};

impl Crafting {
    /// What one attempt takes from stock.
    fn supplies(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.link, i32::from(!self.keeps_pattern()));
        for part in &self.parts {
            Claim::add(&mut claims, part.piece.link, part.count);
        }
        claims
    }
}

impl Job for Crafting {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        (!state.succeeded()).then(|| Task {
            aim: format!("craft {}", self.title()),
            attempt: self.attempt(house),
            stake: self.loss().into(),
            ..Task::default()
        })
    }

    fn needs(&self, state: &State, _: &Run) -> Vec<Claim> {
        if state.position == 0 { self.supplies() } else { Vec::new() }
    }

    fn check(&self, stock: Stock, _: bool) -> Result<(), String> {
        let held = self.link.is_none_or(|id| stock.holding(id).is_some_and(|it| it.count > 0));
        if held || !self.keeps_pattern() { Ok(()) } else { Err(gone("The scroll")) }
    }

    fn begin(&self, _: &State, _: &House, turn: &mut Turn) -> Result<(), Stop> {
        self.supplies().iter().try_for_each(|claim| turn.spend(claim.id, claim.count))
    }

    fn finish(
        &self,
        won: bool,
        _: &State,
        _: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        step.cost = self.stake();
        if won {
            let (craft, limit) = (self.crew.craft, self.pattern.limit);
            let mut item = Item { craft, limit, ..Item::default() };
            for gem in self.gems() {
                item.set(gem);
            }
            item.bcr = self.bcr() - item.gem_brm();
            item.brm = item.bcr - Points::whole(self.pattern.bcr);
            step.made = Some(turn.add(self.title(), 1, item));
        }
        step.note = match (won, self.keeps_pattern()) {
            (true, false) => "It is made.",
            (true, true) => "It is made, and the scroll is kept.",
            (false, false) => "The pattern and parts are lost.",
            (false, true) => "The parts are lost, but the scroll is kept.",
        }
        .into();
        Ok(())
    }
}
