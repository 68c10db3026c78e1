//! Rapid enchantment, after Anthony Jackson (1998).
//!
//! A [`Job`], a [`Powerstone`] and an [`ItemPlan`] each come down to an [`Order`], which gives an
//! [`Estimate`] and can be run as a project.

mod chart;
mod compare;
mod crew;
mod enchanter;
mod house;
mod item;
mod job;
mod object;
mod odds;
pub mod optimiser;
mod order;
mod pace;
mod powerstone;
mod project;
mod workshop;

pub use chart::OddsChart;
pub use compare::Comparison;
pub use crew::{Crew, Mage};
pub use enchanter::{Enchanter, Spell};
pub use house::{Botch, Critical, Edition, House, LowSkill, Prices, Study};
pub(crate) use item::catalogue;
pub use item::{ItemPlan, Listing, Planner, Stage, Wanted};
pub use job::Job;
pub use object::Object;
pub use odds::{Chances, NEEDED_SKILL, Odds, Outcome};
pub use order::{Estimate, Order, Task};
pub use pace::{Effort, Interval, MOST_ENERGY, Method, Pace};
pub use powerstone::Powerstone;
pub use project::Ordered;
pub use workshop::{Way, Workshop};

use crate::kit::{assets, procedures};

procedures! { Rapid:
    Job = "rapid", "Enchant", "Rapid enchantment",
        "The price, time and exact odds of one enchantment.";
    ItemPlan = "item", "Item planner", "Item planner",
        "Many enchantments on one item, and the best way to make it.";
    Comparison = "rapid/compare", "Compare", "Compare methods",
        "One enchantment by every method, and where each is cheapest.";
    OddsChart = "rapid/chart", "Odds chart", "Odds chart",
        "Quirks, botches and costs for any number of rolls, with d100 ranges.";
    Powerstone = "rapid/powerstone", "Powerstone", "Powerstone",
        "The price and the quirks of a stone of any capacity.";
}

assets! { Rapid:
    Enchanter = "Enchanter", Roster, counted: false;
    Listing = "Custom enchantment", Stock, counted: false;
}
