//! Work that is fully decided: an object, and the tasks to be done on it in turn.

use super::crew::Crew;
use super::fault::{Fault, Goal, gather};
use super::object::Object;
use super::odds::Odds;
use super::pace::{Effort, Pace, tenths};
use crate::base::{Money, Pick, Problems};

/// What a job, a Powerstone and an item's plan all come down to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Order {
    pub object: Object,
    pub tasks: Vec<Task>,
    pub flawed_sell: bool,
    /// The enchantments that the object is said to have, by name.
    pub earlier: Vec<Earlier>,
    /// The rules that the GM lets pass.
    pub waived: Problems<Fault>,
    /// The rules that stand in the way. An order in an answer has none.
    pub(super) broken: Problems<Fault>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Earlier {
    pub spell: String,
    pub energy: i32,
}

/// One run of work on one enchantment, by one crew and one method.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub goal: Goal,
    /// The spell's energy in the item beforehand.
    pub had: i32,
    /// What this task adds.
    pub energy: i32,
    /// The price of what goes into the item as the task begins.
    pub materials: Money,
    /// The part of that price which is paid then. The rest is `pieces`.
    pub bought: Money,
    /// Materials that come from stock.
    pub pieces: Vec<Pick>,
    /// The name of the owned focus that it is cast through, if there is one.
    pub focus: Option<String>,
    pub crew: Crew,
    pub pace: Pace,
}

/// What an order comes to. Prices are in dollars.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    /// The guaranteed price: `multiplier` × the object's price + `surcharge`.
    pub price: f64,
    pub multiplier: f64,
    pub surcharge: f64,
    /// Object, materials and labour for one attempt at each task.
    pub attempt: f64,
    /// Of all the tasks together.
    pub effort: Effort,
    pub odds: Odds,
    /// What makes a flawless item 90% sure, unless that is impractical.
    pub budget: Option<Budget>,
    /// One for each task.
    pub tasks: Vec<TaskEstimate>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TaskEstimate {
    pub effort: Effort,
    pub multiplier: f64,
    /// The guaranteed price of the item once this task is done.
    pub price_after: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Budget {
    pub attempts: i32,
    /// In dollars.
    pub price: f64,
}

impl Budget {
    pub const MOST_ATTEMPTS: i32 = 1000;
}

impl Task {
    pub(super) fn new(goal: Goal, had: i32, energy: i32, crew: Crew, pace: Pace) -> Self {
        let (materials, bought, pieces) = Default::default();
        Self { goal, had, energy, materials, bought, pieces, focus: None, crew, pace }
    }

    /// In tenths of energy.
    pub fn work(&self) -> i64 {
        tenths(self.energy)
    }

    pub(super) fn add_materials(&mut self, price: Money, piece: Option<&Pick>) {
        self.materials += price;
        match piece {
            Some(piece) => self.pieces.push(piece.clone()),
            None => self.bought += price,
        }
    }
}

impl Order {
    pub(super) fn new(object: &Object, flawed_sell: bool) -> Self {
        Self { object: object.clone(), flawed_sell, ..Self::default() }
    }

    /// Takes in what checking a crew found.
    pub(super) fn note(&mut self, checked: Result<Problems<Fault>, Problems<Fault>>) {
        match checked {
            Ok(waived) => gather(&mut self.waived, waived),
            Err(broken) => gather(&mut self.broken, broken),
        }
    }

    /// What a disaster adds to its dice after some work: 1 for each full 100 energy in the item.
    pub(super) fn disaster_bonus(&self, work: i64) -> i64 {
        (tenths(self.object.energy) + work) / tenths(100)
    }

    pub(super) fn into_result(self) -> Result<Self, Problems<Fault>> {
        if self.broken.is_empty() { Ok(self) } else { Err(self.broken) }
    }

    pub(super) fn estimate(&self) -> Estimate {
        let object = self.object.at_risk().as_dollars();
        let mut sum = Estimate {
            price: object,
            multiplier: 1.0,
            surcharge: 0.0,
            attempt: object,
            effort: Effort { rolls: 0, mean_rolls: 0.0, days: 0, most_days: 0, labour: 0.0 },
            odds: Odds::CERTAIN,
            budget: None,
            tasks: Vec::new(),
        };
        for task in &self.tasks {
            let (effort, odds) = (task.pace.effort(task.work()), task.pace.odds(task.work()));
            let multiplier = odds.multiplier(self.flawed_sell);
            let cost = task.materials.as_dollars() + effort.labour;
            sum.price = (sum.price + cost) * multiplier;
            sum.surcharge = (sum.surcharge + cost) * multiplier;
            sum.multiplier *= multiplier;
            sum.attempt += cost;
            sum.effort.rolls += effort.rolls;
            sum.effort.mean_rolls += effort.mean_rolls;
            sum.effort.days += effort.days;
            sum.effort.most_days += effort.most_days;
            sum.effort.labour += effort.labour;
            sum.odds = sum.odds.then(odds);
            sum.tasks.push(TaskEstimate { effort, multiplier, price_after: sum.price });
        }
        let attempts = sum.odds.attempts_to_be_sure().filter(|&it| it <= Budget::MOST_ATTEMPTS);
        let budget = |attempts| Budget { attempts, price: sum.attempt * f64::from(attempts) };
        Estimate { budget: attempts.map(budget), ..sum }
    }
}
