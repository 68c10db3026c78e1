//! A project as it stands.

use super::event::Event;
use super::progress::{Moment, Phase, Progress};
use crate::base::{Claim, Gone, Money, Pick, Problems, Run};
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{ENCHANTER, ITEM, MATERIAL};
use crate::gurps::rapid::odds::{Ending, Odds};
use crate::gurps::rapid::order::{Order, Task};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::plans::Plan;
use crate::gurps::spell::same_spell;
use crate::gurps::{Asset, House, Item, Refusal};

/// An order, and how far it has come.
#[derive(Clone, Debug)]
pub struct Project<'a> {
    pub order: Order,
    pub progress: Progress,
    pub run: Run<'a, House, Asset, Event>,
}

impl<'a> Project<'a> {
    pub(super) fn new(plan: &Plan, run: Run<'a, House, Asset, Event>) -> Option<Self> {
        let order = match plan {
            Plan::Job(job) => job.order(run.house),
            Plan::ItemPlan(item) => item.order(run.house),
            Plan::Powerstone(stone) => stone.order(run.house),
            Plan::Comparison(_) | Plan::OddsChart(_) => return None,
        };
        let mut progress = Progress::new();
        run.log.iter().for_each(|step| progress.take(step, &order, &run.house.rapid));
        Some(Self { order, progress, run })
    }

    /// The task under way, or the one that a disaster struck.
    pub fn task(&self) -> Option<&Task> {
        self.order.tasks.get(self.progress.task)
    }

    /// The item that it works on, if that is in stock.
    pub fn item(&self) -> Option<&'a Item> {
        self.run.stock.get(self.progress.item.or(Pick::id(&self.order.object.item)))
    }

    /// In tenths of energy.
    pub fn total_work(&self) -> i64 {
        self.order.tasks.iter().map(Task::work).sum()
    }

    /// The work that is left in each task.
    pub(crate) fn work_left(&self) -> impl Iterator<Item = (&Task, i64)> {
        let Progress { phase, task: current, work, .. } = self.progress;
        self.order.tasks.iter().enumerate().map(move |(index, task)| match index {
            _ if phase != Phase::Working || index < current => (task, 0),
            _ if index == current => (task, task.work() - work),
            _ => (task, task.work()),
        })
    }

    /// What has to be bought as a task begins.
    pub(crate) fn purchases(&self, task: usize) -> Money {
        let object = if task == 0 { self.order.object.outlay() } else { Money::ZERO };
        self.order.tasks[task].bought + object
    }

    /// The work days that are left in each task.
    pub fn days_left(&self) -> Vec<i64> {
        self.work_left().map(|(task, work)| task.pace.effort(work).days).collect()
    }

    /// The periods of the task under way, with no double work.
    pub fn periods(&self) -> i64 {
        self.task().map_or(0, |task| task.pace.rolls(task.work()))
    }

    /// The rolls that are left in the task under way.
    pub(super) fn rolls_left(&self) -> i64 {
        self.task().map_or(0, |task| task.pace.rolls(task.work() - self.progress.work))
    }

    /// The work before the next roll, unless that doubles it. In tenths of energy.
    pub fn next_work(&self) -> i64 {
        let Some(task) = self.task() else { return 0 };
        let left = task.work() - self.progress.work;
        if task.pace.has_single_roll() { left } else { left.min(task.pace.rate) }
    }

    /// The odds of the rolls that are still to come.
    pub fn odds_ahead(&self) -> Odds {
        self.work_left().fold(Odds::CERTAIN, |odds, (task, work)| odds.then(task.pace.odds(work)))
    }

    /// How the item ends, with what has been rolled. This is a secret.
    pub fn odds(&self) -> Odds {
        self.progress.rolled.then(self.odds_ahead())
    }

    /// How the dice fell, once the rolls are over. This is a secret.
    pub fn ending(&self) -> Option<Ending> {
        (self.progress.phase != Phase::Working).then(|| self.progress.rolled.ending_on(50))
    }

    /// Whether players have been told that its rolls destroyed the item.
    pub fn seems_destroyed(&self) -> bool {
        self.progress.destroyed && self.item().is_some_and(Item::seems_destroyed)
    }

    /// What a disaster adds to its dice now. Other work may have added to the item meanwhile.
    pub fn disaster_bonus(&self) -> i64 {
        let planned =
            tenths(self.order.object.energy) + self.progress.total_work - self.progress.work;
        let added = self.item().map_or(0, |item| (item.energy() * 10 - planned).max(0));
        self.order.disaster_bonus(self.progress.total_work + added)
    }

    /// When each step of the log came.
    pub fn moments(&self) -> Vec<Moment> {
        let mut progress = Progress::new();
        let moment = |step| {
            let moment = progress.moment();
            progress.take(step, &self.order, &self.run.house.rapid);
            moment
        };
        self.run.log.iter().map(moment).collect()
    }

    /// The people and the materials that the work ahead needs, with how many of each it uses up.
    fn needs(&self) -> Vec<(Gone, Claim)> {
        let mut needs = Vec::new();
        let mut need = |field, pick: &Pick, count| {
            needs.push((Gone { field, name: pick.name.clone() }, Claim { id: pick.id, count }));
        };
        for (task, left) in self.work_left().filter(|(_, left)| *left > 0) {
            let people = task.crew.members().filter_map(|mage| mage.enchanter.as_ref());
            people.for_each(|pick| need(ENCHANTER.into(), pick, 0));
            if left == task.work() {
                task.pieces.iter().for_each(|pick| need(MATERIAL.into(), pick, 1));
            }
        }
        needs
    }

    pub(super) fn claims_ahead(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, self.progress.item.or(Pick::id(&self.order.object.item)), 1);
        for (_, claim) in self.needs() {
            Claim::add(&mut claims, claim.id, claim.count);
        }
        claims
    }

    /// What stands in the way of the next roll.
    pub(super) fn check_ahead(&self) -> Result<(), Problems<Fault>> {
        if self.progress.phase != Phase::Working {
            return Ok(());
        }
        self.order.broken.clone().into_result()?;
        if self.order.tasks.is_empty() {
            return Err(Problems::of([], Fault::NoWork));
        }
        let needs = self.needs().into_iter();
        let mut gone = needs.filter(|(_, claim)| self.run.stock.holding(claim.id).is_none());
        Problems::from_iter(gone.next().map(|(gone, _)| gone)).into_result()?;
        match (self.item(), &self.order.object.item) {
            (Some(item), _) => {
                self.check_item(item).map_err(|fault| Problems::of([ITEM.into()], fault))
            }
            (None, _) if self.progress.item.is_some() => Err(Problems::of([], Fault::ItemGone)),
            (None, Some(pick)) => {
                Err(Problems::from_iter([Gone { field: ITEM.into(), name: pick.name.clone() }]))
            }
            (None, None) => Ok(()),
        }
    }

    /// Each enchantment must still have what its next task builds on, and less than that task gives.
    fn check_item(&self, item: &Item) -> Result<(), Fault> {
        if item.is_lost() {
            return Err(Fault::Item(Refusal::Lost));
        }
        let ahead = &self.order.tasks[self.progress.task..];
        for (index, task) in ahead.iter().enumerate() {
            let spell = &task.goal.spell;
            let is_next = !ahead[..index].iter().any(|other| same_spell(&other.goal.spell, spell));
            let energy = item.enchantment(spell).map_or(0, |old| old.energy);
            if is_next && !spell.is_empty() && !(task.had..task.had + task.energy).contains(&energy)
            {
                return Err(Fault::ItemChanged { spell: spell.clone(), energy });
            }
        }
        Ok(())
    }
}
