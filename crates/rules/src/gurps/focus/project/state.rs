//! Where each kind of work stands, folded from its log.

use super::event::{Ending, Event};
use crate::base::{self, Id, Money, Pick, Standing, Step};
use crate::gurps::focus::plans::creature::{Creature, Yield};
use crate::gurps::focus::plans::enchanting::{Enchanting, Ways};
use crate::gurps::focus::plans::split::Split;
use crate::gurps::house::House;
use crate::gurps::stock::{Asset, Item};

pub(super) type Run<'a> = base::Run<'a, House, Asset, Event>;

#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    Harvest(Harvest),
    /// One move makes the cut, and logs a step for each piece.
    Split(Split),
    Casting(Casting),
}

/// A roll for each carcass, and a name for each focus that it gave.
#[derive(Clone, Debug, PartialEq)]
pub struct Harvest {
    pub plan: Creature,
    /// Carcasses.
    pub rolled: i32,
    pub found: i32,
    pub kept: i32,
    /// Foci that were found, and neither kept nor left yet.
    pub waiting: i32,
}

/// Sitting after sitting, then one secret roll. The item gains nothing until that roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Casting {
    pub plan: Enchanting,
    pub sittings: usize,
    /// Energy.
    pub done: i64,
    pub days: i64,
    pub spent: Money,
    /// A new object has none until the first sitting.
    pub item: Option<Id>,
    /// A secret, unless the work was abandoned.
    pub ending: Option<Ending>,
}

impl Harvest {
    pub(super) fn new(plan: Creature, log: &[Step<Event>]) -> Self {
        let mut harvest = Self { plan, rolled: 0, found: 0, kept: 0, waiting: 0 };
        for step in log {
            match step.event {
                Event::Harvested { foci } => {
                    harvest.rolled += 1;
                    harvest.found += foci;
                    harvest.waiting = foci;
                }
                Event::Kept { .. } => {
                    harvest.kept += 1;
                    harvest.waiting = (harvest.waiting - 1).max(0);
                }
                _ => harvest.waiting = 0,
            }
        }
        harvest
    }

    /// What the carcasses that are left may give, if there are any.
    pub fn ahead(&self) -> Option<Yield> {
        let left = self.plan.carcasses - self.rolled;
        (left > 0).then(|| Yield::of(&self.plan.beast, left))
    }

    pub(super) fn standing(&self) -> Standing {
        let done = f64::from(self.rolled) - if self.waiting > 0 { 0.5 } else { 0.0 };
        let progress = (done / f64::from(self.plan.carcasses)).clamp(0.0, 1.0);
        Standing { open: progress < 1.0, progress }
    }
}

impl Casting {
    pub(super) fn new(plan: Enchanting, log: &[Step<Event>]) -> Self {
        let (item, spent) = (Pick::id(&plan.item), Money::ZERO);
        let mut casting = Self { plan, sittings: 0, done: 0, days: 0, spent, item, ending: None };
        for step in log {
            match step.event {
                Event::Sitting { item, energy, days, cost, .. } => {
                    casting.sittings += 1;
                    casting.done = (casting.done + energy).min(casting.plan.energy.into());
                    casting.days += days;
                    casting.spent += cost;
                    casting.item = Some(item);
                }
                Event::Ended(ending) => casting.ending = Some(ending),
                _ => {}
            }
        }
        casting
    }

    /// The energy that has yet to go in.
    pub fn left(&self) -> i64 {
        i64::from(self.plan.energy) - self.done
    }

    pub fn days_left(&self) -> i64 {
        self.plan.days_for(self.left())
    }

    /// A day's energy, or what is left.
    pub fn usual_sitting(&self) -> i32 {
        self.left().min(self.plan.pace.max(1).into()) as i32
    }

    pub fn still_to_pay(&self, house: &House) -> Money {
        self.cost_of(self.left(), house)
    }

    /// The labour for some more energy, and before the first sitting whatever is bought.
    pub(crate) fn cost_of(&self, energy: i64, house: &House) -> Money {
        let bought = self.plan.cost(&house.focus).focus.unwrap_or_default() + self.plan.price;
        house.focus.labour_for(energy) + if self.is_bound() { Money::ZERO } else { bought }
    }

    /// Whether the focus has become part of the item.
    pub fn is_bound(&self) -> bool {
        self.sittings > 0
    }

    /// The focus in stock that the first sitting will take.
    pub(super) fn unbound_focus(&self) -> Option<Id> {
        self.plan.owned()?.id().filter(|_| !self.is_bound())
    }

    pub fn ways(&self) -> Ways {
        Ways::at(self.plan.skill)
    }

    /// Whether players have been told that the roll destroyed the item.
    pub fn is_known_destroyed(&self, run: &Run) -> bool {
        self.ending == Some(Ending::Destroyed)
            && run.stock.get::<Item>(self.item).is_some_and(Item::seems_destroyed)
    }

    /// The enchantment's name on the item.
    pub(super) fn spell<'a>(&'a self, run: &Run<'a>) -> &'a str {
        if self.plan.spell.is_empty() { run.title } else { &self.plan.spell }
    }

    pub(super) fn standing(&self) -> Standing {
        let progress = self.done as f64 / f64::from(self.plan.energy);
        Standing { open: self.ending.is_none(), progress }
    }
}
