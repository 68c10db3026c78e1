//! Identity for fields, figures and prompts. Labels are only ever shown.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::field::Field;

/// A path, such as the skill in the second row of the assistants. The default is the root.
///
/// ```
/// use enchantry_rules::base::Key;
///
/// let key = Key::from("assistants").row(1).join("skill");
/// assert_eq!(key.to_string(), "assistants.1.skill");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
enum Part {
    Field(Cow<'static, str>),
    Row(usize),
}

impl Key {
    /// Something inside this one.
    #[must_use]
    pub fn join(&self, inner: impl Into<Self>) -> Self {
        Self([&self.0[..], &inner.into().0].concat())
    }

    /// A row of this list, counted from 0.
    #[must_use]
    pub fn row(&self, index: usize) -> Self {
        self.join(Self(vec![Part::Row(index)]))
    }

    pub fn is_within(&self, outer: &Self) -> bool {
        self.0.starts_with(&outer.0)
    }

    /// Its row's index, if it lies in this list.
    pub fn row_in(&mut self, list: &Self) -> Option<&mut usize> {
        if !self.is_within(list) {
            return None;
        }
        match self.0.get_mut(list.0.len())? {
            Part::Row(index) => Some(index),
            Part::Field(_) => None,
        }
    }
}

impl<Bounds> Field<Bounds> {
    /// The key of a row of this list, counted from 0.
    pub fn row(self, index: usize) -> Key {
        Key::from(self).row(index)
    }
}

impl From<&'static str> for Key {
    fn from(id: &'static str) -> Self {
        Self(vec![Part::Field(id.into())])
    }
}

impl<Bounds> From<Field<Bounds>> for Key {
    fn from(field: Field<Bounds>) -> Self {
        field.id.into()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, part) in self.0.iter().enumerate() {
            out.write_str(if index == 0 { "" } else { "." })?;
            match part {
                Part::Field(id) => out.write_str(id)?,
                Part::Row(row) => write!(out, "{row}")?,
            }
        }
        Ok(())
    }
}
