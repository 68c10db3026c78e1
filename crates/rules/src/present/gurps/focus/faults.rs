//! Broken rules in words, with their one-tap fixes.

use std::fmt;

use super::labels::name_or;
use crate::base::Key;
use crate::gurps::fields::{MOST_CAPACITY, SKILL};
use crate::gurps::focus::fields::{RELATED, SOURCE, WAIVED};
use crate::gurps::focus::{Fault, Source};
use crate::gurps::{NEEDED_SKILL, Refusal};
use crate::present::units::{rounded, whole};
use crate::present::{Action, Edit, PresentFault};

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooValuable => {
                write!(out, "No focus holds over {} energy.", whole(MOST_CAPACITY))
            }
            Self::Shares(bad) => bad.fmt(out),
            Self::TooSmall { holds, short, .. } => write!(
                out,
                "The focus holds {}, which is {} short. Foci never add up, so this takes one larger focus.",
                whole(*holds),
                whole(*short)
            ),
            Self::Unsuitable => out.write_str(
                "A focus must go with its spell, as ruby does with fire. Choose another.",
            ),
            Self::LowSkill { enchanter: None } => {
                write!(out, "Enchanting takes skill {NEEDED_SKILL} or more.")
            }
            Self::LowSkill { enchanter: Some(name) } => {
                write!(out, "Enchanting takes skill {NEEDED_SKILL} or more, and {name} has less.")
            }
            Self::UnknownSpell { enchanter, spell } => {
                write!(out, "{enchanter} does not know {spell}.")
            }
            Self::NeverEnds => out.write_str("At 0 a day the work never ends. Use 1 or more."),
            Self::Priceless => {
                out.write_str("Foci are priceless here: they are found, not bought.")
            }
            Self::PartsUnpriced => {
                out.write_str("Beast parts have no price until the house rules give one.")
            }
            Self::Item(refusal @ Refusal::AlreadyHas { .. }) => {
                write!(out, "{refusal} Choose another spell or another item.")
            }
            Self::Item(refusal) => write!(out, "{refusal} Choose another item."),
            Self::PastTheEnd { left } => write!(out, "Only {} energy is left to go.", whole(*left)),
        }
    }
}

impl PresentFault for Fault {
    fn fixes(&self, _: &[Key]) -> Vec<Action> {
        let waive = Action::edit("Waive it", [Edit::tick(WAIVED, true)]);
        match self {
            Self::TooSmall { advantage, price, .. } => {
                let relate = advantage.as_ref().map(|name| {
                    let label =
                        format!("The spell is related to {}", name_or(name, "its advantage"));
                    Action::edit(label, [Edit::tick(RELATED, true)])
                });
                let buy = price.map(|price| {
                    let label = format!("Buy one for {}", rounded(price));
                    Action::edit(label, [Edit::choose(SOURCE, Source::Material)])
                });
                relate.into_iter().chain(buy).chain([waive]).collect()
            }
            Self::LowSkill { enchanter: None } => {
                let label = format!("Use skill {NEEDED_SKILL}");
                vec![Action::edit(label, [Edit::text(SKILL, NEEDED_SKILL)]), waive]
            }
            Self::LowSkill { .. } | Self::UnknownSpell { .. } | Self::Unsuitable => vec![waive],
            Self::Priceless | Self::PartsUnpriced => {
                vec![Action::edit("Use an owned focus", [Edit::choose(SOURCE, Source::Owned)])]
            }
            _ => Vec::new(),
        }
    }
}
