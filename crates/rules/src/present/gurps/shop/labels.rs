//! Names for a shop's options, and for what it cannot do.

use std::fmt;

use crate::base::Money;
use crate::gurps::shop::fields::MOST_RUNGS;
use crate::gurps::shop::{BadLadder, Rounding, Size, Unpriced};
use crate::present::labels;

labels!(Size {
    HedgeWizard => "Hedge wizard",
    TownEnchanter => "Town enchanter",
    MastersWorkshop => "Master's workshop",
    CityGuild => "City guild",
});

impl fmt::Display for Rounding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::Cent { out.write_str("The cent") } else { self.step().fmt(out) }
    }
}

impl fmt::Display for Unpriced {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rules(problems) => {
                out.write_str("This shop cannot make it.")?;
                problems.iter().take(1).try_for_each(|first| write!(out, " {}", first.cause))
            }
            Self::NoEnchantment => out.write_str("It has no enchantment."),
            Self::TooDear => write!(out, "It would cost this shop over {}.", Money::MAX),
        }
    }
}

impl fmt::Display for BadLadder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => out.write_str("Name an enchantment, as in “Accuracy 1 to 3”."),
            Self::Unknown { name, nearest } => {
                write!(out, "{name} is not in the catalogue.")?;
                nearest.iter().try_for_each(|nearest| write!(out, " The nearest is {nearest}."))
            }
            Self::NoSuchLevel { name, levels: 1 } => write!(out, "{name} has only one level."),
            Self::NoSuchLevel { name, levels } => write!(out, "{name} has levels 1 to {levels}."),
            Self::NoSuchAmount => out.write_str("Use amounts from 1 to 100,000."),
            Self::TooLong => write!(out, "A ladder has at most {MOST_RUNGS} lines."),
        }
    }
}
