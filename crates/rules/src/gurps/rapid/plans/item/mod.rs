//! Many enchantments on one item, planned by hand or by search.

mod answer;
mod by_hand;
mod plan;
mod planner;
mod replay;
mod wanted;

pub use answer::{Costed, Frontier, FrontierPlan, Gain, ItemAnswer, Searched};
pub use plan::{ItemPlan, Stage};
pub use wanted::Wanted;
