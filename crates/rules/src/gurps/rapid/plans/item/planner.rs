//! The search for an item's best plan: the game's rules, put to the optimiser as arithmetic.

use super::answer::{Costed, Frontier, FrontierPlan, Gain, ItemAnswer, Ourselves, Searched};
use super::ourselves::OwnSearch;
use super::plan::{ItemPlan, Stage};
use super::reckoning::Booked;
use super::wanted::Wanted;
use super::ways::focus_key;
use crate::base::{
    self, Given, IMPRACTICAL, Money, Pick, Picks, Problems, Search, Searching, Stock,
};
use crate::gurps::focus::Chosen;
use crate::gurps::rapid::fault::{Fault, gather};
use crate::gurps::rapid::fields::DEADLINE;
use crate::gurps::rapid::optimiser::{self, MOST_STEPS, Optimiser, Point};
use crate::gurps::rapid::workshop::Candidate;
use crate::gurps::{Asset, House};

/// Up to this many steps, the whole search fits in a frame.
const INSTANT_STEPS: usize = 8;
/// The most plans of a frontier that are listed. A deadline reaches any of the rest.
const MOST_LISTED: usize = 150;
/// More than a chart has pixels for.
const MOST_DRAWN: usize = 1_000;

impl base::Plan for ItemPlan {
    type House = House;
    type Asset = Asset;
    type Answer = ItemAnswer;
    type Fault = Fault;

    /// A pin holds only for the figures that it was found under.
    fn read(&mut self, house: &House, picks: &mut Picks<Asset>) {
        let before =
            (!self.pinned.is_empty() || self.own_plan.is_some()).then(|| self.figures(house));
        self.read_things(house, picks);
        self.read_people(picks);
        if before.is_some_and(|before| before != self.figures(house)) {
            self.unpin();
        }
    }

    fn work_out(&self, given: Given<House, Asset>) -> Result<ItemAnswer, Problems<Fault>> {
        Ok(Planner::new(self, &given)?.solve())
    }

    fn search(&self, given: Given<House, Asset>) -> Result<Searching<ItemAnswer>, Problems<Fault>> {
        let planner = Planner::new(self, &given)?;
        let runs =
            planner.searched == Searched::Running || matches!(planner.own, OwnSearch::Running(_));
        Ok(if runs && self.steps() > INSTANT_STEPS {
            Searching::Begun(Box::new(planner))
        } else {
            Searching::Done(planner.solve())
        })
    }

    fn pinned(&self, answer: &ItemAnswer) -> Option<Self> {
        let own_plan = answer.own().filter(|_| answer.follows_own).map(|own| own.plan.clone());
        let best = answer.best.as_ref().map_or(Vec::new(), |best| best.stages.clone());
        // Beside a hand plan, a pin would only lengthen the link, unless it spares a long search.
        let pins = !self.is_by_hand() || self.steps() > INSTANT_STEPS;
        let ourselves = answer.follows_own;
        (!best.is_empty() || self.ourselves).then(|| Self {
            pinned: if pins { best } else { Vec::new() },
            ourselves,
            own_plan,
            ..self.clone()
        })
    }
}

impl ItemPlan {
    /// A copy with no picks.
    fn figures(&self, house: &House) -> Self {
        let (mut copy, mut picks) = (self.clone(), Picks::dropping(&|_| true));
        copy.read_things(house, &mut picks);
        copy.read_people(&mut picks);
        copy
    }

    fn costed(&self, stages: Vec<Stage>, house: &House) -> Result<Costed, Problems<Fault>> {
        let order = self.replay(&stages, house).into_result()?;
        Ok(Costed { stages, estimate: order.estimate(), order })
    }

    /// Refuses to use one thing in stock for two enchantments.
    fn check_pieces(&self, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        let mut used = Vec::new();
        for (index, wanted) in self.wanted.iter().enumerate() {
            used.extend(Pick::id(&wanted.piece));
            let Some(holding) = stock.holding(wanted.focus.as_ref().and_then(Chosen::id)) else {
                continue;
            };
            used.push(holding.id);
            if used.iter().filter(|id| **id == holding.id).count() > holding.count as usize {
                return Err(Problems::of([focus_key(index)], Fault::PickedTwice));
            }
        }
        Ok(())
    }
}

struct Planner {
    plan: ItemPlan,
    house: House,
    hand: Costed,
    searched: Searched,
    optimiser: Option<Optimiser>,
    /// For each enchantment. The optimiser's tags are positions in these.
    candidates: Vec<Vec<Candidate>>,
    own: OwnSearch,
}

impl Planner {
    /// Gives every problem at once: the workshop's, the hand plan's and the deadline's.
    fn new(plan: &ItemPlan, given: &Given<House, Asset>) -> Result<Self, Problems<Fault>> {
        plan.object.check_item(given.stock)?;
        plan.check_wanted()?;
        plan.check_pieces(given.stock)?;
        let (mut plan, house) = (plan.clone(), given.house);
        let found: Vec<_> =
            (0..plan.wanted.len()).map(|index| plan.candidates(index, house)).collect();
        let found_for = |index: usize| found[index].clone();
        let fits = |pin: &[Stage]| {
            plan.replay(pin, house).broken.is_empty()
                && plan.completed(pin, &found_for).is_ok_and(|all| all.len() == pin.len())
        };
        if !plan.pinned.is_empty() && !fits(&plan.pinned) {
            plan.pinned.clear();
        }

        let listed = plan.completed(&[], &found_for);
        let mut problems = listed.as_ref().err().cloned().unwrap_or_default();
        let stages =
            if plan.is_by_hand() { plan.completed(&plan.stages, &found_for) } else { listed };
        let hand = plan.costed(stages.unwrap_or_else(|_| plan.stages.clone()), house);

        let candidates: Vec<_> = found.into_iter().map(Result::unwrap_or_default).collect();
        let searched = match plan.steps() {
            0 => Searched::NothingToDo,
            steps if steps > INSTANT_STEPS && !plan.pinned.is_empty() => Searched::Pinned,
            steps if steps > MOST_STEPS => Searched::TooManySteps,
            _ => Searched::Running,
        };
        let searches = searched == Searched::Running && problems.is_empty();
        let deadline = plan.deadline.map(|days| days as u32);
        let optimiser = searches.then(|| plan.optimiser(&candidates, deadline, house)).flatten();
        let shortest = optimiser.as_ref().map_or(0, Optimiser::shortest);
        if deadline.is_some_and(|days| days < shortest) {
            problems.add([DEADLINE.into()], Fault::Deadline { shortest });
        }
        match hand {
            Ok(hand) if problems.is_empty() => {
                let own = match searched {
                    Searched::NothingToDo => OwnSearch::Over(Ourselves::NoWay),
                    _ => OwnSearch::new(&plan, house, given.stock),
                };
                return Ok(Self {
                    own,
                    plan,
                    house: house.clone(),
                    hand,
                    searched,
                    optimiser,
                    candidates,
                });
            }
            Ok(_) => {}
            Err(broken) => gather(&mut problems, broken),
        }
        Err(problems)
    }

    fn solve(mut self) -> ItemAnswer {
        while !self.advance() {}
        self.answer()
    }

    fn best(&self) -> Option<Costed> {
        let stages = if self.plan.pinned.is_empty() && self.searched != Searched::NothingToDo {
            let optimiser = self.optimiser.as_ref()?;
            self.plan.stages_of(optimiser, optimiser.best()?, &self.candidates)
        } else {
            self.plan.pinned.clone()
        };
        self.plan.costed(stages, &self.house).ok()
    }

    fn candidate(&self, found: &optimiser::Stage) -> &Candidate {
        &self.candidates[found.jump.chain][found.way.tag as usize]
    }

    fn frontier(&self, best: &Costed) -> Option<Frontier> {
        let optimiser = self.optimiser.as_ref()?;
        let all = optimiser.frontier();
        let all = &all[all.partition_point(|point| point.price >= IMPRACTICAL)..];
        let disaster = |point: Point| {
            let safe = |found: &optimiser::Stage| {
                self.candidate(found).pace.chances.safe(found.way.rolls.into())
            };
            1.0 - optimiser.stages(point).iter().map(safe).product::<f64>()
        };
        let whole = all.len() <= MOST_LISTED && !optimiser.thinned();
        let mut frontier = Frontier { whole, ..Frontier::default() };
        for (index, &point) in all.iter().enumerate() {
            let Point { days, price, .. } = point;
            let is_best = i64::from(days) == best.estimate.effort.most_days;
            let listed =
                is_best || index + 1 == all.len() || index % all.len().div_ceil(MOST_LISTED) == 0;
            if listed {
                frontier.plans.push(FrontierPlan {
                    days,
                    price,
                    disaster: disaster(point),
                    is_best,
                });
            }
            if listed || index % all.len().div_ceil(MOST_DRAWN) == 0 {
                frontier.curve.push((days, price));
            }
        }
        Some(frontier)
    }
}

impl Search<ItemAnswer> for Planner {
    fn advance(&mut self) -> bool {
        let over = self.optimiser.as_mut().is_none_or(Optimiser::advance);
        if over && self.searched == Searched::Running {
            self.searched = Searched::Done;
        }
        over && self.own.advance(&self.plan, &self.house)
    }

    fn progress(&self) -> f64 {
        self.optimiser.as_ref().map_or(1.0, Optimiser::progress)
    }

    fn answer(&self) -> ItemAnswer {
        let (plan, hand, best) = (&self.plan, &self.hand, self.best());
        let own_entry = |wanted: &Wanted| Some((wanted.spell().into(), wanted.own_entry()?));
        let prices = self.house.rapid.prices();
        let booked: Vec<_> = plan.wanted.iter().map(|it| it.booked(&plan.object, prices)).collect();
        let ourselves = self.own.answer();
        let mut answer = ItemAnswer {
            energy: booked.iter().map(|it| i64::from(it.energy)).sum(),
            book_price: plan.object.at_risk() + booked.iter().map(Booked::added).sum::<Money>(),
            booked,
            follows_own: plan.ourselves && matches!(ourselves, Ourselves::Planned(_)),
            ourselves,
            follows_best: best.is_some() && !plan.is_by_hand(),
            searched: self.searched,
            gain: best.as_ref().map(|best| Gain::of(&best.estimate, &hand.estimate)),
            late: None,
            completed: plan.is_by_hand() && hand.stages.len() > plan.stages.len(),
            frontier: best.as_ref().and_then(|best| self.frontier(best)).unwrap_or_default(),
            own_entries: plan.wanted.iter().filter_map(own_entry).collect(),
            hand: hand.clone(),
            best,
        };
        let days = answer.followed().estimate.effort.most_days;
        answer.late = plan.deadline.map(|limit| days - i64::from(limit)).filter(|&late| late > 0);
        answer
    }
}
