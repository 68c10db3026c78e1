//! A project in words.

use super::prompt::Prompts;
use super::quote::Quote;
use super::report::Report;
use super::tone::Tone;
use crate::base::{Project, Step};

/// Implemented by each system's project.
pub(crate) trait PresentProject<'a>: Project<'a> {
    /// What comes next, or how it ended: "Week 3 of 5". Players see this.
    fn status(&self) -> String;

    /// The GM's view: progress, time, money and the odds from here on.
    fn sheet(&self) -> Quote;

    /// What players may know.
    fn report(&self) -> Report;

    /// What can be done next. Moves that the rules do not allow are left out by `prompts`.
    fn prompts(&self, prompts: &mut Prompts<Self::Move>);

    /// The GM's view of the log, one entry for each step from `first` on.
    fn timeline(&self, first: usize) -> Vec<Entry>;
}

/// One step of a project's timeline.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// "Week 3".
    pub when: String,
    /// What came of it. The dice are drawn beside this, so it need not repeat them.
    pub text: String,
    pub tone: Tone,
    pub throw: Option<Throw>,
}

/// Dice as they fell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub sides: i32,
    /// Empty where only the total was typed.
    pub faces: Vec<i32>,
    pub total: i32,
}

impl Throw {
    /// The dice of a step that rolled at least `count` of them, if it rolled any.
    pub(crate) fn of<Event>(step: &Step<Event>, count: usize, sides: i32) -> Option<Self> {
        let faces = if step.dice.len() < count { Vec::new() } else { step.dice.clone() };
        Some(Self { sides, faces, total: step.roll()? })
    }
}
