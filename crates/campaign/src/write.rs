//! A change that is ready to be committed.

use enchantry_rules::base::Id;
use enchantry_rules::systems::Log;

use crate::model::Patch;

/// More than the things that one move can make.
pub(crate) const ID_RUN: u32 = 1000;

/// What a command comes to.
pub(crate) struct Write {
    /// The record that it is about.
    pub id: Option<Id>,
    pub label: String,
    pub patches: Vec<Patch>,
    /// To add to that record's log.
    pub steps: Option<Log>,
}

impl Write {
    pub fn new(id: impl Into<Option<Id>>, label: String, patch: impl Into<Patch>) -> Self {
        Self { id: id.into(), label, patches: vec![patch.into()], steps: None }
    }
}
