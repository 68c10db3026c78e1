//! From stages to an order, checking each rule on the way.

use super::plan::{ItemPlan, Stage};
use super::ways::{Candidates, focus_key};
use crate::base::{Key, Problems};
use crate::gurps::House;
use crate::gurps::rapid::fault::{Fault, gather};
use crate::gurps::rapid::fields::{GOAL, HURRY, LOW_MANA, METHOD, METHODS, SPELL, STAGES, WANTED};
use crate::gurps::rapid::method::Method;
use crate::gurps::rapid::optimiser::{self, Optimiser, Point};
use crate::gurps::rapid::order::{Earlier, Order, Task};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::workshop::Candidate;

impl ItemPlan {
    /// The order of the campaign's own plan, or else the plan by hand, or else the pinned plan.
    pub(in crate::gurps::rapid) fn order(&self, house: &House) -> Order {
        if let Some(own) = self.own_plan.as_ref().filter(|_| self.ourselves) {
            return self.made_by(own).order(house);
        }
        if let Err(broken) = self.check_wanted() {
            return Order { broken, ..Order::default() };
        }
        let (stages, broken) = self.stages_to_follow(house);
        let mut order = self.replay(&stages, house);
        gather(&mut order.broken, broken);
        order
    }

    /// Writes down the stages that are only implied, so that a change of crew cannot alter them.
    pub(in crate::gurps::rapid) fn fix_stages(&mut self, house: &House) {
        let (stages, _) = self.stages_to_follow(house);
        if stages.len() <= STAGES.bounds.0 {
            *(if self.is_by_hand() { &mut self.stages } else { &mut self.pinned }) = stages;
        }
    }

    fn stages_to_follow(&self, house: &House) -> (Vec<Stage>, Problems<Fault>) {
        let given = if self.is_by_hand() { &self.stages } else { &self.pinned };
        let candidates = |index: usize| self.candidates(index, house);
        match self.completed(given, &candidates) {
            Ok(stages) => (stages, Problems::default()),
            Err(broken) => (given.clone(), broken),
        }
    }

    /// The stages given, and then whatever is missing: in the listed order, each as far and as
    /// cheaply as an allowed way takes it.
    pub(super) fn completed(
        &self,
        stages: &[Stage],
        candidates: &dyn Fn(usize) -> Candidates,
    ) -> Result<Vec<Stage>, Problems<Fault>> {
        let (mut stages, mut problems) = (stages.to_vec(), Problems::default());
        let mut price = self.object.at_risk().as_dollars();
        for (index, wanted) in self.wanted.iter().enumerate() {
            let own = stages.iter().filter(|stage| stage.wanted == index);
            let mut level = own.fold(wanted.has, |level, stage| level.max(stage.level));
            if level >= wanted.level {
                continue;
            }
            let candidates = match candidates(index) {
                Ok(candidates) => candidates,
                Err(broken) => {
                    gather(&mut problems, broken);
                    continue;
                }
            };
            let totals = wanted.totals(self.object.subject());
            while level < wanted.level {
                let rise = |to: i32| totals[to as usize] - totals[level as usize];
                let cheapest = |to| {
                    let able = candidates.iter().filter(|it| rise(to) <= it.pace.limit);
                    let after =
                        |it: &Candidate| it.pace.price(price, tenths(rise(to)), self.flawed_sell);
                    let priced =
                        able.map(|it| (after(it), Stage { wanted: index, level: to, way: it.way }));
                    priced.min_by(|a, b| a.0.total_cmp(&b.0))
                };
                let Some((after, stage)) = (level + 1..=wanted.level).rev().find_map(cheapest)
                else {
                    let fields =
                        [WANTED.row(index).join(SPELL)].into_iter().chain(METHODS.map(Key::from));
                    let (goal, energy) = (wanted.goal(level + 1), rise(level + 1));
                    problems.add(fields, Fault::NoMethodFor { goal, energy });
                    break;
                };
                stages.push(stage);
                (price, level) = (after, stage.level);
            }
        }
        problems.into_result().map(|()| stages)
    }

    /// The stages of a plan that an optimiser found among these candidates.
    pub(super) fn stages_of(
        &self,
        optimiser: &Optimiser,
        point: Point,
        candidates: &[Vec<Candidate>],
    ) -> Vec<Stage> {
        let stage = |optimiser::Stage { jump, way }| Stage {
            wanted: jump.chain,
            level: self.wanted[jump.chain].has + jump.to as i32,
            way: candidates[jump.chain][way.tag as usize].way,
        };
        optimiser.stages(point).into_iter().map(stage).collect()
    }

    /// The work that some stages come to, with every rule that they break.
    pub(super) fn replay(&self, stages: &[Stage], house: &House) -> Order {
        let mut order = Order::new(&self.object, self.flawed_sell);
        for wanted in &self.wanted {
            let energy = wanted.totals(self.object.subject())[wanted.has as usize];
            order
                .earlier
                .extend((energy > 0).then(|| Earlier { spell: wanted.spell().into(), energy }));
        }
        order.object.energy =
            order.object.energy.max(order.earlier.iter().map(|it| it.energy).sum());

        let mut levels: Vec<_> = self.wanted.iter().map(|wanted| wanted.has).collect();
        for (row, &Stage { wanted: index, level, way }) in stages.iter().enumerate() {
            let (wanted, from, fields) = (&self.wanted[index], levels[index], STAGES.row(row));
            if !(from + 1..=wanted.level).contains(&level) {
                order.broken.add([fields.join(GOAL)], Fault::IdleStage { row });
                continue;
            }
            levels[index] = level;
            let totals = wanted.totals(self.object.subject());
            let (had, energy) =
                (totals[from as usize], totals[level as usize] - totals[from as usize]);
            let way = wanted.way_taken(way);
            let crew = self.workshop.crew(way, &wanted.name);
            order.note(self.workshop.check_rules(way, &crew, Some(fields.join(HURRY)), house));
            let pace = self.pace(wanted, way, &crew, house);
            let focus = wanted.focus_for(way);
            if self.is_too_weak(wanted, &pace) {
                let marked = [LOW_MANA.into(), fields.join(METHOD)];
                order.broken.add(marked, Fault::LowMana { power: pace.skill });
            }
            if focus.is_some() && (from, level) != (wanted.has, wanted.level) {
                order.broken.add([fields.join(METHOD), focus_key(index)], Fault::FocusSplit);
            }
            if energy > pace.limit {
                let fault = match way.method {
                    _ if focus.is_some() => Fault::FocusTooSmall { holds: pace.limit, energy },
                    Method::Focus => Fault::FociPriceless,
                    _ => Fault::TooMuchForQuick { limit: pace.limit, energy },
                };
                order.broken.add([fields.join(METHOD)], fault);
            }
            let mut task = Task::new(wanted.goal(level), had, energy, crew, pace);
            if let Some(focus) = focus {
                task.add_materials(wanted.focus_worth(way, house), focus.pick.as_ref());
                task.focus = Some(focus.name.clone());
            }
            order.tasks.push(task);
            if from == 0 {
                let buyer = if self.materials_first { 0 } else { order.tasks.len() - 1 };
                order.tasks[buyer].add_materials(wanted.materials(), wanted.piece.as_ref());
            }
        }
        order
    }
}
