//! Why a command changed nothing.

use enchantry_rules::present::{Complaint, Complaints, Halt};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// A repeat of a tap that has been dealt with, or a tap on an old screen.
    #[error("The campaign has just changed. Look again, then repeat that if you still want it.")]
    Stale,
    #[error(transparent)]
    Rules(#[from] Complaints),
    #[error(transparent)]
    Move(#[from] Halt),
    #[error("{0} has no work to track.")]
    NoWork(String),
    #[error("{thing} is reserved for {project}. Finish or stop that first.")]
    Reserved { thing: String, project: String },
    #[error("This takes {needed} of {thing}, and {free} is free. Add more or pick another.")]
    Short { thing: String, needed: i32, free: i32 },
    #[error("Something that this work needs is no longer in the campaign.")]
    Missing,
    #[error("{person} is booked for {activity} in that time ({dates}).")]
    Away { person: String, activity: String, dates: String },
    #[error("That is too long. The most is {} years at a time.", crate::calendar::LONGEST_ADVANCE)]
    TooLong,
    #[error("No work is under way, so nothing will finish.")]
    NothingUnderWay,
    #[error("A name takes 1 to {} characters.", enchantry_rules::base::LONGEST_NAME)]
    BadName,
    #[error("There is room for {0} of these, and no more.")]
    Full(usize),
    #[error("There is no room to keep the copy that this replaces, so Undo would not last.")]
    NoRoom,
    #[error("A project logs at most {} steps.", enchantry_rules::base::MOST_STEPS)]
    LogFull,
    /// The record's name, its field and the bound.
    #[error("{0}")]
    OutOfBounds(String),
}

impl Refusal {
    /// A broken rule that marks no field.
    pub(crate) fn because(why: impl ToString) -> Self {
        Self::Rules(Complaints(vec![Complaint::new([], why.to_string())]))
    }
}
