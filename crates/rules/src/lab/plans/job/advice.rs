//! Whether the work must experiment, whether it has any hope, and whether vis would help.

use super::rules::Job;
use super::setup::{Mode, total_behind};
use crate::base::Stock;
use crate::lab::effect::Kind;
use crate::lab::stock::Asset;

/// Work is called hopeless when it is expected to take more seasons than this, which is 25 years.
const HOPELESS: f64 = 100.0;
/// The least that vis must save, in seasons, to be worth a mention.
const WORTHWHILE: f64 = 0.1;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub hopeless: Option<Hopeless>,
    pub reason: Reason,
    /// Pawns a season that would be quicker, and that the magus can use and has.
    pub quicker_pawns: Option<i32>,
    /// The Lab Total that would give the bonus in a longevity text, where this one falls short.
    pub total_for_text: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hopeless {
    /// With no dice it cannot finish.
    WithoutDice { needed_total: i32 },
    /// It is expected to take more than 25 years.
    Remote,
}

/// Why the magus must experiment, or need not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Each field is a way to avoid it.
    Forced {
        safe_total: i32,
        safe_level: Option<i32>,
        ritual_would_do: bool,
    },
    TwiceTheLevel,
    Ritual,
    FromText,
    Longevity,
}

impl Job<'_> {
    /// `seasons` gives the mean number that the work takes, at so many pawns a season.
    pub(super) fn advice(self, seasons: impl Fn(i32) -> f64, stock: Stock<Asset>) -> Advice {
        let planned = seasons(self.pawns());
        let hopeless = if planned.is_infinite() {
            Some(Hopeless::WithoutDice { needed_total: self.least_total(self.level()) })
        } else {
            (planned > HOPELESS).then_some(Hopeless::Remote)
        };
        let mut best = 0;
        for pawns in 1..=self.most_pawns() {
            let can_be_had = self.unless_waived(self.vis_problems(pawns, stock)).is_ok();
            if can_be_had && seasons(pawns) < seasons(best) - WORTHWHILE {
                best = pawns;
            }
        }
        let is_quicker = seasons(best) < planned - WORTHWHILE && seasons(best) <= HOPELESS;
        let recorded = self.setup.recorded.as_ref().filter(|_| self.kind == Kind::Longevity);
        let total_for_text = recorded.map(|text| total_behind(text, self.kind));
        Advice {
            hopeless,
            reason: self.reason(),
            quicker_pawns: is_quicker.then_some(best),
            total_for_text: total_for_text.filter(|&needed| self.total() < needed),
        }
    }

    fn reason(self) -> Reason {
        let (total, level) = (self.total(), self.level());
        match self.safe_total(level) {
            Some(safe_total) if total < safe_total => Reason::Forced {
                safe_total,
                safe_level: Some(total / 2).filter(|&level| level > 0),
                ritual_would_do: self.kind == Kind::Spell && total > level,
            },
            Some(_) => Reason::TwiceTheLevel,
            None if self.kind == Kind::Longevity => Reason::Longevity,
            None if self.mode == Mode::Ritual => Reason::Ritual,
            None => Reason::FromText,
        }
    }
}
