//! Keeping a plan by hand in step with the edits around it.

use super::plan::{ItemPlan, Stage};
use crate::gurps::rapid::fields::STAGES;
use crate::gurps::rapid::workshop::Team;

impl Stage {
    /// Whether both raise one enchantment to one level.
    pub fn has_goal_of(&self, other: &Self) -> bool {
        (self.wanted, self.level) == (other.wanted, other.level)
    }

    /// The circle has no skill to spare, so it never hurries.
    pub fn set_team(&mut self, team: Team) {
        self.way.team = team;
        if team == Team::Circle {
            self.way.hurry = 0;
        }
    }
}

impl ItemPlan {
    /// Every level that is still to be reached, as a weekly stage.
    pub fn goals(&self) -> Vec<Stage> {
        let mut goals = Vec::new();
        for (wanted, it) in self.wanted.iter().enumerate() {
            let levels = it.has + 1..=it.level;
            goals.extend(levels.map(|level| Stage { wanted, level, ..Stage::default() }));
        }
        goals
    }

    /// Fits the stages to the enchantments: idle ones go, and missing ones come last.
    pub fn mend_stages(&mut self) {
        let mut reached: Vec<_> = self.wanted.iter().map(|wanted| wanted.has).collect();
        self.stages.retain_mut(|stage| {
            let Some(wanted) = self.wanted.get(stage.wanted) else { return false };
            stage.level = stage.level.min(wanted.level);
            let rises = stage.level > reached[stage.wanted];
            reached[stage.wanted] = reached[stage.wanted].max(stage.level);
            rises
        });
        for (wanted, it) in self.wanted.iter().enumerate() {
            if it.level > reached[wanted] {
                self.stages.push(Stage { wanted, level: it.level, ..Stage::default() });
            }
        }
        self.stages.truncate(STAGES.bounds.0);
    }

    /// Adds the first level that has no stage, before the levels above it.
    pub fn add_stage(&mut self) {
        let goals = self.goals();
        let free = goals.iter().find(|goal| !self.stages.iter().any(|it| it.has_goal_of(goal)));
        if let Some(&goal) = free.or(goals.last()) {
            let above = |it: &Stage| it.wanted == goal.wanted && it.level > goal.level;
            let place = self.stages.iter().position(above).unwrap_or(self.stages.len());
            self.stages.insert(place, goal);
        }
    }

    /// Follows the swap of this stage with the one before it. One enchantment's levels cannot
    /// change places, so only their ways do.
    pub fn after_raising_stage(&mut self, row: usize) {
        if let [.., first, second] = &mut self.stages[..=row]
            && first.wanted == second.wanted
            && first.level > second.level
        {
            std::mem::swap(&mut first.level, &mut second.level);
        }
    }

    pub fn after_removing_wanted(&mut self, removed: usize) {
        self.stages.retain(|stage| stage.wanted != removed);
        for stage in self.stages.iter_mut().filter(|stage| stage.wanted > removed) {
            stage.wanted -= 1;
        }
    }

    /// The lone mage takes over that crew's stages.
    pub fn after_removing_crew(&mut self, removed: usize) {
        for stage in &mut self.stages {
            stage.way.team = match stage.way.team {
                Team::Own(index) if index == removed => Team::Alone,
                Team::Own(index) if index > removed => Team::Own(index - 1),
                team => team,
            };
        }
    }
}
