//! What stands between a plan and its answer.

use std::ops::Deref;

use super::check::{Limit, OutOfBounds};
use super::key::Key;
use super::picks::Gone;

/// A bad input or a broken rule. `F` is the system's own list of faults.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem<F> {
    /// Every field that takes part.
    pub fields: Vec<Key>,
    pub cause: Cause<F>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause<F> {
    OutOfBounds(Limit),
    /// The name of something that was picked, and is no longer in the campaign.
    Gone(String),
    Rule(F),
}

/// Every problem at once. It is a [`std::error::Error`].
#[derive(Clone, Debug, PartialEq)]
pub struct Problems<F>(Vec<Problem<F>>);

impl<F> Problem<F> {
    pub fn names(&self, field: impl Into<Key>) -> bool {
        self.fields.contains(&field.into())
    }
}

impl<F> Problems<F> {
    /// One broken rule.
    pub fn of(fields: impl IntoIterator<Item = Key>, fault: F) -> Self {
        let mut problems = Self::default();
        problems.add(fields, fault);
        problems
    }

    pub fn add(&mut self, fields: impl IntoIterator<Item = Key>, fault: F) {
        self.0.push(Problem { fields: fields.into_iter().collect(), cause: Cause::Rule(fault) });
    }

    /// `Ok` when there are none.
    pub fn into_result(self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }

    /// The broken rules among them.
    pub fn faults(&self) -> impl Iterator<Item = &F> {
        self.iter().filter_map(|problem| match &problem.cause {
            Cause::Rule(fault) => Some(fault),
            _ => None,
        })
    }

    /// Whether any of them marks this field.
    pub fn names(&self, field: impl Into<Key>) -> bool {
        let field = field.into();
        self.iter().any(|problem| problem.fields.contains(&field))
    }
}

impl<F> Default for Problems<F> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<F> Deref for Problems<F> {
    type Target = [Problem<F>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<F> IntoIterator for Problems<F> {
    type Item = Problem<F>;
    type IntoIter = std::vec::IntoIter<Problem<F>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<F, P: Into<Problem<F>>> FromIterator<P> for Problems<F> {
    fn from_iter<I: IntoIterator<Item = P>>(problems: I) -> Self {
        Self(problems.into_iter().map(Into::into).collect())
    }
}

impl<F> Extend<Problem<F>> for Problems<F> {
    fn extend<I: IntoIterator<Item = Problem<F>>>(&mut self, problems: I) {
        self.0.extend(problems);
    }
}

impl<F> From<OutOfBounds> for Problem<F> {
    fn from(found: OutOfBounds) -> Self {
        Self { fields: vec![found.field], cause: Cause::OutOfBounds(found.limit) }
    }
}

impl<F> From<Gone> for Problem<F> {
    fn from(gone: Gone) -> Self {
        Self { fields: vec![gone.field], cause: Cause::Gone(gone.name) }
    }
}
