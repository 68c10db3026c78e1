//! The rules that a plan or a move can break.

use super::casters::Casters;
use super::design::Design;
use super::stock::enchantment::Enchantment;
use super::stock::piece::Piece;
use super::subject::Subject;
use crate::base::{Pick, Shortage};

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// One person has two places in an attempt.
    PickedTwice,
    SharedKit,
    /// More gems than the rules allow. In crafting, `last_part` is the row of the last of them.
    TooManyGems {
        last_part: Option<usize>,
    },
    /// More gems than even a waiver allows.
    NoRoomForGems {
        last_part: Option<usize>,
    },
    /// Alchemy takes this gem only as powder.
    WholeGem {
        pick: Option<Pick>,
        gem: Piece,
    },
    /// More enchantments than one thing can be kept with, even under a waiver.
    TooManyEnchantments,

    NoLargerSize,
    NoSmallerSize,
    /// Wood never combines. Where that was the task, it `could_split` instead.
    WoodCombined {
        could_split: bool,
    },
    UnlikePieces,
    /// Combining, with only one such piece.
    OnlyOnePiece,
    PowderingNoGem,
    /// Powdering a shard, whether it is in hand or `planned`.
    PowderingShard {
        planned: bool,
    },
    /// Powder is neither refined nor enchanted.
    AlreadyPowder,
    /// The planner's aim needs no work.
    AlreadyInHand {
        held: i32,
        name: String,
    },
    /// The planner's aim cannot be reached, even if every roll works.
    OutOfReach {
        name: String,
    },
    /// What a planner still needs has left the stock.
    PiecesGone,

    /// The item in stock holds no such gem. It holds `others`.
    GemNotInItem {
        item: String,
        gem: String,
        others: usize,
    },
    /// The thing in stock has no such enchantment. It has `others`.
    NothingToClear {
        subject: String,
        enchantment: Enchantment,
        others: usize,
    },

    NoSchool,
    /// The leader's `level` caps the bonus, and `new` takes the level `needed`.
    OverCap {
        level: i32,
        cap: i32,
        new: Enchantment,
        needed: i32,
    },
    /// The item's own limit leaves `room` for fewer pluses.
    OverLimit {
        room: i32,
    },
    /// The design would stack with `held`. The rest is what it takes to clear that first.
    Stacks {
        held: Enchantment,
        subject: Subject,
        design: Design,
        casters: Casters,
    },

    OwnWitness,
    TooManyPreps {
        left: i32,
    },
    Short(Shortage),
}

impl Fault {
    /// Whether the DM can set the rule aside.
    pub fn is_waivable(&self) -> bool {
        matches!(
            self,
            Self::TooManyGems { .. }
                | Self::WholeGem { .. }
                | Self::NoSchool
                | Self::OverCap { .. }
                | Self::OverLimit { .. }
                | Self::Stacks { .. }
        )
    }
}
