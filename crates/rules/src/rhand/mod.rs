//! Cost-point enchanting, after *Rhand: Morningstar Missions* (1984).
//!
//! Each enchantment has a price in cost points, and a mage earns their MGSL in points for each
//! month of work. There are no dice and no money. [`Job::estimate`] gives the numbers.

mod augmentation;
mod budget;
mod calendar;
mod check;
mod enchanter;
mod enchantment;
mod house;
mod item;
mod job;
mod mage;
mod object;
mod order;
mod project;
mod special;
mod spell;
mod spellform;

pub use augmentation::{Augmentation, AugmentationJob};
pub use budget::Budget;
pub use calendar::{Calendar, Clock};
pub use enchanter::Enchanter;
pub use enchantment::Enchantment;
pub use house::House;
pub use item::Item;
pub use job::{Estimate, Job};
pub use mage::Mage;
pub use object::{Material, Object};
pub use order::Order;
pub use special::{Ability, Special, SpecialJob};
pub use spell::{Duration, Spell, Subject, VariableCost};
pub use spellform::{Spellform, SpellformJob, Target, Usage};

use crate::kit::{assets, procedures};

procedures! { Rhand:
    SpellformJob = "rhand", "Spellform", "Rhand spellform",
        "The points and months to make an object cast a spell.";
    AugmentationJob = "rhand/augmentation", "Augmentation", "Rhand augmentation",
        "A device that makes its maker's spells cheaper.";
    SpecialJob = "rhand/special", "Special", "Rhand special enchantment",
        "A Sentry, Shielding or Toughening, by weight or area.";
    Order = "rhand/order", "Order", "Rhand order",
        "Several enchantments by one mage, added up.";
    Budget = "rhand/months", "What fits?", "What can I make?",
        "The most that a Rhand mage can enchant in so many months.";
}

assets! { Rhand:
    Mage = "Rhand mage", Roster, counted: false;
    Item = "Rhand item", Stock, counted: false;
}
