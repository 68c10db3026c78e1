//! From stages to an order, checking each rule on the way.

use super::plan::{ItemPlan, Stage};
use crate::base::{Key, Problems};
use crate::gurps::House;
use crate::gurps::rapid::fault::{Fault, gather};
use crate::gurps::rapid::fields::{GOAL, HURRY, METHOD, METHODS, SPELL, STAGES, WANTED};
use crate::gurps::rapid::method::Method;
use crate::gurps::rapid::order::{Earlier, Order, Task};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::workshop::Candidate;

/// How an enchantment can be made, or why it cannot.
pub(super) type Candidates = Result<Vec<Candidate>, Problems<Fault>>;

impl ItemPlan {
    /// The order of the plan by hand if there is one, and else of the pinned plan.
    pub(in crate::gurps::rapid) fn order(&self, house: &House) -> Order {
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
        let candidates = |index: usize| self.workshop.candidates(&self.wanted[index].name, house);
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
            let totals = wanted.totals();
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

    /// The work that some stages come to, with every rule that they break.
    pub(super) fn replay(&self, stages: &[Stage], house: &House) -> Order {
        let mut order = Order::new(&self.object, self.flawed_sell);
        for wanted in self.wanted.iter().filter(|wanted| wanted.has > 0) {
            let energy = wanted.totals()[wanted.has as usize];
            order.earlier.push(Earlier { spell: wanted.spell().into(), energy });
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
            let totals = wanted.totals();
            let (had, energy) =
                (totals[from as usize], totals[level as usize] - totals[from as usize]);
            let crew = self.workshop.crew(way, &wanted.name);
            order.note(self.workshop.check_rules(way, &crew, Some(fields.join(HURRY)), house));
            let pace = self.workshop.pace(way, &crew, house);
            if energy > pace.limit {
                let fault = match way.method {
                    Method::Focus => Fault::FociPriceless,
                    _ => Fault::TooMuchForQuick { limit: pace.limit, energy },
                };
                order.broken.add([fields.join(METHOD)], fault);
            }
            order.tasks.push(Task::new(wanted.goal(level), had, energy, crew, pace));
            if from == 0 {
                let buyer = if self.materials_first { 0 } else { order.tasks.len() - 1 };
                order.tasks[buyer].add_materials(wanted.materials(), wanted.piece.as_ref());
            }
        }
        order
    }
}
