//! A master and assistants: their skills, their speed and their pay.

mod mage;
mod members;
mod rules;

pub use mage::Mage;
pub use members::{Crew, Damage};
pub(super) use rules::CrewFields;
