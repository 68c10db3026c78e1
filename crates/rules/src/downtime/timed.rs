//! A project's time and money, in the same terms for every system.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Id, Money};
use crate::rhand::Clock;
use crate::systems::Move;

/// Implemented by each system's project. The defaults are for work that takes no game time.
pub trait Timed {
    /// The next step of an open project, if the calendar has any say in it. This must be quick.
    fn next_step(&self) -> Option<Next> {
        None
    }

    /// The work that is left, in order.
    fn stages_ahead(&self) -> Vec<Stage> {
        Vec::new()
    }

    /// What the steps that fit into so much more work would cost.
    fn spend_within(&self, _time: i64) -> Spend {
        Spend::default()
    }

    /// What each step of the log took.
    fn spent(&self) -> Vec<Spent>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Next {
    /// Those on the roster whom it needs.
    pub people: Vec<Id>,
    /// The work that comes before it.
    pub length: i64,
    /// The move that takes it when time is simply passing. `None` if the table must decide.
    pub chosen: Option<Move>,
    /// The calendar and the leave of a Rhand mage on the roster.
    pub clock: Option<Clock>,
}

/// A run of work by the same people.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    pub people: Vec<Id>,
    /// As planned. Players may see this.
    pub length: i64,
    /// How long it may take, shortest first, where dice have a say. The chances fall short of 1 by
    /// that of its taking longer still. This is a secret.
    pub durations: Vec<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Duration {
    pub length: i64,
    pub chance: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spend {
    pub money: Money,
    pub pawns: i64,
}

/// What one logged step took. It holds no secret.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spent {
    pub time: i64,
    pub people: Vec<Id>,
    /// A Rhand mage's calendar as the step began, which then dates it.
    pub clock: Option<Clock>,
    pub charges: Vec<Charge>,
    /// What it finished, in a project that finishes several things.
    pub made: Option<Id>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Charge {
    pub purpose: Purpose,
    pub currency: Currency,
    /// Hundredths of a dollar or a gold piece, or pawns.
    pub amount: i64,
    /// Whom it was paid to or used by, if they are on the roster.
    pub person: Option<Id>,
    /// The pile that it came from.
    pub pile: Option<Id>,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, Serialize, Deserialize,
)]
pub enum Currency {
    Money,
    Gold,
    Vis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Labour,
    /// The object and whatever goes into it.
    Materials,
    Kit,
    Experiment,
    Power,
}

impl Next {
    pub(super) fn new(people: Vec<Id>, length: i64, chosen: impl Into<Move>) -> Self {
        Self { people, length, chosen: Some(chosen.into()), clock: None }
    }

    pub(super) fn decision() -> Self {
        Self::default()
    }
}

impl Stage {
    pub(super) fn certain(people: Vec<Id>, length: i64) -> Self {
        Self { people, length, durations: Vec::new() }
    }
}

impl Spent {
    pub(super) fn working(time: i64, people: Vec<Id>) -> Self {
        Self { time, people, ..Self::default() }
    }

    /// Adds a charge, unless it is for nothing.
    pub(super) fn charge(&mut self, charge: Charge) {
        self.charges.extend((charge.amount > 0).then_some(charge));
    }
}

impl Charge {
    pub(super) fn money(purpose: Purpose, money: Money, person: Option<Id>) -> Self {
        Self { purpose, currency: Currency::Money, amount: money.0, person, pile: None }
    }
}
