//! Pattern crafting.

mod log;
mod shapes;

pub use log::log;
pub use shapes::{asset, describe_subjects, house, plan};
