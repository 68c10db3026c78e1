//! The names of options, people and things.

use std::fmt::{self, Display};

use super::numbers::signed;
use crate::pattern::{
    Ability, Attempt, CastingAbility, Craft, Enchantment, GemTask, Goal, GroupReading, Nature,
    Operation, RefiningFailure, Roll, Stat, Stuff, SubjectKind, Who,
};
use crate::present::labels;

labels!(GroupReading { Helps => "Helps later rolls", Literal => "Raises the BCR" });
labels!(RefiningFailure { Loses => "Loses the pieces", Keeps => "Keeps the pieces" });
labels!(CastingAbility { Intelligence => "Intelligence", Wisdom => "Wisdom" });
labels!(Operation { Combine => "Combine", Split => "Split", Powder => "Powder" });
labels!(GemTask { Set => "Set", Remove => "Remove" });
labels!(SubjectKind { Item => "Item", Gem => "Gem" });
labels!(Goal {
    Ac => "AC",
    Mr => "MR",
    ToHit => "To hit and damage",
    Focus => "Focus",
    Ability => "Ability score",
    Miscellaneous => "Miscellaneous",
});
labels!(Stat {
    Ac => "AC",
    Mr => "MR",
    ToHit => "To hit and damage",
    Focus => "Focus",
    Strength => "Strength",
    Dexterity => "Dexterity",
    Constitution => "Constitution",
    Intelligence => "Intelligence",
    Wisdom => "Wisdom",
    Charisma => "Charisma",
    Miscellaneous => "Miscellaneous",
});

impl Display for Craft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Display for Ability {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Display for Nature {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl Display for Enchantment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stat {
            Stat::Miscellaneous => out.write_str(named(&self.effect, "a special enchantment")),
            stat => write!(out, "{} {stat}", signed(self.bonus)),
        }
    }
}

/// Its BRM and its bonuses.
impl Display for Stuff {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "BRM {}", signed(self.brm))?;
        self.enchantments().iter().try_for_each(|enchantment| write!(out, ", {enchantment}"))
    }
}

impl Display for Who {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Roster(pick) => out.write_str(&pick.name),
            Self::Named(name) => out.write_str(name),
            Self::TheCrafter => out.write_str("The crafter"),
            Self::Crafter(place) => write!(out, "Crafter {place}"),
            Self::TheEnchanter => out.write_str("The enchanter"),
        }
    }
}

/// What the die is for.
impl Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} needs {}", rollers(self), self.needs())
    }
}

/// Everyone who adds to a roll.
pub fn rollers(roll: &Roll) -> String {
    joined([&roll.who].into_iter().chain(&roll.helpers), " & ")
}

/// Who rolls, in order.
pub fn order(attempt: &Attempt) -> String {
    joined(attempt.rolls.iter().map(|roll| &roll.who), ", ")
}

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

/// A name, or what stands in for a blank one.
pub fn named<'a>(name: &'a str, otherwise: &'a str) -> &'a str {
    if name.is_empty() { otherwise } else { name }
}

// What is at stake in each kind of attempt.
pub const GEM_STAKE: &str = "A failure destroys the gem, but never the item.";
pub const PREPS_STAKE: &str = "A failure loses only the preps.";

pub fn crafting_stake(keeps_scroll: bool) -> &'static str {
    if keeps_scroll {
        "Each attempt uses up the parts, but the scroll is kept."
    } else {
        "Each attempt uses up the pattern and every part, whether it works or not."
    }
}

pub fn refining_stake(keeps: bool) -> &'static str {
    if keeps { "A failure keeps what went in." } else { "A failure loses what went in." }
}
