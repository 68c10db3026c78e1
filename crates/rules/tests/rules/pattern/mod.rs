//! The pattern system against its source.

mod crafting;
mod crafting_play;
mod enchanting;
mod enchanting_play;
mod gems;
mod helpers;
mod kits;
mod planner;
mod refining;
mod stock;
mod wording;
