//! Focus enchantment, after the blog Hard Maths (2016).

mod affinity;
mod appraisal;
mod creature;
mod enchanting;
mod house;
mod item;
mod material;
mod piece;
mod split;

pub use appraisal::Appraisal;
pub use creature::{Advantage, Beast, Creature};
pub use enchanting::{Enchanting, Estimate, Source};
pub use house::House;
pub use item::{Enchantment, Item, Mark, MarkKind, State};
pub use material::Material;
pub use piece::{Chosen, Focus};
pub use split::{Piece, Split};

use crate::kit::{Origin, assets, procedures};

/// The largest capacity of a focus, and the most energy in one enchantment of an item.
pub const MOST_ENERGY: i32 = 1_000_000_000;

procedures! { Focus:
    Creature = "focus", "Creature", "Foci from a creature",
        "How much energy a creature's parts can hold, and how many it yields.";
    Enchanting = "focus/enchant", "Enchant", "Enchant through a focus",
        "Whether an enchantment fits its focus, and its cost, time and odds.";
    Appraisal = "focus/material", "Material", "Foci from materials",
        "How much energy a gem or a precious metal can hold, and some ready-made foci.";
    Split = "focus/split", "Split", "Split a focus",
        "What each piece holds when a focus is divided.";
}

assets! { Focus:
    Focus = "Focus", Stock, counted: false;
    Material = "Material", Stock, counted: true;
    Beast = "Creature", Stock, counted: false;
    Item = "Enchanted item", Stock, counted: false;
}

/// A rate is the source's until a campaign changes it.
fn rate_origin(usual: bool) -> Origin {
    if usual { Origin::Source } else { Origin::HouseRule }
}

/// The start of a text, up to so many characters.
fn clipped(text: &str, longest: usize) -> String {
    text.chars().take(longest).collect()
}
