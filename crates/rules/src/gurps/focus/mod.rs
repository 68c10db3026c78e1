//! Focus enchantment, after the blog Hard Maths (2016).
//!
//! ```
//! use enchantry_rules::base::{Money, Plan, Stock};
//! use enchantry_rules::gurps::{House, focus::Enchanting};
//!
//! let wand = Enchanting { energy: 800, ..Enchanting::default() };
//! let estimate = wand.answer(&House::default(), Stock::default()).unwrap();
//! assert_eq!((estimate.cost.attempt, estimate.days), (Money::dollars(8000), 20));
//! ```

mod fault;
pub mod fields;
mod plans;
mod project;

pub use fault::Fault;
pub use plans::Plan;
pub use plans::appraisal::{Appraisal, Appraised};
pub use plans::chosen::Chosen;
pub use plans::creature::{Creature, Organ, Rating, Yield};
pub use plans::enchanting::{
    Candidate, Cost, Enchanting, Estimate, Fit, Source, Suitability, Waivable, Ways,
};
pub use plans::split::{Pieces, Split};
pub use project::Project;
pub use project::event::{Ending, Event};
pub use project::moves::{Move, Roll};
pub use project::state::{Casting, Harvest, Work};

pub use super::stock::{Advantage, Beast};
