//! The arithmetic of one activity: what it needs, what it costs and when it must experiment.

use super::setup::{Mode, Purpose, Setup};
use crate::base::{Holding, Id, Pick, div_up};
use crate::lab::art::Art;
use crate::lab::doses::{Batch, DOSE};
use crate::lab::effect::Kind;
use crate::lab::fields::{MOST_PAWNS, PAWNS};
use crate::lab::forecast::Forecast;
use crate::lab::house::House;
use crate::lab::stock::Asset;
use crate::lab::stock::vis::Vis;

/// A power takes a pawn for each so many levels, or part of that.
const LEVELS_A_PAWN: i64 = 10;

/// A plan as the rules see it. Its inputs must be in bounds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Job<'a> {
    pub kind: Kind,
    pub mode: Mode,
    pub setup: &'a Setup,
}

/// The numbers that can change as the work goes on.
#[derive(Clone, Copy, Debug)]
pub(in crate::lab) struct Position {
    pub total: i32,
    pub level: i32,
    pub points: i32,
}

impl Job<'_> {
    /// Before dice.
    pub fn total(self) -> i32 {
        self.setup.total.value()
    }

    /// The adjusted level. A longevity potion has none, but needs a total of 5 for any bonus.
    pub fn level(self) -> i32 {
        if self.kind == Kind::Longevity {
            DOSE
        } else {
            self.setup.effect.adjusted_level(self.kind)
        }
    }

    pub fn pawns(self) -> i32 {
        if self.mode == Mode::Learn { 0 } else { self.setup.pawns }
    }

    /// The most that the magus may use in one season's experiment.
    pub fn most_pawns(self) -> i32 {
        let limit = self.setup.limit.filter(|_| !self.setup.waived);
        PAWNS.bounds.clamp(limit.unwrap_or(MOST_PAWNS))
    }

    /// Whether points build up from season to season. Other work is done in one or not at all.
    pub fn accumulates(self) -> bool {
        !self.mode.has_text() && !self.kind.is_brewed()
    }

    pub fn instils(self) -> bool {
        self.mode.instils(self.kind)
    }

    pub fn brews(self) -> bool {
        self.kind.is_brewed() && self.mode != Mode::Learn
    }

    /// The least total at which the magus need not experiment, if there is a least.
    pub fn safe_total(self, level: i32) -> Option<i32> {
        (self.mode == Mode::Invent && self.kind != Kind::Longevity).then_some(2 * level)
    }

    /// Whether the magus has no choice but to experiment.
    pub fn forces(self, total: i32, level: i32) -> bool {
        self.safe_total(level).is_some_and(|safe| total < safe)
    }

    /// The pawns a season, if the plan with that many would experiment.
    pub fn experiment(self, pawns: i32) -> Option<i32> {
        let chosen = self.mode != Mode::Learn && (self.setup.experiment || pawns > 0);
        (chosen || self.forces(self.total(), self.level())).then_some(pawns)
    }

    /// The pawns that each attempt at a power takes.
    pub fn cost(self, level: i32) -> i32 {
        if self.instils() { div_up(level.into(), LEVELS_A_PAWN) as i32 } else { 0 }
    }

    /// How a potion's doses, or a longevity potion's bonus, follow from the total.
    pub(in crate::lab) fn batch(self, level: i32) -> Option<Batch> {
        let text = self.mode == Mode::FromText || self.kind == Kind::Longevity;
        self.brews().then_some(Batch { level, text })
    }

    /// The least total at which a season gets anywhere without dice.
    pub fn least_total(self, level: i32) -> i32 {
        self.batch(level).map_or(level, Batch::least) + i32::from(self.accumulates())
    }

    /// Above 0 if a season gets anywhere without dice. Where points build up, it is the points.
    pub fn margin(self, total: i32, level: i32) -> i32 {
        if self.mode == Mode::Learn && self.setup.waived {
            return 1;
        }
        total - self.least_total(level) + 1
    }

    /// The odds from here on. `experiment` is the pawns a season, if there are dice.
    pub(in crate::lab) fn forecast(
        self,
        Position { total, level, points }: Position,
        experiment: Option<i32>,
        house: &House,
    ) -> Forecast {
        let needed = if self.accumulates() { (level - points).max(1) } else { 1 };
        Forecast::new(self.margin(total, level), needed, experiment, house)
    }

    /// The campaign's item that the power goes into.
    pub fn item(self) -> Option<Id> {
        Pick::id(&self.setup.item).filter(|_| self.instils())
    }

    /// The campaign's text that is learned or followed.
    pub fn text(self) -> Option<Id> {
        Pick::id(&self.setup.text).filter(|_| self.mode.has_text())
    }

    pub fn pile(self, purpose: Purpose) -> Option<Id> {
        match purpose {
            Purpose::Experiment => Pick::id(&self.setup.vis),
            Purpose::Power => Pick::id(&self.setup.power_vis),
        }
    }

    /// Whether a holding is vis of an Art that serves.
    pub fn suits(self, holding: &Holding<Asset>, purpose: Purpose) -> bool {
        holding.get::<Vis>().is_some_and(|vis| {
            self.setup.effect.arts(self.kind).contains(&vis.art)
                || purpose == Purpose::Experiment && vis.art == Art::Vim
        })
    }

    /// The same, or any vis if the rule is waived.
    pub fn can_burn(self, holding: &Holding<Asset>, purpose: Purpose) -> bool {
        self.suits(holding, purpose) || self.setup.waived && holding.is::<Vis>()
    }
}
