//! Making one roll of an attempt, or the whole of one that needs none.

use super::aim::Aim;
use super::event::{Event, Outcome, Place, Powdered, Rolled};
use super::job::{Finished, Job, Task, Turn};
use super::kits;
use super::state::State;
use crate::base::{self, Pick, Problems};
use crate::pattern::attempt::{Attempt, Roll, SIDES};
use crate::pattern::fault::Fault;
use crate::pattern::fields::{SUCCESSES, WITNESS};
use crate::pattern::stock::crafter::Crafter;

pub(super) type Stop = base::Stop<Fault, Roll>;

pub(super) fn attempt(
    job: &dyn Job,
    task: Task,
    state: &State,
    witness: &str,
    turn: &mut Turn,
) -> Result<(), Stop> {
    if task.attempt.as_ref().is_some_and(|attempt| attempt.involves(witness)) {
        return Err(Problems::of([WITNESS.into()], Fault::OwnWitness).into());
    }
    if !state.is_under_way() {
        job.begin(&task.aim, turn)?;
    }
    match task.attempt {
        Some(attempt) => roll(job, task.aim, &attempt, state, witness.into(), turn),
        None => {
            let Finished { gold, made } = job.finish(&task.aim, true, turn)?;
            let Aim::Refine(refinement) = task.aim else { return Err(Stop::NotOpen) };
            turn.log(Event::Powdered(Powdered { refinement, witness: witness.into(), gold, made }));
            Ok(())
        }
    }
}

fn roll(
    job: &dyn Job,
    aim: Aim,
    attempt: &Attempt,
    state: &State,
    witness: String,
    turn: &mut Turn,
) -> Result<(), Stop> {
    let (rolls, position) = (&attempt.rolls, state.position);
    let roll = attempt.roll_at(position).clone();
    let face = turn.roll(1, SIDES, roll.clone())?;
    let won = face >= roll.needs();
    let (outcome, Finished { gold, made }) = match rolls.get(position + 1) {
        _ if won => (Outcome::Success, job.finish(&aim, true, turn)?),
        Some(next) => (Outcome::PassedTo(next.who.clone()), Finished::default()),
        None => (Outcome::Failure, job.finish(&aim, false, turn)?),
    };
    let place = (rolls.len() > 1).then_some(Place { number: position + 1, of: rolls.len() });
    turn.log(Event::Rolled(Rolled { aim, roll, place, outcome, witness, gold, made }));

    let Some(crew) = job.crew() else { return Ok(()) };
    let winner = Pick::id(&crew.maker(position).pick).filter(|_| won);
    if let Some(crafter) = turn.asset::<Crafter>(winner) {
        crafter.successes[crew.craft] = SUCCESSES.bounds.clamp(crafter.successes[crew.craft] + 1);
    }
    kits::wear(crew, state, face, won, turn);
    Ok(())
}
