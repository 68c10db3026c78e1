//! Pattern crafting with a d30, after the Steel Angel community.
//!
//! Every procedure comes down to an [`Attempt`]: a few rolls in order, of which one must meet its
//! BCR. The procedures differ in how they reach that number and in what they put at stake.

mod attempt;
mod craft;
mod crew;
mod enchant;
mod house;
mod play;
mod points;
mod refine;
mod setting;
mod stock;
mod team;
mod waiver;

pub use attempt::{Attempt, Roll};
pub use craft::{Crafting, Part};
pub use crew::{Crew, Maker};
pub use enchant::{Caster, Clearing, Enchanting, Goal, Subject};
pub use house::{GroupReading, House, RefiningFailure};
pub use points::Points;
pub use refine::{Expected, Operation, Planner, Refining};
pub use setting::{GemTask, Setting};
pub use stock::{
    Ability, Craft, Crafter, Enchantment, Gem, Item, Kit, Material, Nature, Pattern, Piece, Size,
    Stat, Stuff,
};

use crate::kit::{assets, procedures};

procedures! { Pattern:
    Crafting = "pattern", "Craft", "Craft from a pattern",
        "The roll, odds and gold to make an item, alone or in a group.";
    Refining = "pattern/refine", "Refine", "Combine, split or powder",
        "One change of size for a material or a gem.";
    Planner = "pattern/planner", "Planner", "Refining planner",
        "From the pieces you have to the size you want.";
    Setting = "pattern/gem", "Gems", "Set or remove a gem",
        "The odds for a gem, and whether to craft with it instead.";
    Enchanting = "pattern/enchant", "Enchant", "Enchant a gem or item",
        "The preps and odds for each bonus.";
    Clearing = "pattern/clear", "Clear", "Clear an enchantment",
        "What it takes, and what you could put in its place.";
}

assets! { Pattern:
    Crafter = "Crafter", Roster, counted: false;
    Pattern = "Pattern", Stock, counted: true;
    Material = "Crafting material", Stock, counted: true;
    Gem = "Gem", Stock, counted: true;
    Kit = "Crafting kit", Stock, counted: false;
    Item = "Crafted item", Stock, counted: false;
}
