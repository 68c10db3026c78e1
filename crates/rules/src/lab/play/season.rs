//! The moves of one season.

use super::state::{Event, Season, State};
use super::{Deed, PAWNS_NOW, TOTAL_NOW, log, note_label};
use crate::kit::units::whole;
use crate::kit::{Run, Step, Stop, Turn};
use crate::lab::setup::Purpose;
use crate::lab::{Job, Magus, Outcome, Ruling, dice};

impl Job<'_> {
    pub(in crate::lab) fn apply(self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        let mut state = State::of(self, run.log);
        match turn.chosen() {
            Some(Deed::Work) => {
                state.total = turn.whole(TOTAL_NOW);
                self.refuse_idle(&state)?;
                self.begin(run, turn, &state)?;
                self.end(run, turn, &state, &Season::default())
            }
            Some(Deed::Experiment) => {
                self.begin(run, turn, &state)?;
                self.run_experiment(run, turn)
            }
            Some(Deed::RollExtra) => {
                let die = dice::quality(&mut turn.dice, "the extra quality die; 0 counts 10")?;
                log(turn, Event::Quality, die);
                Ok(())
            }
            Some(Deed::End) if state.ruined() => {
                log(turn, Event::Restart, state.progress().into());
                Ok(())
            }
            Some(Deed::End) => {
                self.pay(run, turn, &state)?;
                self.end(run, turn, &state, &state.season.clone().unwrap_or_default())
            }
            None => {
                self.rule(turn, &state);
                Ok(())
            }
        }
    }

    /// A season with no dice must be allowed, and must get somewhere.
    fn refuse_idle(self, state: &State) -> Result<(), Stop> {
        let margin = self.margin(state.total, state.level);
        let needed = if self.forces(state.total, state.level) {
            2 * state.level
        } else if margin <= 0 {
            state.total - margin + 1
        } else {
            return Ok(());
        };
        let total = whole(state.total);
        Err(Stop::Refused(format!("Without dice this needs a Lab Total of {needed}, not {total}.")))
    }

    fn begin(self, run: &Run, turn: &mut Turn, state: &State) -> Result<(), Stop> {
        if let Err(problems) = self.ready(run) {
            let mut messages = Vec::new();
            for problem in &problems {
                messages.push(problem.message.clone());
            }
            return Err(Stop::Refused(messages.join(" ")));
        }
        turn.log(Step { time: 1, work: turn.whole(TOTAL_NOW).into(), ..Step::new(Event::Season) });
        self.pay(run, turn, state)
    }

    fn run_experiment(self, run: &Run, turn: &mut Turn) -> Result<(), Stop> {
        let pawns = turn.whole(PAWNS_NOW);
        self.draw_vis(run, turn, Purpose::Experiment, pawns)?;
        log(turn, Event::Experiment, pawns.into());
        self.earn_experience(turn);

        let (rolls, mut ruined) = (1 + pawns, false);
        for number in 1..=rolls {
            let why = format!("chart roll {number} of {rolls}");
            let (outcome, roll) =
                Outcome::roll(&mut turn.dice, run.house.lab.botch_dice(pawns), &why)?;
            log(turn, outcome, roll);
            ruined |= outcome.ruins();
        }
        if !ruined {
            let mut sum = 0;
            for number in 1..=rolls {
                let why = format!("quality die {number} of {rolls}; 0 counts 10");
                sum += dice::quality(&mut turn.dice, &why)?;
            }
            log(turn, Event::Quality, sum);
        }
        Ok(())
    }

    fn earn_experience(self, turn: &mut Turn) {
        if let Some(magus) = turn.asset::<Magus>(self.setup.magus) {
            magus.experience = magus.experience.saturating_add(1).min(Magus::MOST_EXPERIENCE);
        }
    }

    fn rule(self, turn: &mut Turn, state: &State) {
        let (Some(ruling), Some(season)) = (turn.chosen::<Ruling>(), &state.season) else { return };
        let note = turn.text(&note_label(turn.index() - season.first + 1));
        turn.log(Step { work: turn.index() as i64, note, ..Step::new(ruling) });
        if ruling == Ruling::ExtraPoint {
            self.earn_experience(turn);
        }
    }

    /// The season's points or doses, and whether they finish the work.
    pub(super) fn gain(self, state: &State, season: &Season) -> (i64, bool) {
        let times = if season.wasted { 0 } else { 1 + season.doubled };
        let over = (i64::from(self.margin(state.total, state.level)) + season.dice).max(0);
        let gain = match self.batch(state.level) {
            Some(batch) => batch.doses(i64::from(state.total) + season.dice),
            None => over,
        };
        let gain = gain.saturating_mul(times).min(Step::LARGEST);
        (
            gain,
            if self.accumulates() { state.points + gain >= state.level.into() } else { gain > 0 },
        )
    }

    fn end(self, run: &Run, turn: &mut Turn, state: &State, season: &Season) -> Result<(), Stop> {
        let (gain, done) = self.gain(state, season);
        if self.accumulates() {
            log(turn, Event::Earned, gain);
        } else if !done {
            log(turn, Event::Short, 0);
        }
        if done { self.finish(run, turn, state, gain) } else { Ok(()) }
    }
}
