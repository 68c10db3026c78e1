//! The moves of one season.

use super::event::{Event, Note};
use super::moves::Move;
use super::rolls::{ChartRoll, Roll, chart_roll, quality_die};
use super::work::Work;
use crate::base::{self, Id, Pick, Problems, Shortage};
use crate::lab::chart::Ruling;
use crate::lab::fault::Fault;
use crate::lab::fields::{EXPERIENCE, SEASON_TOTAL};
use crate::lab::plans::job::setup::Purpose;
use crate::lab::stock::Asset;
use crate::lab::stock::magus::Magus;

type Turn<'t> = base::Turn<'t, Asset, Event>;
type Stop = base::Stop<Fault, Roll>;

impl Work<'_> {
    pub(super) fn apply(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Stop> {
        match chosen {
            Move::Work { total, power_pile } => {
                self.check_without_dice(total)?;
                self.begin(total, power_pile, turn)?;
                self.end(turn)
            }
            Move::Experiment { total, pawns, pile, power_pile } => {
                self.begin(total, power_pile, turn)?;
                self.experiment(pawns, pile, turn)
            }
            Move::Rule { ruling, note } => {
                self.rule(ruling, note, turn);
                Ok(())
            }
            Move::RollExtra => {
                let sum = quality_die(turn, Roll::ExtraQuality)?;
                self.record(Event::Quality { sum }, turn);
                Ok(())
            }
            Move::End { .. } if self.state.is_ruined() => {
                self.record(Event::Restarted { points_lost: self.state.progress().into() }, turn);
                Ok(())
            }
            Move::End { power_pile } => {
                self.pay(power_pile, turn)?;
                self.end(turn)
            }
            Move::Copy => Err(Stop::NotOpen),
        }
    }

    /// Logs an event, and moves the state on by it.
    fn record(&mut self, event: Event, turn: &mut Turn) {
        let mut state = std::mem::take(&mut self.state);
        state.apply(self.job(), &event);
        self.state = state;
        turn.log(event);
    }

    /// A season with no dice must be allowed, and must get somewhere.
    fn check_without_dice(&self, total: i32) -> Result<(), Problems<Fault>> {
        let (job, level) = (self.job(), self.state.level);
        if !job.forces(total, level) && job.margin(total, level) > 0 {
            return Ok(());
        }
        let needed = job.least_total(level).max(job.safe_total(level).unwrap_or(0));
        Err(Problems::of([SEASON_TOTAL.into()], Fault::NeedsDice { needed, total }))
    }

    fn begin(&mut self, total: i32, power_pile: Option<Id>, turn: &mut Turn) -> Result<(), Stop> {
        self.record(Event::Season { total, planned_total: self.job().total() }, turn);
        self.pay(power_pile, turn)
    }

    fn pay(&mut self, pile: Option<Id>, turn: &mut Turn) -> Result<(), Stop> {
        let pawns = self.owed();
        if pawns > 0 {
            self.draw_vis(Purpose::Power, pile, pawns, turn)?;
            self.record(Event::Paid { pawns, pile }, turn);
        }
        Ok(())
    }

    fn draw_vis(
        &self,
        purpose: Purpose,
        pile: Option<Id>,
        pawns: i32,
        turn: &mut Turn,
    ) -> Result<(), Stop> {
        let Some(id) = pile.filter(|_| pawns > 0) else { return Ok(()) };
        let pile = self.run.stock.holding(id).ok_or(Shortage::Gone)?;
        if !self.job().can_burn(pile, purpose) {
            let fault = Fault::WrongArt { pile: pile.name.clone() };
            return Err(Problems::of([], fault).into());
        }
        Ok(turn.spend(id, pawns)?)
    }

    fn experiment(&mut self, pawns: i32, pile: Option<Id>, turn: &mut Turn) -> Result<(), Stop> {
        let limit = self.job().most_pawns();
        if pawns > limit {
            return Err(Problems::of([], Fault::OverLimit { limit }).into());
        }
        self.draw_vis(Purpose::Experiment, pile, pawns, turn)?;
        self.record(Event::Experimented { pawns, pile }, turn);
        self.earn_experience(turn);

        let (of, botch_dice) = (1 + pawns, self.run.house.botch_dice(pawns));
        for number in 1..=of {
            let ChartRoll { outcome, roll } =
                chart_roll(turn, botch_dice, Roll::Chart { number, of })?;
            self.record(Event::Charted { outcome, roll }, turn);
        }
        if !self.state.is_ruined() {
            let dice = (1..=of).map(|number| quality_die(turn, Roll::Quality { number, of }));
            let sum = dice.sum::<Result<_, _>>()?;
            self.record(Event::Quality { sum }, turn);
        }
        Ok(())
    }

    fn earn_experience(&self, turn: &mut Turn) {
        if let Some(magus) = turn.asset::<Magus>(Pick::id(&self.setup.magus)) {
            magus.experience = EXPERIENCE.bounds.clamp(magus.experience + 1);
        }
    }

    fn rule(&mut self, ruling: Option<Ruling>, note: Note, turn: &mut Turn) {
        let outcome = self.state.results[note.result].outcome;
        self.record(Event::Ruled { outcome, ruling, note }, turn);
        if ruling == Some(Ruling::ExtraPoint) {
            self.earn_experience(turn);
        }
    }

    fn end(&mut self, turn: &mut Turn) -> Result<(), Stop> {
        let gain = self.gain(self.state.season.ok_or(Stop::NotOpen)?);
        if self.job().accumulates() {
            self.record(Event::Earned { points: gain.amount }, turn);
        } else if !gain.finishes {
            self.record(Event::Short, turn);
        }
        if gain.finishes {
            self.finish(gain.amount, turn)?;
        }
        Ok(())
    }
}
