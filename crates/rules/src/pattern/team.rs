//! The fields of a leader and the numbered rows of people after them.

use crate::kit::form::in_sentence;
use crate::kit::{Id, Problem, Problems};

pub(super) const ROSTER: &str = "From roster";

/// The rows' noun, and the number of the first row.
pub(super) struct Team(&'static str, usize);

pub(super) const CRAFTERS: Team = Team("Crafter", 2);
pub(super) const CASTERS: Team = Team("Helper", 1);

impl Team {
    /// The name of someone's field. The leader is 0.
    pub fn field(&self, index: usize, label: &str) -> String {
        match index {
            0 => label.into(),
            _ => format!("{} {} {}", self.0, self.1 + index - 1, in_sentence(label)),
        }
    }

    /// Refuses each holding that two of them have picked in the same field.
    pub fn refuse_twice(
        &self,
        size: usize,
        link: &dyn Fn(usize) -> Option<Id>,
        [label, rule]: [&str; 2],
        problems: &mut Problems,
    ) {
        for later in 1..size {
            if let Some(first) =
                (0..later).find(|&it| link(it).is_some() && link(it) == link(later))
            {
                let fields = [&*self.field(first, label), &self.field(later, label)];
                problems.push(Problem::new(&fields, rule));
            }
        }
    }

    /// Anyone who is picked twice.
    pub fn doubled(&self, size: usize, link: &dyn Fn(usize) -> Option<Id>) -> Problems {
        let mut problems = Vec::new();
        let rule = [ROSTER, "Nobody counts twice. Pick someone else."];
        self.refuse_twice(size, link, rule, &mut problems);
        problems
    }
}
