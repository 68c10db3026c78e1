//! The rules of one activity: what it needs, what it costs and when it must experiment.

use super::setup::{COPY, LEARNED, LIMIT, PAWNS, WAIVE};
use super::total::TOTAL;
use super::{Batch, Forecast, House, Kind, MOST_PAWNS, MOST_TOTAL, Setup, Spread};
use crate::kit::units::{count, div_up};
use crate::kit::{Action, Problem, Problems};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mode {
    Invent,
    /// Inventing a spell as a Ritual that it need not be.
    Ritual,
    FromText,
    Learn,
}

impl Mode {
    pub fn has_text(self) -> bool {
        matches!(self, Self::FromText | Self::Learn)
    }
}

/// A plan as the rules see it. Its inputs must be in bounds.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub(super) kind: Kind,
    pub(super) mode: Mode,
    pub(super) setup: &'a Setup,
}

impl Job<'_> {
    /// Before dice.
    pub fn total(self) -> i32 {
        self.setup.total.value()
    }

    /// The adjusted level. A longevity potion has none, but needs a total of 5 for any bonus.
    pub fn level(self) -> i32 {
        if self.kind == Kind::Longevity { 5 } else { self.setup.effect.adjusted(self.kind) }
    }

    pub(super) fn pawns(self) -> i32 {
        if self.mode == Mode::Learn { 0 } else { self.setup.pawns }
    }

    /// The most that the magus may use in one season's experiment.
    pub(super) fn most_pawns(self) -> i32 {
        self.setup.limit.filter(|_| !self.setup.waived).unwrap_or(MOST_PAWNS).clamp(0, MOST_PAWNS)
    }

    /// Whether points build up from season to season. Other work is done in one or not at all.
    pub(super) fn accumulates(self) -> bool {
        !self.mode.has_text() && matches!(self.kind, Kind::Spell | Kind::Power)
    }

    pub(super) fn forces(self, total: i32, level: i32) -> bool {
        self.mode == Mode::Invent && self.kind != Kind::Longevity && total < 2 * level
    }

    /// Whether the magus has no choice but to experiment.
    pub fn forced(self) -> bool {
        self.forces(self.total(), self.level())
    }

    /// The pawns a season, if the plan with that many would experiment.
    pub(super) fn experiment(self, pawns: i32) -> Option<i32> {
        let chosen = self.mode != Mode::Learn && (self.setup.experiment || pawns > 0);
        (chosen || self.forced()).then_some(pawns)
    }

    /// The pawns that each attempt at a power takes.
    pub(super) fn cost(self, level: i32) -> i32 {
        if self.kind == Kind::Power && self.mode != Mode::Learn {
            div_up(level.into(), 10) as i32
        } else {
            0
        }
    }

    /// How a potion's doses, or a longevity potion's bonus, follow from the total.
    pub(super) fn batch(self, level: i32) -> Option<Batch> {
        let brewed = matches!(self.kind, Kind::Potion | Kind::Longevity);
        let text = self.mode == Mode::FromText || self.kind == Kind::Longevity;
        (brewed && self.mode != Mode::Learn).then_some(Batch { level, text })
    }

    /// A potion's doses, or a longevity potion's bonus, before dice.
    pub fn doses(self) -> Option<i64> {
        Some(self.batch(self.level())?.doses(self.total().into()))
    }

    /// The same after one season's dice, if the plan experiments.
    pub fn spread(self) -> Option<Spread> {
        Some(self.batch(self.level())?.spread(self.total(), self.experiment(self.pawns())?))
    }

    /// The odds of the plan as it stands.
    pub fn forecast(self, house: &House) -> Forecast {
        self.odds(self.total(), self.level(), 0, self.experiment(self.pawns()), house)
    }

    /// The odds from some points already earned.
    pub(super) fn odds(
        self,
        total: i32,
        level: i32,
        points: i32,
        experiment: Option<i32>,
        house: &House,
    ) -> Forecast {
        let needed = if self.accumulates() { (level - points).max(1) } else { 1 };
        Forecast::new(self.margin(total, level), needed, experiment, house)
    }

    /// Above 0 if a season gets anywhere without dice.
    pub(super) fn margin(self, total: i32, level: i32) -> i32 {
        if self.mode == Mode::Learn && self.setup.waived {
            return 1;
        }
        total - self.batch(level).map_or(level, Batch::least) + i32::from(!self.accumulates())
    }

    /// A button that types another total, where the total is typed.
    pub(super) fn try_total(self, total: i32) -> Option<Action> {
        (!self.setup.total.summed && total <= MOST_TOTAL)
            .then(|| Action::set(format!("Try a total of {total}"), TOTAL, &total))
    }

    /// The rules that the plan breaks, waived or not.
    pub(super) fn broken_rules(self) -> Problems {
        let (setup, level) = (self.setup, self.level());
        let mut problems = Vec::new();
        let mut broken = |fields: &[&str], message: String, fix: Option<Action>| {
            let mut problem = Problem::new(fields, message);
            problem.actions.extend(fix);
            problems.push(problem);
        };
        if let Some(limit) = setup.limit.filter(|&limit| self.pawns() > limit.max(0)) {
            let pawns = count(limit, "pawn");
            let fix = Action::set(format!("Use {pawns}"), PAWNS, &limit);
            broken(&[PAWNS, LIMIT], format!("The magus can use {pawns} a season."), Some(fix));
        }
        if self.mode.has_text() && setup.no_copy {
            broken(
                &[COPY],
                "The magus needs a copy of the text at hand. Copy it first.".into(),
                None,
            );
        }
        if self.mode == Mode::Learn && self.total() < level {
            let short = level - self.total();
            let message = format!("Learning needs a Lab Total of {level}. This is {short} short.");
            broken(&[setup.total.field(), "Level"], message, self.try_total(level));
        }
        if self.mode == Mode::FromText {
            if setup.unlearned {
                let lesson = super::Learning { kind: self.kind, setup: self.setup.for_learning() };
                let message = "A text is no help until it is learned, which takes a season.";
                broken(&[LEARNED], message.into(), Some(Action::open("Plan to learn it", lesson)));
            }
            if let Some(text) = &setup.recorded {
                problems.extend(setup.effect.differences(text, self.kind));
            }
        }
        for problem in &mut problems {
            problem.actions.push(Action::set("Waive the rule", WAIVE, &true));
        }
        problems
    }
}

impl Setup {
    /// The same magus and text, for a season of study.
    fn for_learning(&self) -> Self {
        let mut effect = self.recorded.as_ref().unwrap_or(&self.effect).clone();
        effect.quirks.clone_from(&self.effect.quirks);
        let Self { magus, text, no_copy, .. } = *self;
        Self { total: self.total.clone(), effect, magus, text, no_copy, ..Self::default() }
    }
}
