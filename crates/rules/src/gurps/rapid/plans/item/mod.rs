//! Many enchantments on one item, planned by hand or by search.

mod answer;
mod by_hand;
mod ourselves;
mod plan;
mod planner;
mod reckoning;
mod replay;
mod wanted;
mod ways;

pub use answer::{
    Costed, Frontier, FrontierPlan, Gain, ItemAnswer, Ourselves, OwnAnswer, Searched,
};
pub use plan::{ItemPlan, OwnPlan, Stage};
pub use reckoning::Booked;
pub use wanted::Wanted;
pub use ways::LOW_MANA_POWER;
