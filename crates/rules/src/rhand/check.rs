//! Gathers the rules that a plan breaks, and those that the GM has waived.

use crate::kit::form::in_sentence;
use crate::kit::{Action, Problem, Problems};

pub(super) const WAIVE: &str = "Waive broken rules";

/// A field, and the text that would mend a problem.
pub(super) type Fix = (&'static str, String);

#[derive(Default)]
pub(super) struct Check {
    pub waive: bool,
    /// The list row that is being checked, such as "Enchantment 2".
    pub row: String,
    pub problems: Problems,
    pub waived: Vec<String>,
}

impl Check {
    /// A rule without which there is no price or no end.
    pub fn refuse(&mut self, fields: &[&str], message: &str, fixes: &[Fix]) {
        let problem = self.problem(fields, message, fixes);
        self.problems.push(problem);
    }

    /// A rule that the GM can waive.
    pub fn object(&mut self, fields: &[&str], rule: &str, advice: &str, fixes: &[Fix]) {
        if self.waive {
            self.waived.push(rule.into());
        } else {
            let problem = self.problem(fields, &format!("{rule} {advice}"), fixes);
            self.problems.push(problem.offering(Action::set("Waive as GM", WAIVE, &true)));
        }
    }

    fn problem(&self, fields: &[&str], message: &str, fixes: &[Fix]) -> Problem {
        let name = |label: &str| match self.row.as_str() {
            "" => label.into(),
            row => format!("{row} {}", in_sentence(label)),
        };
        let mut problem = Problem::new(&[], message);
        for label in fields {
            problem.fields.push(name(label));
        }
        for (field, text) in fixes {
            let label = match text.as_str() {
                "false" => format!("Untick {field}"),
                text => format!("Set {field} to {text}"),
            };
            problem.actions.push(Action::set(label, &name(field), text));
        }
        problem
    }
}
