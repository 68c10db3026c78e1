//! The rules that a plan or a move can break.

use super::difference::Difference;
use super::effect::{Effect, Kind, Vessel};
use super::total::Total;
use crate::base::Pick;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// With its modifiers, the level is out of bounds.
    LevelOutOfRange,
    /// More pawns than the magus can use in a season.
    OverLimit {
        limit: i32,
    },
    /// The Art of a pile of vis does not serve.
    WrongArt {
        pile: String,
    },
    ShortOfVis {
        pile: String,
        needed: i32,
        spare: i32,
    },
    /// The text that was picked is now of another kind.
    WrongText {
        text: String,
        kind: Kind,
    },
    NoCopy {
        magus: Option<String>,
    },
    NotLearned(Box<Lesson>),
    AlreadyLearned {
        magus: String,
    },
    TooWeakToLearn {
        level: i32,
        short: i32,
        can_type_total: bool,
    },
    /// The work departs from its text.
    Mismatch {
        difference: Difference,
        can_match: bool,
    },
    /// The text is for an item that holds other powers already, and none is picked.
    NeedsItem(Vessel),
    /// A season with no dice is not allowed, or would get nowhere.
    NeedsDice {
        needed: i32,
        total: i32,
    },
    NoRecipients,
    TooManyReaders,
    TooManyPowers,
}

/// Who has yet to learn which text.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub kind: Kind,
    pub effect: Effect,
    pub total: Total,
    pub magus: Option<Pick>,
    pub text: Option<Pick>,
    pub has_copy: bool,
}

impl Fault {
    /// Whether the storyguide can allow it.
    pub fn can_be_waived(&self) -> bool {
        matches!(
            self,
            Self::OverLimit { .. }
                | Self::WrongArt { .. }
                | Self::ShortOfVis { .. }
                | Self::NoCopy { .. }
                | Self::NotLearned(_)
                | Self::TooWeakToLearn { .. }
                | Self::Mismatch { .. }
                | Self::NeedsItem(_)
        )
    }
}
