//! Setting and removing at the table.

use super::{FOURTH_GEM, STAKE, Setting};
use crate::kit::{Claim, Run, Step, Stock, Stop, Turn};
use crate::pattern::play::{Job, State, Task, differs, gone};
use crate::pattern::{Crew, House, Item};

impl Job for Setting {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        let (verb, place) = if self.sets() { ("set", "in") } else { ("remove", "from") };
        let over =
            state.succeeded() || (!self.sets() && state.attempts() > 0 && state.position == 0);
        (!over).then(|| Task {
            aim: format!("{verb} {} {place} {}", self.gem.title(), self.title()),
            attempt: self.attempt(house),
            stake: STAKE.into(),
            ..Task::default()
        })
    }

    fn needs(&self, state: &State, _: &Run) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.link, 1);
        Claim::add(&mut claims, self.gem.link.filter(|_| self.sets() && state.position == 0), 1);
        claims
    }

    fn check(&self, stock: Stock, starting: bool) -> Result<(), String> {
        if self.link.is_none() {
            return Ok(());
        }
        let item: &Item = stock.get(self.link).ok_or_else(|| gone("The item"))?;
        if self.link.is_some_and(|id| stock.free(id) == 0) {
            return Err("The item is reserved for a project. Finish or stop that one first.".into());
        }
        let room = if self.waived { Item::MOST_GEMS } else { Item::GEMS };
        if self.sets() && item.gems.len() as i32 >= room {
            return Err(FOURTH_GEM.into());
        }
        let holds = self.sets() || item.gems.iter().any(|gem| gem.alike(&self.gem));
        let stale = starting && item.bcr + item.gem_brm() != self.bcr;
        if holds && !stale { Ok(()) } else { Err(differs("The item")) }
    }

    fn begin(&self, _: &State, _: &House, turn: &mut Turn) -> Result<(), Stop> {
        self.gem.link.filter(|_| self.sets()).map_or(Ok(()), |id| turn.spend(id, 1))
    }

    fn finish(
        &self,
        won: bool,
        _: &State,
        _: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        step.made = self.link;
        if let Some(item) = turn.asset::<Item>(self.link) {
            if !self.sets() {
                let gems = &mut item.gems;
                gems.iter().position(|gem| gem.alike(&self.gem)).map(|index| gems.remove(index));
            } else if won {
                item.set(&self.gem);
            }
        }
        if self.sets() || !won {
            step.cost = self.gem.stuff.price;
        } else {
            step.made = Some(self.gem.store(turn, 1));
        }
        step.note = match (won, self.sets()) {
            (true, true) => "The gem is set.",
            (true, false) => "The gem comes out whole.",
            (false, _) => "The gem is destroyed.",
        }
        .into();
        Ok(())
    }
}
