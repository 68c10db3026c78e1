//! Work in the lab as it stands: what it needs, what it allows and what to expect.

use super::event::Event;
use super::moves::Move;
use super::needs::all_there;
use super::state::{Season, State};
use crate::base::{Check, Claim, Id, Pick, Problem, Problems, Run, Standing};
use crate::lab::chart::Ruling;
use crate::lab::effect::Kind;
use crate::lab::fault::Fault;
use crate::lab::fields::{ITEM, MAGUS, MOST_LEVEL, TEXT};
use crate::lab::forecast::Forecast;
use crate::lab::house::House;
use crate::lab::plans::job::rules::{Job, Position};
use crate::lab::plans::job::setup::{Mode, Purpose, Setup};
use crate::lab::stock::Asset;

#[derive(Debug)]
pub struct Work<'a> {
    pub kind: Kind,
    pub mode: Mode,
    pub setup: Setup,
    pub state: State,
    pub run: Run<'a, House, Asset, Event>,
}

/// What a season comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gain {
    /// Points, doses or a longevity bonus.
    pub amount: i64,
    pub finishes: bool,
}

/// The odds from here on, at some pawns a season.
#[derive(Clone, Debug, PartialEq)]
pub struct Outlook {
    pub pawns: i32,
    pub forecast: Forecast,
}

impl<'a> Work<'a> {
    pub(super) fn new(job: Job, run: Run<'a, House, Asset, Event>) -> Self {
        let mut state = State::new(job);
        for step in run.log {
            state.apply(job, &step.event);
        }
        Self { kind: job.kind, mode: job.mode, setup: job.setup.clone(), state, run }
    }

    pub(crate) fn job(&self) -> Job<'_> {
        Job { kind: self.kind, mode: self.mode, setup: &self.setup }
    }

    /// The pawns for the next season, if it is likely to experiment.
    pub fn next_experiment(&self) -> Option<i32> {
        let (job, state) = (self.job(), &self.state);
        let forced = job.forces(state.next_total, state.level).then_some(0);
        state.experiment.or(forced).map(|pawns| pawns.min(job.most_pawns()))
    }

    /// The pile that is in use, if it is still in stock.
    pub fn pile(&self, purpose: Purpose) -> Option<Pick> {
        let pile = match purpose {
            Purpose::Experiment => self.state.pile,
            Purpose::Power => self.state.power_pile,
        };
        self.run.stock.holding(pile).map(Pick::of)
    }

    /// The pawns still to pay for the power.
    pub fn owed(&self) -> i32 {
        (self.job().cost(self.state.level) - self.state.paid).max(0)
    }

    /// Between seasons, for work that has dice ahead of it.
    pub fn outlook(&self) -> Option<Outlook> {
        let state = &self.state;
        let is_between_seasons = state.finished.is_none() && state.season.is_none();
        let pawns = self.next_experiment().filter(|_| is_between_seasons)?;
        let from =
            Position { total: state.next_total, level: state.level, points: state.progress() };
        Some(Outlook { pawns, forecast: self.job().forecast(from, Some(pawns), self.run.house) })
    }

    /// What a season would come to if it ended now.
    pub fn gain(&self, season: Season) -> Gain {
        let (job, level) = (self.job(), self.state.level);
        let once = match job.batch(level) {
            Some(batch) => batch.doses(i64::from(season.total) + season.dice),
            None => (i64::from(job.margin(season.total, level)) + season.dice).max(0),
        };
        let times = if season.wasted { 0 } else { 1 + season.doubled };
        let amount = once.saturating_mul(times).min(Check::LARGEST_AMOUNT);
        let needed = if job.accumulates() { i64::from(level) - self.state.points } else { 1 };
        Gain { amount, finishes: amount >= needed }
    }

    pub(super) fn standing(&self) -> Standing {
        match self.state.finished {
            Some(_) => Standing { open: false, progress: 1.0 },
            None => {
                let progress = f64::from(self.state.progress()) / f64::from(self.state.level);
                Standing { open: true, progress }
            }
        }
    }

    pub(super) fn claims(&self) -> Vec<Claim> {
        let (job, mut claims) = (self.job(), Vec::new());
        for used in [Pick::id(&self.setup.magus), job.text(), job.item()] {
            Claim::add(&mut claims, used, 0);
        }
        let pile = |purpose| -> Option<Id> { Pick::id(&self.pile(purpose)) };
        if let Some(pawns) = self.next_experiment().filter(|&pawns| pawns > 0) {
            // The season in progress has had its pawns, and may be the last.
            let reserved = if self.state.season.is_some() { 0 } else { pawns };
            Claim::add(&mut claims, pile(Purpose::Experiment), reserved);
        }
        if self.owed() > 0 {
            Claim::add(&mut claims, pile(Purpose::Power), self.owed());
        }
        claims
    }

    /// A copy can be lost, and an item can gain a power. Vis and the total are judged by season.
    pub(super) fn ready(&self) -> Result<(), Problems<Fault>> {
        let (job, setup) = (self.job(), &self.setup);
        let text = setup.text.as_ref().filter(|_| self.mode.has_text());
        let item = setup.item.as_ref().filter(|_| job.instils());
        all_there([(MAGUS, setup.magus.as_ref()), (TEXT, text), (ITEM, item)], self.run.stock)?;
        job.check_level()?;
        // A project has no form, so there is no field to mark.
        let unmarked = |problem| Problem { fields: Vec::new(), ..problem };
        job.unless_waived(job.text_problems(self.run.stock).into_iter().map(unmarked).collect())
    }

    pub(super) fn allows(&self, chosen: &Move) -> bool {
        let Some(season) = self.state.season else {
            return match chosen {
                Move::Work { .. } => true,
                Move::Experiment { .. } => self.mode != Mode::Learn,
                _ => false,
            };
        };
        match chosen {
            Move::Rule { ruling, note } => {
                self.state.open_result(note.result).is_some_and(|result| {
                    ruling.is_none_or(|it| {
                        result.outcome.rulings().contains(&it) && self.can_take(it)
                    })
                })
            }
            Move::RollExtra => season.dice_owed > 0,
            Move::End { .. } => season.dice_owed == 0,
            Move::Work { .. } | Move::Experiment { .. } | Move::Copy => false,
        }
    }

    fn can_take(&self, ruling: Ruling) -> bool {
        match ruling.levels() {
            0 => ruling != Ruling::Doubled || self.job().accumulates() || self.kind == Kind::Potion,
            change => self.kind != Kind::Longevity && self.state.level + change <= MOST_LEVEL,
        }
    }
}
