//! Why a move did not go through, in words.

use std::fmt::{self, Display};

use super::complaint::{Complaint, Complaints, PresentFault};
use crate::base::{Ask, BadRoll, Rolled, Shortage, Stop};

/// A [`Stop`] of any system. Nothing was spent.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Halt {
    #[error("Roll {0}.")]
    Ask(DiceRequest),
    #[error("{0}")]
    BadRoll(BadRoll),
    #[error(transparent)]
    Refused(Complaints),
}

/// The dice that a move is waiting for, and what for: "the GM's secret roll".
pub type DiceRequest = Ask<String>;

impl Halt {
    pub(crate) fn of<F: PresentFault, R: Display>(stop: Stop<F, R>) -> Self {
        match stop {
            Stop::Ask(Ask { count, sides, purpose }) => {
                Self::Ask(Ask { count, sides, purpose: purpose.to_string() })
            }
            Stop::BadRoll(bad) => Self::BadRoll(bad),
            Stop::Short(shortage) => Self::refused(shortage.to_string()),
            Stop::NotOpen => Self::not_open(),
            Stop::Refused(problems) => Self::Refused(Complaints::of(problems)),
        }
    }

    pub fn not_open() -> Self {
        Self::refused("That move is no longer open.".into())
    }

    fn refused(message: String) -> Self {
        Self::Refused(Complaints(vec![Complaint::new([], message)]))
    }
}

impl<R: Display> Display for Ask<R> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}d{}: {}", self.count, self.sides, self.purpose)
    }
}

impl Display for BadRoll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Impossible { count, sides, rolled: Rolled::Total(total) } => {
                write!(out, "{count}d{sides} gives {count} to {}, not {total}.", count * sides)
            }
            Self::Impossible { count, sides, .. } => {
                write!(out, "{count}d{sides} takes {count} faces, each from 1 to {sides}.")
            }
            Self::TooMany => out.write_str("That is more dice than this roll takes."),
        }
    }
}

impl Display for Shortage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Gone => out.write_str("Something that this needs is no longer in stock."),
            Self::TooFew { name, needed, held } => {
                write!(
                    out,
                    "This takes {needed} of {name}, and the stock has {held}. Add more first."
                )
            }
            Self::Reserved { name } => {
                write!(out, "{name} is reserved for a project. Finish or stop that one first.")
            }
        }
    }
}
