//! The stages of a plan made by hand, and their fields.

use super::ItemPlan;
use crate::gurps::rapid::{Mage, Way, Workshop};
use crate::kit::Form;
use crate::kit::form::ListChange;
use crate::record;

const MOST_STAGES: usize = 100;

/// One enchantment raised to a level, in one way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    /// A position in [`ItemPlan::wanted`].
    pub wanted: usize,
    pub level: i32,
    pub way: Way,
}

record!(Stage: wanted, level, way);

impl ItemPlan {
    /// Every level that is still to be reached, as a weekly stage.
    fn goals(&self) -> Vec<Stage> {
        let mut goals = Vec::new();
        for (wanted, it) in self.wanted.iter().enumerate().take(Self::MOST_WANTED) {
            let levels = (1..it.totals().len() as i32).filter(|&level| level > it.has);
            goals.extend(levels.map(|level| Stage { wanted, level, ..Stage::default() }));
        }
        goals
    }

    /// Fits the stages to the enchantments, after those have been edited.
    pub(super) fn mend_stages(&mut self) {
        let goals = self.goals();
        let mut reached = vec![0; self.wanted.len()];
        self.stages.retain_mut(|stage| {
            let Some(wanted) = self.wanted.get(stage.wanted) else { return false };
            stage.level = stage.level.min(wanted.level);
            let rises = stage.level > reached[stage.wanted].max(wanted.has);
            reached[stage.wanted] = reached[stage.wanted].max(stage.level);
            rises
        });
        let last = |goal: &Stage| goal.level == self.wanted[goal.wanted].level;
        self.stages.extend(
            goals.into_iter().filter(|goal| last(goal) && goal.level > reached[goal.wanted]),
        );
        self.stages.truncate(MOST_STAGES);
    }

    pub(super) fn stage_inputs(&mut self, form: &mut Form) {
        let goals = self.goals();
        if self.stages.is_empty() {
            if !goals.is_empty() && form.button("Plan by hand") {
                self.mend_stages();
            }
            return;
        }
        let titles: Vec<_> =
            goals.iter().map(|it| self.wanted[it.wanted].title(it.level)).collect();
        let titles: Vec<_> = titles.iter().map(String::as_str).collect();
        let crews = self.workshop.crew_names();
        let crews: Vec<_> = crews.iter().map(String::as_str).collect();
        let same = |a: &Stage, b: &Stage| (a.wanted, a.level) == (b.wanted, b.level);
        let change =
            form.ordered_list("Stage", 1, &mut self.stages, MOST_STAGES, &mut |form, stage| {
                let mut chosen =
                    goals.iter().position(|goal| same(goal, stage)).unwrap_or(goals.len());
                form.select("", &mut chosen, &titles);
                if let Some(&goal) = goals.get(chosen) {
                    *stage = Stage { way: stage.way, ..goal };
                }
                let way = &mut stage.way;
                form.choice("Method", &mut way.method);
                if way.method.interval().is_some() {
                    if form.select("Crew", &mut way.crew, &crews).edited
                        && way.crew == Workshop::CIRCLE
                    {
                        way.hurry = 0;
                    }
                    Mage::hurry_input(form, &mut way.hurry, "");
                }
            });
        match change {
            // A new stage is the first level that has none, put before the levels above it.
            Some(ListChange::Added) => {
                self.stages.pop();
                let free = goals.iter().find(|goal| !self.stages.iter().any(|it| same(it, goal)));
                if let Some(&goal) = free.or(goals.last()) {
                    let above = |it: &Stage| it.wanted == goal.wanted && it.level > goal.level;
                    let at = self.stages.iter().position(above).unwrap_or(self.stages.len());
                    self.stages.insert(at, goal);
                }
            }
            // One enchantment's levels cannot change places, so only their ways do.
            Some(ListChange::Raised(at)) => {
                if let [first, second] = &mut self.stages[at - 1..=at]
                    && first.wanted == second.wanted
                    && first.level > second.level
                {
                    std::mem::swap(&mut first.level, &mut second.level);
                }
            }
            _ => {}
        }
        if form.button("Drop the hand plan") {
            self.stages.clear();
        }
    }
}
