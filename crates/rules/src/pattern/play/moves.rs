//! Carrying out a move.

use super::{Act, Event, Job, PREP_NOTE, PREPS, SEEN_BY, State, Task, WITNESS, kits};
use crate::kit::units::whole;
use crate::kit::work::MOST_STEPS;
use crate::kit::{Choice, Run, Step, Stop, Turn};
use crate::pattern::attempt::SIDES;
use crate::pattern::{Crafter, House, Points};

/// The most dice in one tap. A kit nearly always goes first.
const MOST_ROLLS: usize = 500;

pub fn apply(job: &dyn Job, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
    let (mut state, house) = (State::of(run.log), &run.house.pattern);
    job.check(run.stock, false).map_err(Stop::Refused)?;
    match (turn.chosen(), job.crew()) {
        (Some(Act::Prep), _) => {
            let (work, note) = (turn.whole(PREPS).into(), turn.text(PREP_NOTE));
            turn.log(Step { work, note, ..Step::new(Event::Prepped) });
        }
        (Some(Act::BuyKit | Act::UseSpare), Some(crew)) => kits::replace(crew, &state, turn),
        (act, crew) => {
            while let Some(task) = job.task(&state, house) {
                let logged = turn.logged().len();
                attempt(job, &task, &state, house, turn)?;
                turn.logged()[logged..].iter().for_each(|step| state.absorb(step));

                // A roll logs two steps at most.
                let room = MOST_STEPS.saturating_sub(run.log.len() + 2).min(MOST_ROLLS);
                let kitless = crew.is_none_or(|crew| kits::missing(crew, &state, run.stock));
                if act != Some(Act::RollOn) || kitless || turn.logged().len() >= room {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// Makes the next roll of an attempt, or the whole of one that needs no roll.
fn attempt(
    job: &dyn Job,
    task: &Task,
    state: &State,
    house: &House,
    turn: &mut Turn,
) -> Result<(), Stop> {
    let (witness, rolls) = (turn.text(WITNESS), &task.attempt.rolls);
    let witnesses = |who: &str| who.trim().eq_ignore_ascii_case(&witness);
    if rolls.iter().any(|roll| witnesses(&roll.who) || roll.who.split('&').any(witnesses)) {
        let rule = "Nobody witnesses their own attempt, not even a DM. Name another official.";
        return Err(Stop::Refused(rule.into()));
    }
    if state.position == 0 {
        job.begin(state, house, turn)?;
    }
    let Some(roll) = rolls.get(state.position).or(rolls.last()) else {
        let mut step = Step::new(Event::Powdered);
        job.finish(true, state, house, turn, &mut step)?;
        step.note = format!("{}{SEEN_BY}{witness}", step.note);
        turn.log(step);
        return Ok(());
    };

    let face = turn.dice.roll(1, SIDES, &format!("{} needs {}", roll.who, roll.needs()))?;
    let won = face >= roll.needs();
    let next = rolls.get(state.position + 1).filter(|_| !won);
    let mut step = Step::new(match next {
        Some(_) => Event::Passed,
        None if won => Event::Won,
        None => Event::Lost,
    });
    match next {
        Some(next) => step.note = format!("{} is next.", next.who),
        None => job.finish(won, state, house, turn, &mut step)?,
    }
    let group = match rolls.len() {
        1 => String::new(),
        crafters => format!(" (group roll {} of {crafters})", state.position + 1),
    };
    step.note = format!(
        "{} rolled to {}{group}: {face} {} = {} against BCR {}. {} {}{SEEN_BY}{witness}",
        roll.who,
        task.aim,
        Points::whole(roll.bonus).term(),
        whole(face + roll.bonus),
        roll.bcr,
        if won { "Success." } else { "Failure." },
        step.note,
    );
    turn.log(step);

    if let Some(crew) = job.crew() {
        if let Some(crafter) =
            turn.asset::<Crafter>(crew.maker(state.position).link.filter(|_| won))
        {
            let successes = &mut crafter.successes[crew.craft.index()];
            *successes = (*successes + 1).min(Crafter::MOST_SUCCESSES);
        }
        if let Some(lost) = kits::wear(crew, state, face, won, turn)? {
            turn.log(lost);
        }
    }
    Ok(())
}
