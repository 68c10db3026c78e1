//! Cost-point enchanting, after *Rhand: Morningstar Missions* (1984).
//!
//! Each enchantment has a price in cost points, and a mage earns their MGSL in points for each
//! month of work. There are no dice and no money.
//!
//! ```
//! use enchantry_rules::base::{Plan as _, Stock};
//! use enchantry_rules::rhand::*;
//!
//! let spell = Spell::new("Flame Dart", Subject::Fire, 6, Duration::Phases);
//! let wand = SpellformJob {
//!     enchanter: Enchanter::new(8, true),
//!     work: Spellform::new(spell, 11, Target::Others, Usage::Thrice),
//! };
//! let estimate = wand.answer(&House::default(), Stock::default())?.estimate;
//! assert_eq!((estimate.points, estimate.work_months, estimate.elapsed_months), (60, 8, 16));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ability;
mod calendar;
mod enchantment;
mod fault;
pub mod fields;
mod house;
mod plans;
mod project;
mod stock;

pub use ability::Ability;
pub use calendar::{Calendar, Clock, Date, Leave, Years};
pub use enchantment::augmentation::{Augmentation, Compared};
pub use enchantment::object::{Material, Object};
pub use enchantment::special::{Size, Special};
pub use enchantment::spell::{Duration, Spell, Subject, VariableCost};
pub use enchantment::spellform::{Spellform, Target, Usage};
pub use enchantment::{Category, Enchantment};
pub use fault::{Fault, Fix, Roll, Rule};
pub use house::{Costs, House};
pub use plans::Plan;
pub use plans::augmentation::{AugmentationAnswer, AugmentationJob, DeviceSize, SpellCost};
pub use plans::budget::{Budget, BudgetAnswer, Candidate};
pub use plans::enchanter::{Enchanter, Price};
pub use plans::estimate::Estimate;
pub use plans::job::Job;
pub use plans::order::{Order, OrderAnswer, Queued};
pub use plans::special::{PricedSpecial, SpecialAnswer, SpecialJob};
pub use plans::spellform::{PricedUse, Reach, SpellformAnswer, SpellformJob};
pub use project::Project;
pub use project::event::Event;
pub use project::moves::Move;
pub use project::state::{Ahead, Progress, Stage};
pub use stock::Asset;
pub use stock::item::Item;
pub use stock::mage::{Learning, Mage};
pub use stock::moves::CardMove;
