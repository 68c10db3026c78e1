//! Names for the options that both systems share, and for the faults of their stock.

use std::fmt;

use crate::gurps::fields::ENCHANTMENTS;
use crate::gurps::shares::{BadShares, MOST_PIECES};
use crate::gurps::{Botch, Critical, Edition, LowSkill, MarkKind, Outcome, Refusal, State, Study};
use crate::present::units::whole;
use crate::present::{PresentFault, labels};

labels!(LowSkill {
    Off => "Not allowed",
    Free => "Allowed",
    Matched => "Assistants must match the item's Power",
    NotLeader => "Not for a master with assistants",
});

labels!(Critical { Nothing => "Nothing extra", DoubleWork => "Double work", Power => "+1 Power" });

labels!(Botch { Cursed => "Cursed", Destroyed => "Destroyed" });

labels!(Study {
    Full => "Full rate",
    Fading => "20% less for each level above 15",
    Longer => "A point takes longer above skill 12",
});

labels!(Edition { Third => "Third edition", Fourth => "Fourth edition", Own => "Our own" });

labels!(Outcome {
    Improvement => "Improvement",
    Critical => "Critical success",
    Success => "Success",
    Quirk => "Quirk",
    Botch => "Fatal flaw",
    Disaster => "Disaster",
});

labels!(State { Whole => "Whole", Destroyed => "Destroyed", Ruined => "Ruined" });

labels!(MarkKind {
    Quirk => "Quirk",
    Improvement => "Improvement",
    Power => "Extra Power",
    Flaw => "Fatal flaw",
    Curse => "Curse",
    Perverted => "Perverted spell",
    Destroyed => "Destroyed",
});

impl fmt::Display for BadShares {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Unreadable => "Type fractions such as 1/3 or 25%, or a number of equal pieces.",
            Self::TooFewOrMany => return write!(out, "A split makes 2 to {MOST_PIECES} pieces."),
            Self::MoreThanWhole => "These come to more than the whole. Make one smaller.",
            Self::TooFine => "These fractions are too fine. Use rounder ones.",
            Self::EmptyPiece => "A piece would hold no energy. Use larger pieces.",
        })
    }
}

impl PresentFault for BadShares {}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lost => out.write_str("The item is a wreck, and takes no enchantment."),
            Self::Full => write!(out, "An item holds {} enchantments.", ENCHANTMENTS.bounds.0),
            Self::AlreadyHas { name, energy } => {
                write!(out, "The item already has {name}, at {} energy.", whole(*energy))
            }
        }
    }
}

impl std::fmt::Display for crate::gurps::Draw {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str("a suggestion")
    }
}
