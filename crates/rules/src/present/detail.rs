//! One line of a card.

use serde::{Deserialize, Serialize};

use super::tone::Tone;

/// An enchantment, a spell, a quirk or the like.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Detail {
    pub name: String,
    /// May be blank.
    pub text: String,
    pub tone: Tone,
}

impl Detail {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), tone: Tone::Plain }
    }

    pub fn line(&self) -> String {
        if self.text.is_empty() {
            self.name.clone()
        } else {
            format!("{}: {}", self.name, self.text)
        }
    }
}
