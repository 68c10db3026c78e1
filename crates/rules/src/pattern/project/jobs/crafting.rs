//! Crafting at the table.

use crate::base::{Claim, Pick, Picks, Problems, Shortage, Stock};
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::PATTERN;
use crate::pattern::house::House;
use crate::pattern::plans::crafting::Crafting;
use crate::pattern::project::aim::Aim;
use crate::pattern::project::job::{Finished, Job, Task, Turn};
use crate::pattern::project::state::State;
use crate::pattern::stock::asset::Asset;

impl Crafting {
    pub fn aim(&self) -> Aim {
        Aim::Craft { item: self.item_name().into(), keeps_scroll: self.keeps_scroll() }
    }

    /// What one attempt takes from stock.
    fn supplies(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, Pick::id(&self.pick), i32::from(!self.keeps_scroll()));
        for part in &self.parts {
            Claim::add(&mut claims, Pick::id(&part.pick), part.count);
        }
        claims
    }
}

impl Job for Crafting {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn crew_mut(&mut self) -> Option<&mut Crew> {
        Some(&mut self.crew)
    }

    fn read_ahead(&mut self, state: &State, _: &House, picks: &mut Picks<Asset>) {
        if !state.is_under_way() {
            self.read_supplies(picks);
        }
    }

    fn check(&self, state: &State, _: &House, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules()?;
        // A scroll that is kept may be claimed with no count, but it must be there all the same.
        match stock.holding(Pick::id(&self.pick)) {
            Some(pattern) if pattern.count == 0 && !state.is_under_way() => {
                let short = Shortage::TooFew { name: pattern.name.clone(), needed: 1, held: 0 };
                Err(Problems::of([PATTERN.into()], Fault::Short(short)))
            }
            _ => Ok(()),
        }
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        (!state.succeeded).then(|| Task::new(self.aim(), self.crew.attempt(self.bcr(), house)))
    }

    fn claims(&self, state: &State, stock: Stock<Asset>) -> Vec<Claim> {
        if state.is_under_way() {
            return Vec::new();
        }
        let mut claims = self.supplies();
        // Those who keep a scroll can share it, but nobody else may use it up meanwhile.
        if let Some(scroll) = Pick::id(&self.pick).filter(|_| self.keeps_scroll()) {
            Claim::add(&mut claims, scroll, stock.free(scroll).min(1));
        }
        claims
    }

    fn begin(&self, _: &Aim, turn: &mut Turn) -> Result<(), Shortage> {
        let mut used_up = self.supplies().into_iter().filter(|claim| claim.count > 0);
        used_up.try_for_each(|claim| turn.spend(claim.id, claim.count))
    }

    fn finish(&self, _: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        let made = won.then(|| turn.add(self.item_name(), 1, self.item()));
        Ok(Finished { gold: self.stake(), made })
    }
}
