//! From stages to an order, checking each rule on the way.

use super::{ItemPlan, Stage, Wanted};
use crate::House;
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::{Method, Order, Task, Workshop};
use crate::kit::units::whole;
use crate::kit::{Action, Problem, Problems, problem};

/// Adds the problems that are not there yet, since one crew can fail at many stages.
pub(super) fn gather(problems: &mut Problems, more: Problems) {
    for problem in more {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
    }
}

impl ItemPlan {
    /// The stages given, and then whatever is missing: in the listed order, each as far and as
    /// cheaply as an allowed way takes it.
    pub fn completed(&self, stages: &[Stage], house: &House) -> Result<Vec<Stage>, Problems> {
        let (mut stages, mut problems) = (stages.to_vec(), Vec::new());
        let mut price = self.object.price.as_dollars();
        for (index, wanted) in self.wanted.iter().enumerate() {
            let own = stages.iter().filter(|stage| stage.wanted == index);
            let mut level = own.fold(wanted.has, |level, stage| level.max(stage.level));
            if level >= wanted.level {
                continue;
            }
            let ways = match self.workshop.ways(&wanted.name, house) {
                Ok(ways) => ways,
                Err(faults) => {
                    gather(&mut problems, faults);
                    continue;
                }
            };
            let totals = wanted.totals();
            let limit = ways.iter().fold(0, |limit, (_, pace)| limit.max(pace.limit));
            while level < wanted.level {
                let rise = |to: i32| totals[to as usize] - totals[level as usize];
                let Some(to) = (level + 1..=wanted.level).rfind(|&to| rise(to) <= limit) else {
                    let text = format!(
                        "No ticked method can take the {} energy of {}. Tick another.",
                        whole(rise(level + 1)),
                        wanted.title(level + 1)
                    );
                    let mut problem = Problem::new(&Workshop::METHODS, text);
                    problem.fields.insert(0, format!("Enchantment {}", index + 1));
                    problems.push(problem.offering(Action::set(
                        "Allow rapid alone",
                        Workshop::METHODS[0],
                        &true,
                    )));
                    break;
                };
                let mut best: Option<(f64, _)> = None;
                for (way, pace) in ways.iter().filter(|it| rise(to) <= it.1.limit) {
                    let after = pace.price(price, tenths(rise(to)), self.flawed_sell);
                    if best.is_none_or(|best| after < best.0) {
                        best = Some((after, *way));
                    }
                }
                let (after, way) = best.unwrap_or_default();
                stages.push(Stage { wanted: index, level: to, way });
                (price, level) = (after, to);
            }
        }
        problem::none(problems).map(|()| stages)
    }

    /// The work that some stages come to, or every rule that they break.
    pub fn replay(&self, stages: &[Stage], house: &House) -> Result<Order, Problems> {
        let mut order = Order {
            object: self.object.clone(),
            flawed_sell: self.flawed_sell,
            ..Order::default()
        };
        for wanted in self.wanted.iter().filter(|wanted| wanted.has > 0) {
            order.earlier.push((wanted.spell().into(), wanted.totals()[wanted.has as usize]));
        }
        order.object.energy = order.object.energy.max(order.earlier.iter().map(|it| it.1).sum());

        let mut levels: Vec<_> = self.wanted.iter().map(|wanted| wanted.has).collect();
        let mut problems = Vec::new();
        for (number, &Stage { wanted: index, level, way }) in (1..).zip(stages) {
            let field = |label: &str| format!("Stage {number}{label}");
            let rises = |it: &&Wanted| (levels[index] + 1..=it.level).contains(&level);
            let sane = way.method.interval().is_none() || way.hurry.unsigned_abs() < 100;
            let Some(wanted) = self.wanted.get(index).filter(rises).filter(|_| sane) else {
                let text =
                    "The item has this level by then. Choose a higher one, or remove the stage.";
                let fix = Action::set("Remove it", &format!("Remove stage {number}"), &"");
                problems.push(Problem::new(&[&field("")], text).offering(fix));
                continue;
            };
            let (from, totals) = (std::mem::replace(&mut levels[index], level), wanted.totals());
            let energy = totals[level as usize] - totals[from as usize];
            let crew = self.workshop.crew(way, &wanted.name);
            match self.workshop.check(way, &crew, &field(" hurry"), house) {
                Ok(waived) => gather(&mut order.waived, waived),
                Err(faults) => gather(&mut problems, faults),
            }
            let pace = self.workshop.pace(way, &crew, house);
            if energy > pace.limit {
                let text = match way.method {
                    Method::Focus => "By house rule, foci cannot be bought.".into(),
                    _ => format!(
                        "Quick and Dirty takes {} energy at most, not {}.",
                        whole(pace.limit),
                        whole(energy)
                    ),
                };
                let fix = Action::set("Roll weekly", &field(" method"), &Method::Weekly);
                problems.push(Problem::new(&[&field(" method")], text).offering(fix));
            }
            let task = Task {
                title: wanted.title(level),
                ..Task::new(wanted.spell(), energy, crew, pace)
            };
            order.tasks.push(task);
            let buyer = if self.materials_first { 0 } else { order.tasks.len() - 1 };
            let buyer = &mut order.tasks[buyer];
            buyer.materials = buyer.materials + wanted.materials_from(from);
            buyer.pieces.extend(wanted.piece.filter(|_| from == 0));
        }
        problem::none(problems).map(|()| order)
    }
}
