//! Enchanting and clearing at the table.

use super::{Clearing, Enchanting, STAKE};
use crate::kit::{Action, Claim, Quote, Run, Standing, Step, Stock, Stop, Tone, Turn};
use crate::pattern::play::{Job, State, Task, differs};
use crate::pattern::stock::named;
use crate::pattern::{Attempt, Crew, House, Item};

const LOST: &str = "The preps are lost.";

fn task(state: &State, aim: String, attempt: Attempt, preps: i32) -> Option<Task> {
    (!state.succeeded()).then(|| Task { aim, attempt, stake: STAKE.into(), preps, series: false })
}

/// A failure costs nothing but time, so the work stays open until it succeeds.
fn standing(state: &State, preps: i32) -> Standing {
    if state.succeeded() {
        return state.standing();
    }
    let done = state.preps.min(preps);
    let text =
        if done < preps { format!("{done} of {preps} preps") } else { "Ready to roll".into() };
    Standing { open: true, progress: f64::from(done) / f64::from(preps + 1), text }
}

impl Job for Enchanting {
    fn crew(&self) -> Option<&Crew> {
        None
    }

    fn task(&self, state: &State, _: &House) -> Option<Task> {
        let aim = format!("enchant {} with {}", self.subject.title(), self.enchantment());
        task(state, aim, self.attempt(), self.preps())
    }

    fn standing(&self, state: &State, _: &House) -> Standing {
        standing(state, self.preps())
    }

    fn needs(&self, _: &State, _: &Run) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.subject.link, 1);
        self.casters().iter().for_each(|caster| Claim::add(&mut claims, caster.link, 0));
        claims
    }

    fn check(&self, stock: Stock, starting: bool) -> Result<(), String> {
        let Some(subject) = self.subject.live(stock)? else { return Ok(()) };
        if starting && !subject.agrees(&self.subject) {
            return Err(differs(&subject.name));
        }
        let now = Self { subject, ..self.clone() };
        let broken = now.full().or(now.broken().pop().filter(|_| !self.waived));
        broken.map_or(Ok(()), |problem| Err(problem.message))
    }

    fn finish(
        &self,
        won: bool,
        _: &State,
        _: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        step.note = if won { "The enchantment holds." } else { LOST }.into();
        if !won {
            return Ok(());
        }
        let (subject, new) = (&self.subject, self.enchantment());
        let made = subject.alter(turn, &new, true)?.unwrap_or_else(|| {
            let mut enchantments = subject.enchantments().to_vec();
            enchantments.push(new);
            let item =
                Item { brm: subject.brm, limit: subject.limit, enchantments, ..Item::default() };
            turn.add(named(&subject.name, "Enchanted item"), 1, item)
        });
        step.made = Some(made);
        Ok(())
    }
}

impl Job for Clearing {
    fn crew(&self) -> Option<&Crew> {
        None
    }

    fn task(&self, state: &State, _: &House) -> Option<Task> {
        let aim = format!("clear {} from {}", self.old, self.then.subject.title());
        task(state, aim, self.attempt(), self.preps())
    }

    fn standing(&self, state: &State, _: &House) -> Standing {
        standing(state, self.preps())
    }

    fn needs(&self, state: &State, run: &Run) -> Vec<Claim> {
        self.then.needs(state, run)
    }

    fn check(&self, stock: Stock, starting: bool) -> Result<(), String> {
        let Some(mut live) = self.then.subject.live(stock)? else { return Ok(()) };
        if !live.shed(&self.old) {
            return Err(format!("{} has no {} to clear. Pick it again.", live.name, self.old));
        }
        if starting && !live.agrees(&self.then.subject) { Err(differs(&live.name)) } else { Ok(()) }
    }

    fn finish(
        &self,
        won: bool,
        _: &State,
        _: &House,
        turn: &mut Turn,
        step: &mut Step,
    ) -> Result<(), Stop> {
        step.note = if won { "The enchantment is gone." } else { LOST }.into();
        if !won {
            return Ok(());
        }
        step.made = self.then.subject.alter(turn, &self.old, false)?;
        Ok(())
    }

    fn extend(&self, state: &State, _: &Run, sheet: &mut Quote) {
        if state.succeeded() {
            let mut then = self.then.clone();
            then.subject.link = state.made;
            let text = format!("It is ready for {}.", then.enchantment());
            sheet.offer(Tone::Good, text, vec![Action::open("Enchant it now", then)]);
        } else {
            self.then.ladder(sheet, "Once it is cleared", false);
        }
    }
}
