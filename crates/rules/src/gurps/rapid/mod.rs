//! Rapid enchantment, after Anthony Jackson (1998).
//!
//! A [`Job`], a [`Powerstone`] and an [`ItemPlan`] each come down to an [`Order`], which has an
//! [`Estimate`] and can be run as a [`Project`].
//!
//! ```
//! use enchantry_rules::base::{Plan, Stock};
//! use enchantry_rules::gurps::House;
//! use enchantry_rules::gurps::rapid::{Job, Object};
//!
//! let sword = Job { energy: 250, object: Object::priced(2_000), ..Job::default() };
//! let estimate = sword.answer(&House::default(), Stock::default()).unwrap().estimate;
//! assert_eq!((estimate.effort.rolls, estimate.effort.days), (5, 25));
//! assert_eq!(estimate.price.round(), 3_195.0);
//! ```

mod crew;
mod fault;
pub mod fields;
mod method;
mod object;
mod odds;
pub mod optimiser;
mod order;
mod pace;
mod plans;
mod project;
mod usual;
mod workshop;

pub use crew::{Crew, Damage, Mage};
pub use fault::{Fault, Goal, HurryFix, Member, NextLevel};
pub use method::{Interval, Method};
pub use object::Object;
pub use odds::{Chances, Column, Ending, Odds};
pub use order::{Budget, Earlier, Estimate, Order, Task, TaskEstimate};
pub use pace::{Effort, Outlook, Pace, Period};
pub use plans::Plan;
pub use plans::chart::{ChartAnswer, ChartRow, OddsChart};
pub use plans::comparison::{Comparison, ComparisonAnswer, Offer, Rate};
pub use plans::item::{
    Booked, Costed, Frontier, FrontierPlan, Gain, ItemAnswer, ItemPlan, LOW_MANA_POWER, Ourselves,
    OwnAnswer, OwnPlan, Searched, Stage, Wanted,
};
pub use plans::job::{
    Blast, CatalogueAdvice, HurryAdvice, IntervalOutlook, Job, JobAnswer, MemberWork,
};
pub use plans::powerstone::{Powerstone, PowerstoneAnswer, UsualStone};
pub use project::{Event, Moment, Move, Phase, Progress, Project, Release, Roll, Work};
pub use workshop::{Methods, Team, Way, Workshop};
