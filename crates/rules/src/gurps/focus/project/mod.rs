//! A harvest, a split or an enchantment at the table.

pub mod event;
pub mod moves;
pub mod state;

use event::Event;
use moves::{Move, Roll, Stop, Turn};
use state::{Casting, Harvest, Run, Work};

use super::fault::Fault;
use super::plans::Plan;
use crate::base::{self, Claim, Id, Pick, Picks, Plan as _, Problems, Standing};
use crate::gurps::house::House;
use crate::gurps::stock::Asset;

pub struct Project<'a> {
    pub work: Work,
    pub run: Run<'a>,
}

impl<'a> base::Project<'a> for Project<'a> {
    type Plan = Plan;
    type House = House;
    type Asset = Asset;
    type Event = Event;
    type Move = Move;
    type Roll = Roll;
    type Fault = Fault;

    fn read(plan: &mut Plan, run: &Run) {
        if !Project::open(plan.clone(), *run).is_some_and(|project| project.standing().open) {
            return;
        }
        let picks = &mut Picks::reading(run.stock);
        match plan {
            Plan::Creature(plan) => plan.read(run.house, picks),
            Plan::Split(plan) => plan.read(run.house, picks),
            Plan::Enchanting(plan) if run.log.is_empty() => plan.read(run.house, picks),
            Plan::Enchanting(plan) => plan.read_enchanter(picks),
            Plan::Appraisal(_) => {}
        }
    }

    fn open(plan: Plan, run: Run<'a>) -> Option<Self> {
        let work = match plan {
            Plan::Creature(plan) => Work::Harvest(Harvest::new(plan, run.log)),
            Plan::Split(plan) => Work::Split(plan),
            Plan::Enchanting(plan) => Work::Casting(Casting::new(plan, run.log)),
            Plan::Appraisal(_) => return None,
        };
        Some(Self { work, run })
    }

    fn standing(&self) -> Standing {
        match &self.work {
            Work::Harvest(harvest) => harvest.standing(),
            Work::Split(_) if self.run.log.is_empty() => Standing { open: true, progress: 0.0 },
            Work::Split(_) => Standing { open: false, progress: 1.0 },
            Work::Casting(casting) => casting.standing(),
        }
    }

    fn claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        match &self.work {
            Work::Harvest(harvest) => Claim::add(&mut claims, Pick::id(&harvest.plan.pick), 0),
            Work::Split(plan) => Claim::add(&mut claims, plan.whole.id(), 1),
            Work::Casting(casting) => {
                Claim::add(&mut claims, casting.unbound_focus(), 1);
                Claim::add(&mut claims, casting.item, 1);
                Claim::add(&mut claims, Pick::id(&casting.plan.enchanter), 0);
            }
        }
        claims
    }

    fn made(&self) -> Vec<Id> {
        if let Work::Casting(casting) = &self.work {
            return casting.item.filter(|_| casting.is_bound()).into_iter().collect();
        }
        let made = self.run.log.iter().filter_map(|step| match step.event {
            Event::Kept { id, .. } | Event::Cut { id, .. } => Some(id),
            _ => None,
        });
        made.collect()
    }

    fn ready(&self) -> Result<(), Problems<Fault>> {
        let Run { house, stock, .. } = self.run;
        match &self.work {
            Work::Harvest(harvest) => harvest.plan.answer(house, stock).map(drop),
            Work::Split(plan) => plan.answer(house, stock).and(plan.whole.is_there(stock)),
            Work::Casting(casting) => casting.ready(&self.run),
        }
    }

    fn allows(&self, chosen: &Move) -> bool {
        self.standing().open
            && match &self.work {
                Work::Harvest(harvest) => harvest.allows(chosen),
                Work::Split(_) => *chosen == Move::Split,
                Work::Casting(casting) => casting.allows(chosen),
            }
    }

    fn apply(&mut self, chosen: Move, turn: &mut Turn) -> Result<(), Stop> {
        let event = match &self.work {
            Work::Harvest(harvest) => harvest.apply(chosen, turn)?,
            Work::Split(plan) => return moves::cut(plan, &self.run, turn),
            Work::Casting(casting) => casting.apply(chosen, &self.run, turn)?,
        };
        turn.log(event);
        Ok(())
    }
}
