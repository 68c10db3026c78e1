//! Problems in words.

use std::error::Error;
use std::fmt::{self, Debug, Display};

use derive_more::{Deref, IntoIterator};

use super::action::Action;
use super::edit::Edit;
use super::units::{cents, whole};
use crate::base::{Cause, Key, Limit, OutOfBounds, Problem, Problems};

/// A problem as a screen shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    /// Every field that takes part. The message stands beside each.
    pub fields: Vec<Key>,
    /// The rule, then the nearest fix.
    pub message: String,
    /// One-tap fixes.
    pub actions: Vec<Action>,
}

/// Every complaint at once.
#[derive(Clone, Debug, Default, PartialEq, Deref, IntoIterator)]
#[into_iterator(owned, ref)]
pub struct Complaints(pub Vec<Complaint>);

/// Implemented by each system's enum of faults. Its `Display` is a sentence or two that make sense
/// by themselves, with no field beside them.
pub(crate) trait PresentFault: Display {
    /// Buttons for the fixes that the rules found. `fields` are those of its problem.
    fn fixes(&self, _fields: &[Key]) -> Vec<Action> {
        Vec::new()
    }
}

impl Complaint {
    pub fn new(fields: impl IntoIterator<Item = Key>, message: impl Into<String>) -> Self {
        Self { fields: fields.into_iter().collect(), message: message.into(), actions: Vec::new() }
    }

    pub fn names(&self, field: impl Into<Key>) -> bool {
        self.fields.contains(&field.into())
    }
}

impl Complaints {
    pub(crate) fn of<F: PresentFault>(problems: Problems<F>) -> Self {
        let complaint = |Problem { fields, cause }: Problem<F>| {
            let actions = match &cause {
                Cause::Rule(fault) => fault.fixes(&fields),
                Cause::Gone(_) => {
                    let edits = fields.iter().map(|field| Edit::pick(field.clone(), None));
                    vec![Action::edit("Keep its last figures", edits)]
                }
                Cause::OutOfBounds(_) => Vec::new(),
            };
            Complaint { fields, message: cause.to_string(), actions }
        };
        problems.into_iter().map(complaint).collect()
    }

    /// `Ok` when there are none.
    pub fn into_result(self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl From<OutOfBounds> for Complaint {
    fn from(found: OutOfBounds) -> Self {
        Self::new([found.field], found.limit.to_string())
    }
}

impl<C: Into<Complaint>> FromIterator<C> for Complaints {
    fn from_iter<I: IntoIterator<Item = C>>(complaints: I) -> Self {
        Self(complaints.into_iter().map(Into::into).collect())
    }
}

impl Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (min, max) = match *self {
            Self::Whole(range) => (whole(range.min), whole(range.max)),
            Self::Hundredths(range) => (cents(range.min), cents(range.max)),
            Self::Length(longest) => {
                return write!(out, "Use at most {} characters.", whole(longest.0 as i64));
            }
            Self::Rows(most) => return write!(out, "At most {} fit.", whole(most.0 as i64)),
            Self::Required => return out.write_str("Fill this in."),
            Self::Impossible => return out.write_str("It holds a value that cannot be."),
        };
        write!(out, "Use a number from {min} to {max}.")
    }
}

impl<F: Display> Display for Cause<F> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfBounds(limit) => Display::fmt(limit, out),
            Self::Gone(name) => {
                let name = if name.is_empty() { "What was picked" } else { name };
                write!(out, "{name} is no longer in the campaign.")
            }
            Self::Rule(fault) => fault.fmt(out),
        }
    }
}

impl<F: Display> Display for Problems<F> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sentence = |problem: &Problem<F>| match (&problem.cause, problem.fields.first()) {
            (Cause::OutOfBounds(limit), Some(field)) => format!("{field}: {limit}"),
            (cause, _) => cause.to_string(),
        };
        out.write_str(&self.iter().map(sentence).collect::<Vec<_>>().join(" "))
    }
}

impl Display for Complaints {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.iter().map(|it| &*it.message).collect::<Vec<_>>().join(" "))
    }
}

impl<F: Debug + Display> Error for Problems<F> {}

impl Error for Complaints {}
