//! A plan drawn as its stages, one after another.

use super::action::Action;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strip {
    pub title: String,
    pub stages: Vec<StripStage>,
    /// Other plans to take in its place, quickest first.
    pub paces: Vec<Action>,
    /// Its own place among those.
    pub pace: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StripStage {
    /// What it makes.
    pub goal: String,
    /// How, and by whom.
    pub way: String,
    /// Work days, which set its length in the strip.
    pub days: i64,
    /// Its days, and the price once it is done.
    pub figures: String,
}
