//! From stages to an order, checking each rule on the way.

use super::{ItemPlan, Stage, Wanted};
use crate::House;
use crate::gurps::rapid::crew::{fault, gather};
use crate::gurps::rapid::pace::tenths;
use crate::gurps::rapid::{Method, Order, Pace, Way, Workshop};
use crate::kit::units::whole;
use crate::kit::{Problems, problem};

/// How an enchantment can be made, or why it cannot.
pub(super) type Ways = Result<Vec<(Way, Pace)>, Problems>;

impl ItemPlan {
    /// The stages given, and then whatever is missing: in the listed order, each as far and as
    /// cheaply as an allowed way takes it.
    pub fn completed(&self, stages: &[Stage], house: &House) -> Result<Vec<Stage>, Problems> {
        self.completed_by(stages, &|index| self.workshop.ways(&self.wanted[index].name, house))
    }

    /// The same, given the ways that each enchantment can be made in.
    pub(super) fn completed_by(
        &self,
        stages: &[Stage],
        ways_of: &dyn Fn(usize) -> Ways,
    ) -> Result<Vec<Stage>, Problems> {
        let (mut stages, mut problems) = (stages.to_vec(), Vec::new());
        let mut price = self.object.price.as_dollars();
        for (index, wanted) in self.wanted.iter().enumerate() {
            let own = stages.iter().filter(|stage| stage.wanted == index);
            let mut level = own.fold(wanted.has, |level, stage| level.max(stage.level));
            if level >= wanted.level {
                continue;
            }
            let ways = match ways_of(index) {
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
                    let fix = ["Allow rapid alone", Workshop::METHODS[0], "true"];
                    let name = format!("Enchantment {}", index + 1);
                    let mut fields = [&*name; 6];
                    fields[1..].copy_from_slice(&Workshop::METHODS);
                    fault(&mut problems, &fields, &text, fix);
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
        let mut order = Order::new(&self.object, self.flawed_sell);
        let (mut levels, mut earlier) = (Vec::new(), 0);
        for wanted in &self.wanted {
            levels.push(wanted.has);
            if wanted.has > 0 {
                let energy = wanted.totals()[wanted.has as usize];
                order.earlier.push((wanted.spell().into(), energy));
                earlier += energy;
            }
        }
        order.object.energy = order.object.energy.max(earlier);

        let mut problems = Vec::new();
        for (number, &Stage { wanted: index, level, way }) in (1..).zip(stages) {
            let field = |label: &str| format!("Stage {number}{label}");
            let rises = |it: &&Wanted| (levels[index] + 1..=it.level).contains(&level);
            let sane = way.method.interval().is_none() || way.hurry.unsigned_abs() < 100;
            let Some(wanted) = self.wanted.get(index).filter(rises).filter(|_| sane) else {
                let text =
                    "The item has this level by then. Choose a higher one, or remove the stage.";
                let fix = ["Remove it", &format!("Remove stage {number}"), ""];
                fault(&mut problems, &[&field("")], text, fix);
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
                let method = field(" method");
                fault(&mut problems, &[&method], &text, ["Roll weekly", &method, "Weekly"]);
            }
            order.add(wanted.spell(), energy, crew, &pace).title = wanted.title(level);
            let buyer = if self.materials_first { 0 } else { order.tasks.len() - 1 };
            let buyer = &mut order.tasks[buyer];
            buyer.materials = buyer.materials + wanted.materials_from(from);
            buyer.pieces.extend(wanted.piece.filter(|_| from == 0));
        }
        problem::none(problems)?;
        Ok(order)
    }
}
