//! A job under way.

pub mod event;
pub mod moves;
pub mod state;

use self::event::Event;
use self::moves::Move;
pub use self::state::Project;
use super::fault::{Fault, Roll};
use super::fields::MAGE;
use super::house::House;
use super::plans::Plan;
use super::plans::review::Review;
use super::stock::Asset;
use crate::base::{self, Claim, Gone, Id, Pick, Picks, Problems, Run, Standing, Stop, Turn};

impl<'a> base::Project<'a> for Project<'a> {
    type Plan = Plan;
    type House = House;
    type Asset = Asset;
    type Event = Event;
    type Move = Move;
    type Roll = Roll;
    type Fault = Fault;

    fn read(plan: &mut Plan, run: &Run<House, Asset, Event>) {
        let Some(mut order) = plan.order() else { return };
        let project = Project::new(order.clone(), *run);
        if !project.is_open() {
            return;
        }
        let start = order.enchanter.start;
        order.read_after(project.progress.made.len(), &mut Picks::reading(run.stock));
        if project.progress.clock == Some(project.clock) {
            // It was this job that brought the mage to today's date.
            order.enchanter.start = start;
        }
        plan.set_order(order);
    }

    fn open(plan: Plan, run: Run<'a, House, Asset, Event>) -> Option<Self> {
        Some(Self::new(plan.order()?, run))
    }

    fn standing(&self) -> Standing {
        let progress = self.points_done() as f64 / self.cost().max(1) as f64;
        Standing { open: self.is_open(), progress }
    }

    fn claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        Claim::add(&mut claims, Pick::id(&self.order.enchanter.mage), 0);
        claims
    }

    fn made(&self) -> Vec<Id> {
        self.progress.made.clone()
    }

    /// Only a mage on the roster can change behind the job's back.
    fn ready(&self) -> Result<(), Problems<Fault>> {
        let enchanter = &self.order.enchanter;
        let Some(pick) = enchanter.mage.as_ref().filter(|_| self.is_open()) else { return Ok(()) };
        if self.mage.is_none() {
            return Err(Problems::from_iter([Gone {
                field: MAGE.into(),
                name: pick.name.clone(),
            }]));
        }
        let review = Review::new(enchanter, self.run.house).order(self.unmade());
        let mut problems = Problems::default();
        for fault in review.finish().err().unwrap_or_default().faults() {
            if let &Fault::Broken { rule, .. } = fault {
                problems.add([MAGE.into()], Fault::OnRoster { mage: pick.name.clone(), rule });
            }
        }
        problems.into_result()
    }

    fn allows(&self, chosen: &Move) -> bool {
        self.is_open_to(*chosen)
    }

    fn apply(
        &mut self,
        chosen: Move,
        turn: &mut Turn<Asset, Event>,
    ) -> Result<(), Stop<Fault, Roll>> {
        Ok(self.make(chosen, turn)?)
    }
}
