//! The search for an item's best plan: the game's rules, put to the optimiser as arithmetic.

use super::{ItemPlan, Stage};
use crate::House;
use crate::gurps::rapid::crew::{fault, gather};
use crate::gurps::rapid::optimiser::{self, Jump, MOST_STEPS, Optimiser, Point};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::{Estimate, Order, Pace, Way};
use crate::kit::units::{count, whole};
use crate::kit::{Problems, Quote, Search};

/// Up to this many steps, the whole search fits in a frame.
pub(super) const INSTANT_STEPS: usize = 8;

/// Stages, and what they come to.
pub(super) struct Costed {
    pub stages: Vec<Stage>,
    pub order: Order,
    pub sum: Estimate,
}

/// An item's plans: the one by hand, the best, and the best for every other deadline.
pub struct Planner {
    pub(super) plan: ItemPlan,
    pub(super) house: House,
    /// The plan by hand, or else the enchantments as they are listed.
    pub(super) hand: Box<Costed>,
    pub(super) optimiser: Option<Optimiser>,
    /// For each enchantment. The optimiser's tags are positions in these.
    ways: Vec<Vec<(Way, Pace)>>,
}

impl ItemPlan {
    pub(super) fn costed(
        &self,
        stages: Vec<Stage>,
        house: &House,
    ) -> Result<Box<Costed>, Problems> {
        let order = self.replay(&stages, house)?;
        Ok(Box::new(Costed { stages, sum: order.estimate(), order }))
    }

    /// A large pinned plan is taken as it is, so that links and projects open at once.
    pub(super) fn searches(&self) -> bool {
        let most = if self.pinned.is_empty() { MOST_STEPS } else { INSTANT_STEPS };
        (1..=most).contains(&self.steps())
    }
}

impl Planner {
    /// Checks the plan and sets up its search. It gives every problem at once: the workshop's,
    /// the hand plan's and the deadline's.
    pub fn new(plan: &ItemPlan, house: &House) -> Result<Box<Self>, Problems> {
        let mut plan = plan.clone();
        let found: Vec<_> =
            plan.wanted.iter().map(|it| plan.workshop.ways(&it.name, house)).collect();
        let ways_of = |index: usize| found[index].clone();
        // A pin from a file can be anything. One that does not fit its item is dropped.
        let pin = &plan.pinned;
        if !pin.is_empty()
            && (plan.replay(pin, house).is_err()
                || plan.completed_by(pin, &ways_of).is_ok_and(|all| all.len() > pin.len()))
        {
            plan.pinned.clear();
        }
        let listed = plan.completed_by(&[], &ways_of);
        let mut problems = listed.as_ref().err().cloned().unwrap_or_default();
        let hand =
            if plan.stages.is_empty() { listed } else { plan.completed_by(&plan.stages, &ways_of) };
        let stages = hand.unwrap_or_else(|_| plan.stages.clone());
        let ways: Vec<_> = found.into_iter().map(Result::unwrap_or_default).collect();
        let mut optimiser = None;
        if problems.is_empty() && plan.searches() {
            optimiser = Self::set_up(&plan, &ways, &mut problems);
        }
        match plan.costed(stages, house) {
            Ok(hand) if problems.is_empty() => {
                return Ok(Box::new(Self { plan, house: house.clone(), hand, optimiser, ways }));
            }
            Ok(_) => {}
            Err(faults) => gather(&mut problems, faults),
        }
        Err(problems)
    }

    fn set_up(
        plan: &ItemPlan,
        ways: &[Vec<(Way, Pace)>],
        problems: &mut Problems,
    ) -> Option<Optimiser> {
        let (mut price, mut steps, mut totals) = (plan.object.price.as_dollars(), vec![], vec![]);
        for wanted in &plan.wanted {
            steps.push((wanted.level - wanted.has) as usize);
            totals.push(wanted.totals().split_off(wanted.has as usize));
            if plan.materials_first {
                price += wanted.materials_from(wanted.has).as_dollars();
            }
        }
        let mut offers = |Jump { chain, from, to }| {
            let (wanted, energy) = (&plan.wanted[chain], totals[chain][to] - totals[chain][from]);
            let materials = wanted.materials_from(wanted.has + from as i32).as_dollars();
            let mut offers = Vec::new();
            for (tag, (_, pace)) in (0..).zip(&ways[chain]).filter(|it| energy <= it.1.1.limit) {
                let effort = pace.effort(tenths(energy));
                offers.push(optimiser::Way {
                    cost: effort.labour + if plan.materials_first { 0.0 } else { materials },
                    multiplier: pace.multiplier(tenths(energy), plan.flawed_sell),
                    days: effort.days as u32,
                    rolls: effort.rolls as u32,
                    tag,
                });
            }
            offers
        };
        let deadline = plan.deadline.map(|days| days as u32);
        let optimiser = Optimiser::new(price, &steps, deadline, &mut offers);
        let shortest = optimiser.as_ref().map_or(0, Optimiser::shortest);
        if deadline.is_some_and(|days| days < shortest) {
            let days = count(shortest, "work day");
            let text = format!("No plan is that quick. The shortest takes {days}.");
            let fix = [&*format!("Allow {days}"), "Deadline", &whole(shortest)];
            fault(problems, &["Deadline"], &text, fix);
        }
        optimiser
    }

    /// Runs the search to its end, and gives the best plan. `None` past 16 steps.
    pub fn solve(&mut self) -> Option<Vec<Stage>> {
        while !self.step() {}
        self.best()
    }

    fn step(&mut self) -> bool {
        self.optimiser.as_mut().is_none_or(Optimiser::advance)
    }

    /// The pinned plan, or the best one as soon as it is certain.
    pub(super) fn best(&self) -> Option<Vec<Stage>> {
        if !self.plan.pinned.is_empty() || self.plan.steps() == 0 {
            return Some(self.plan.pinned.clone());
        }
        Some(self.stages(self.optimiser.as_ref()?.best()?).0)
    }

    /// The best plan for each deadline, quickest first, once the search is over.
    pub fn frontier(&self) -> &[Point] {
        self.optimiser.as_ref().map_or(&[], Optimiser::frontier)
    }

    /// The stages of a point of the frontier, and its risk of disaster.
    pub fn stages(&self, point: Point) -> (Vec<Stage>, f64) {
        let (mut stages, mut safe) = (Vec::new(), 1.0);
        let found = self.optimiser.as_ref().map(|it| it.stages(point)).unwrap_or_default();
        for optimiser::Stage { jump, way: offer } in &found {
            let (way, pace) = &self.ways[jump.chain][offer.tag as usize];
            let level = self.plan.wanted[jump.chain].has + jump.to as i32;
            stages.push(Stage { wanted: jump.chain, level, way: *way });
            safe *= pace.chances.safe(offer.rolls.into());
        }
        (stages, 1.0 - safe)
    }
}

impl Search for Planner {
    fn advance(&mut self) -> Option<Result<Quote, Problems>> {
        self.step().then(|| Ok(self.sheet(true)))
    }

    fn progress(&self) -> f64 {
        self.optimiser.as_ref().map_or(1.0, Optimiser::progress)
    }

    fn so_far(&self) -> Quote {
        self.sheet(false)
    }
}
