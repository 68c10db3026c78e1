//! What stands between a plan and its quote.

use super::Action;

/// A broken rule or a malformed input.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// The names of all the fields that take part. The message stands beside each.
    pub fields: Vec<String>,
    /// The rule, then the nearest fix.
    pub message: String,
    /// One-tap fixes.
    pub actions: Vec<Action>,
}

/// Every problem at once.
pub type Problems = Vec<Problem>;

impl Problem {
    pub fn new(fields: &[&str], message: impl Into<String>) -> Self {
        let fields = fields.iter().map(|&field| field.into()).collect();
        Self { fields, message: message.into(), actions: Vec::new() }
    }

    #[must_use]
    pub fn offering(mut self, action: Action) -> Self {
        self.actions.push(action);
        self
    }

    pub fn names(&self, field: &str) -> bool {
        self.fields.iter().any(|named| named == field)
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        vec![problem]
    }
}

/// `Ok` when the list is empty.
pub fn none(problems: Problems) -> Result<(), Problems> {
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}
