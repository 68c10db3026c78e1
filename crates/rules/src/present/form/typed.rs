//! The raw text of fields, which stays on screen as typed even when it is refused.

use serde::{Deserialize, Serialize};

use crate::base::Key;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Typed(Vec<Raw>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Raw {
    key: Key,
    text: String,
    /// The field's value then. Once that moves on, the text is stale.
    value: String,
}

impl Typed {
    pub(super) fn set(&mut self, key: &Key, text: &str, value: &str) {
        self.0.retain(|raw| raw.key != *key);
        self.0.push(Raw { key: key.clone(), text: text.into(), value: value.into() });
    }

    pub(super) fn get(&self, key: &Key, value: &str) -> Option<&str> {
        self.0.iter().find(|raw| raw.key == *key && raw.value == value).map(|raw| &*raw.text)
    }

    /// Has text follow its row to the row's new place, or go with it.
    pub(super) fn move_rows(&mut self, list: &Key, place: impl Fn(usize) -> Option<usize>) {
        self.0.retain_mut(|raw| {
            raw.key.row_in(list).is_none_or(|row| place(*row).map(|new| *row = new).is_some())
        });
    }
}
