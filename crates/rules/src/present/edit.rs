//! What a person does to a form.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Id, Key};

/// One input, to the control with this key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    pub key: Key,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Input {
    /// The whole text of a name, a note or a number, as typed.
    Text(String),
    Tick(bool),
    /// The position of an option.
    Choose(usize),
    Pick(Option<Id>),
    Press,
}

impl Edit {
    pub fn new(key: impl Into<Key>, input: Input) -> Self {
        Self { key: key.into(), input }
    }

    pub fn text(key: impl Into<Key>, text: impl ToString) -> Self {
        Self::new(key, Input::Text(text.to_string()))
    }

    pub fn tick(key: impl Into<Key>, ticked: bool) -> Self {
        Self::new(key, Input::Tick(ticked))
    }

    pub fn choose<T: VariantArray + PartialEq>(key: impl Into<Key>, option: T) -> Self {
        Self::new(key, Input::Choose(position(&option)))
    }

    pub fn pick(key: impl Into<Key>, id: impl Into<Option<Id>>) -> Self {
        Self::new(key, Input::Pick(id.into()))
    }

    pub fn press(key: impl Into<Key>) -> Self {
        Self::new(key, Input::Press)
    }
}

pub(super) fn position<T: VariantArray + PartialEq>(option: &T) -> usize {
    T::VARIANTS.iter().position(|known| known == option).expect("every variant is listed")
}
