//! Each calculator's form and quote, and the parts that they share.

mod clearing;
mod crafting;
mod crew;
mod enchanting;
pub(super) mod ladder;
pub(super) mod odds;
mod parts;
mod planner;
mod refining;
mod setting;
