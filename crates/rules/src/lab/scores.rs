//! Numbers by name, most of which are 0.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Whatever is not listed scores 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores<Name: Ord>(BTreeMap<Name, i32>);

impl<Name: Copy + Ord> Scores<Name> {
    pub fn get(&self, name: Name) -> i32 {
        self.0.get(&name).copied().unwrap_or(0)
    }

    pub fn set(&mut self, name: Name, score: i32) {
        if score == 0 {
            self.0.remove(&name);
        } else {
            self.0.insert(name, score);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Those that are listed, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Name, i32)> {
        self.0.iter().map(|(&name, &score)| (name, score))
    }
}

// A derive would ask the same of `Name`.
impl<Name: Ord> Default for Scores<Name> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}
