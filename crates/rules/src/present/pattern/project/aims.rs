//! What an attempt is for, what it risks and what comes of it.

use std::fmt::{self, Display};

use crate::pattern::{Aim, Refinement};
use crate::present::pattern::labels::{
    GEM_STAKE, PREPS_STAKE, crafting_stake, named, refining_stake,
};
use crate::present::units::in_sentence;

/// What follows "rolled to".
impl Display for Aim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let the = |item| named(item, "the item");
        match self {
            Self::Craft { item, .. } => write!(out, "craft {item}"),
            Self::Refine(Refinement { operation, takes, input, .. }) => {
                write!(out, "{} {takes} × {input}", in_sentence(&operation.to_string()))
            }
            Self::SetGem { gem, item } => write!(out, "set {gem} in {}", the(item)),
            Self::RemoveGem { gem, item } => write!(out, "remove {gem} from {}", the(item)),
            Self::Enchant { item, enchantment } => {
                write!(out, "enchant {} with {enchantment}", the(item))
            }
            Self::Clear { item, enchantment } => {
                write!(out, "clear {enchantment} from {}", the(item))
            }
        }
    }
}

pub fn stake(aim: &Aim) -> &'static str {
    match aim {
        Aim::Craft { keeps_scroll, .. } => crafting_stake(*keeps_scroll),
        Aim::Refine(refinement) => refining_stake(refinement.keeps),
        Aim::SetGem { .. } | Aim::RemoveGem { .. } => GEM_STAKE,
        Aim::Enchant { .. } | Aim::Clear { .. } => PREPS_STAKE,
    }
}

pub fn success(aim: &Aim) -> String {
    String::from(match aim {
        Aim::Craft { keeps_scroll: false, .. } => "It is made.",
        Aim::Craft { .. } => "It is made, and the scroll is kept.",
        Aim::Refine(refinement) => return gives(refinement),
        Aim::SetGem { .. } => "The gem is set.",
        Aim::RemoveGem { .. } => "The gem comes out whole.",
        Aim::Enchant { .. } => "The enchantment holds.",
        Aim::Clear { .. } => "The enchantment is gone.",
    })
}

pub fn gives(Refinement { gives, output, .. }: &Refinement) -> String {
    format!("It gives {gives} × {output}.")
}

pub fn failure(aim: &Aim) -> &'static str {
    match aim {
        Aim::Craft { keeps_scroll: false, .. } => "The pattern and parts are lost.",
        Aim::Craft { .. } => "The parts are lost, but the scroll is kept.",
        Aim::Refine(Refinement { keeps: true, .. }) => "What went in is kept.",
        Aim::Refine(_) => "What went in is lost.",
        Aim::SetGem { .. } | Aim::RemoveGem { .. } => "The gem is destroyed.",
        Aim::Enchant { .. } | Aim::Clear { .. } => "The preps are lost.",
    }
}
