//! Enchanting and clearing at the table.

use crate::base::{Claim, Id, Pick, Picks, Plan as _, Problems, Shortage, Stock};
use crate::pattern::fault::Fault;
use crate::pattern::house::House;
use crate::pattern::plans::clearing::Clearing;
use crate::pattern::plans::enchanting::Enchanting;
use crate::pattern::project::aim::Aim;
use crate::pattern::project::job::{Finished, Job, Stage, Task, Turn};
use crate::pattern::project::state::State;
use crate::pattern::stock::asset::Asset;

/// A failure costs nothing but time, so the work stays open until it succeeds.
fn stage(state: &State, preps: i32) -> Stage {
    if state.succeeded {
        Stage::Succeeded
    } else {
        Stage::Preps { done: state.preps.min(preps), of: preps }
    }
}

impl Enchanting {
    pub fn aim(&self) -> Aim {
        Aim::Enchant { item: self.subject.name.clone(), enchantment: self.design.enchantment() }
    }
}

impl Job for Enchanting {
    fn read_ahead(&mut self, _: &State, house: &House, picks: &mut Picks<Asset>) {
        self.read(house, picks);
    }

    fn check(&self, _: &State, _: &House, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules(stock).map(drop)
    }

    fn task(&self, state: &State, _: &House) -> Option<Task> {
        let task = Task::new(self.aim(), self.casters.attempt(self.bcr()));
        (!state.succeeded).then_some(Task { preps: self.design.preps(), ..task })
    }

    fn stage(&self, state: &State, _: &House) -> Stage {
        stage(state, self.design.preps())
    }

    fn claims(&self, _: &State, _: Stock<Asset>) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.subject(), 1);
        self.casters.all().for_each(|caster| Claim::add(&mut claims, Pick::id(&caster.pick), 0));
        claims
    }

    fn subject(&self) -> Option<Id> {
        Pick::id(&self.subject.pick)
    }

    fn finish(&self, _: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        let made =
            won.then(|| self.subject.enchant(self.design.enchantment(), turn)).transpose()?;
        Ok(Finished { made, ..Finished::default() })
    }
}

impl Clearing {
    pub fn aim(&self) -> Aim {
        Aim::Clear { item: self.then.subject.name.clone(), enchantment: self.old.clone() }
    }
}

impl Job for Clearing {
    fn read_ahead(&mut self, _: &State, house: &House, picks: &mut Picks<Asset>) {
        self.read(house, picks);
    }

    fn check(&self, _: &State, _: &House, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules(stock).map(drop)
    }

    fn task(&self, state: &State, _: &House) -> Option<Task> {
        let task = Task::new(self.aim(), self.then.casters.attempt(self.bcr()));
        (!state.succeeded).then_some(Task { preps: self.preps(), ..task })
    }

    fn stage(&self, state: &State, _: &House) -> Stage {
        stage(state, self.preps())
    }

    fn claims(&self, state: &State, stock: Stock<Asset>) -> Vec<Claim> {
        self.then.claims(state, stock)
    }

    fn subject(&self) -> Option<Id> {
        self.then.subject()
    }

    fn finish(&self, _: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        let made = if won { self.then.subject.clear(&self.old, turn)? } else { None };
        Ok(Finished { made, ..Finished::default() })
    }
}
