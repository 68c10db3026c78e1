//! What the table can do.

use crate::base::{Bounded, Check, Id};
use crate::pattern::fields::{PREP_NOTE, PREPS_DONE, WITNESS};

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// One d30.
    Roll {
        witness: String,
    },
    /// A planner's rolls, until it is done or a kit goes.
    RollOn {
        witness: String,
    },
    Powder {
        witness: String,
    },
    LogPreps {
        preps: i32,
        note: String,
    },
    BuyKit,
    UseSpareKit(Id),
}

impl Bounded for Move {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Roll { witness } | Self::RollOn { witness } | Self::Powder { witness } => {
                check.required(WITNESS, witness);
            }
            Self::LogPreps { preps, note } => {
                check.whole(PREPS_DONE, *preps);
                check.text(PREP_NOTE, note);
            }
            Self::BuyKit | Self::UseSpareKit(_) => {}
        }
    }
}
