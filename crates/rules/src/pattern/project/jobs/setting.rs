//! Setting and removing gems at the table.

use crate::base::{Claim, Id, Money, Pick, Picks, Problems, Shortage, Stock};
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::house::House;
use crate::pattern::plans::setting::Setting;
use crate::pattern::project::aim::Aim;
use crate::pattern::project::job::{Finished, Job, Task, Turn};
use crate::pattern::project::state::State;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::item::Item;
use crate::pattern::stock::piece::Piece;

impl Setting {
    pub fn aim(&self) -> Aim {
        let (gem, item) = (self.gem.title().into(), self.name.clone());
        if self.sets() { Aim::SetGem { gem, item } } else { Aim::RemoveGem { gem, item } }
    }

    fn loose_gem(&self) -> Option<Id> {
        Pick::id(&self.gem_pick).filter(|_| self.sets())
    }

    /// Puts the gem in. An item that was only typed goes into stock with it.
    fn set(&self, turn: &mut Turn) -> Result<Id, Shortage> {
        let id = self.subject().unwrap_or_else(|| {
            // The BRMs of the gems that it had are not known, and stay in its BCR.
            let gems = vec![Piece::blank_gem(); self.gems as usize];
            let item = Item { craft: self.crew.craft, bcr: self.bcr, gems, ..Item::default() };
            turn.add(if self.name.is_empty() { "Item" } else { &self.name }, 1, item)
        });
        turn.asset::<Item>(id).ok_or(Shortage::Gone)?.gems.push(self.gem.clone());
        Ok(id)
    }

    /// Takes the gem out, whole or not.
    fn remove(&self, turn: &mut Turn) {
        if let Some(item) = turn.asset::<Item>(self.subject())
            && let Some(place) = item.place_of(&self.gem)
        {
            item.gems.remove(place);
        }
    }
}

impl Job for Setting {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn crew_mut(&mut self) -> Option<&mut Crew> {
        Some(&mut self.crew)
    }

    fn read_ahead(&mut self, state: &State, _: &House, picks: &mut Picks<Asset>) {
        self.read_item(picks);
        if !state.is_under_way() {
            self.read_gem(picks);
        }
    }

    fn check(&self, _: &State, _: &House, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules(stock).map(drop)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        let gem_is_gone = !self.sets() && state.attempts > 0 && !state.is_under_way();
        (!state.succeeded && !gem_is_gone)
            .then(|| Task::new(self.aim(), self.crew.attempt(self.roll_bcr(), house)))
    }

    fn claims(&self, state: &State, _: Stock<Asset>) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.subject(), 1);
        Claim::add(&mut claims, self.loose_gem().filter(|_| !state.is_under_way()), 1);
        claims
    }

    fn subject(&self) -> Option<Id> {
        Pick::id(&self.pick)
    }

    fn begin(&self, _: &Aim, turn: &mut Turn) -> Result<(), Shortage> {
        self.loose_gem().map_or(Ok(()), |id| turn.spend(id, 1))
    }

    fn finish(&self, _: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        let gold = self.gem.stuff.price;
        if self.sets() {
            return Ok(Finished { gold, made: won.then(|| self.set(turn)).transpose()? });
        }
        self.remove(turn);
        let made = won.then(|| self.gem.store(turn, 1));
        Ok(Finished { gold: if won { Money::ZERO } else { gold }, made })
    }
}
