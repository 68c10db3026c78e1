//! The rules that a crew can break.

use super::Crew;
use crate::gurps::rapid::{House, LowSkill, NEEDED_SKILL};
use crate::kit::form::in_sentence;
use crate::kit::units::whole;
use crate::kit::{Action, Choice, Edit, Effect, Problem, Problems};

pub(super) const WAIVE: &str = "Waive broken rules";
const LOW_SKILL: &str = "Low-skill enchanting";
const ALLOWED: &str = LowSkill::LABELS[LowSkill::Free as usize];
pub(super) const SLOWEST: i32 = -5;

/// Adds a problem with a one-tap fix: the button's label, a field, and what to type there.
pub(crate) fn fault(faults: &mut Problems, fields: &[&str], text: &str, fix: [&str; 3]) {
    let [label, field, value] = fix;
    faults.push(Problem::new(fields, text).offering(Action::set(label, field, &value)));
}

/// Adds the problems that are not there yet, since one crew can fail at many stages.
pub(crate) fn gather(problems: &mut Problems, more: Problems) {
    for problem in more {
        let told = |it: &Problem| {
            it.message == problem.message && problem.fields.iter().all(|field| it.names(field))
        };
        if !problems.iter().any(told) {
            problems.push(problem);
        }
    }
}

/// Where a crew's fields are in a form.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    /// The row that holds the crew, if one does.
    pub row: &'a str,
    /// The master's hurry, if the form has it.
    pub hurry: &'a str,
}

impl Fields<'_> {
    pub const ALONE: Self = Self { row: "", hurry: "Hurry" };

    fn name(self, label: &str) -> String {
        if self.row.is_empty() {
            label.into()
        } else {
            format!("{} {}", self.row, in_sentence(label))
        }
    }

    fn of(self, member: usize, label: &str) -> String {
        match (member, label) {
            (0, "Hurry") => self.hurry.into(),
            (0, _) => self.name(label),
            _ => self.name(&format!("Assistant {member} {}", in_sentence(label))),
        }
    }
}

impl Crew {
    /// The rules that the GM has waived, or all that stands in the way.
    pub(crate) fn check(
        &self,
        house: &House,
        waived: bool,
        fields: Fields,
    ) -> Result<Problems, Problems> {
        let mut faults = self.faults(house, fields);
        let fatal = if self.speed() <= 0 {
            let text = "At −5 a lone mage makes no progress. Slow down by 4 at most.";
            Problem::new(&[fields.hurry], text)
        } else if self.power(house) < 3 {
            let text = "Nobody can roll against a final skill under 3, even with a waiver.";
            Problem::new(&[&fields.name("Skill"), fields.hurry, &fields.name("Assistants")], text)
        } else if waived || faults.is_empty() {
            return Ok(faults);
        } else {
            faults[0].actions.push(Action::set("Waive it, as GM", WAIVE, &true));
            return Err(faults);
        };
        if waived {
            faults.clear();
        }
        faults.push(fatal);
        Err(faults)
    }

    fn faults(&self, house: &House, fields: Fields) -> Problems {
        let mut faults = Problems::new();
        let slowed = self.members().any(|mage| mage.hurry < 0);
        let (power, limit) = (self.power(house), self.master.hurry.max(0));
        for (index, mage) in self.members().enumerate() {
            let adjusted = self.adjusted_skill(index, house);
            let matched = slowed && house.low_skill == LowSkill::Matched;
            let needed = if matched { power.max(NEEDED_SKILL) } else { NEEDED_SKILL };
            if adjusted < needed {
                faults.push(self.unskilled(index, needed, house, fields));
            }
            let hurry = fields.of(index, "Hurry");
            if mage.hurry < 0 && house.low_skill == LowSkill::Off {
                let text = "Hurry under 0 is low-skill enchanting, which is a house rule.";
                fault(&mut faults, &[&hurry], text, ["Allow it", LOW_SKILL, ALLOWED]);
            } else if mage.hurry < 0 && !self.may_slow(index, house) {
                let text = "By house rule, a master with assistants may not slow down.";
                let named = [&*hurry, &fields.name("Assistants")];
                fault(&mut faults, &named, text, ["Set hurry to 0", &hurry, "0"]);
            }
            if index > 0 && house.capped_hurry && mage.hurry > limit {
                let text = "By house rule, assistants hurry no more than the master.";
                let fix = ["Match the master", &hurry, &whole(limit)];
                fault(&mut faults, &[&hurry, fields.hurry], text, fix);
            }
            if mage.apprentice && !house.apprentices {
                let text = "Apprentices need their house rule.";
                let fix = ["Allow them", "Apprentices", "true"];
                fault(&mut faults, &[&fields.of(index, "Apprentice")], text, fix);
            }
            if mage.link.is_some() && self.members().take(index).any(|it| it.link == mage.link) {
                let text = format!("{} is in the crew twice.", self.name_of(index));
                faults.push(Problem::new(&[&fields.of(index, "Enchanter")], text));
            }
        }
        faults
    }

    fn may_slow(&self, index: usize, house: &House) -> bool {
        house.low_skill != LowSkill::NotLeader || index > 0 || self.assistants.is_empty()
    }

    fn unskilled(&self, index: usize, needed: i32, house: &House, fields: Fields) -> Problem {
        let (mage, adjusted) = (self.member(index), self.adjusted_skill(index, house));
        let (hurry, short) = (fields.of(index, "Hurry"), needed - adjusted);
        let text = format!(
            "{} works at skill {} and needs {needed}. A base skill of {} would do.",
            self.name_of(index),
            whole(adjusted),
            mage.skill + short,
        );
        let mut problem = Problem::new(&[&fields.of(index, "Skill")], text);
        if mage.hurry != 0 {
            problem.fields.push(hurry.clone());
        }
        if index == 0 && !self.assistants.is_empty() {
            problem.fields.push(fields.name("Assistants"));
        }
        let enough = mage.hurry - short;
        let slowest = SLOWEST + i32::from(self.assistants.is_empty());
        let mut edits = Vec::new();
        if !hurry.is_empty() {
            edits.push(Edit::new(&hurry, &enough));
        }
        if enough < 0 && house.low_skill == LowSkill::Off {
            edits.push(Edit::new(LOW_SKILL, &ALLOWED));
        }
        if !edits.is_empty() && (enough >= 0 || enough >= slowest && self.may_slow(index, house)) {
            let label = match enough {
                0.. => format!("Hurry by {enough}"),
                _ => format!("Slow down by {} (low skill)", -enough),
            };
            problem.actions.push(Action { label, effect: Effect::Edit(edits) });
        }
        problem
    }
}
