//! Pattern crafting with a d30, after the Steel Angel community.
//!
//! Every procedure comes down to an [`Attempt`]: a few rolls in order, of which one must meet its
//! BCR. The procedures differ in how they reach that number and in what they put at stake. In this
//! system [`Money`](crate::base::Money) counts hundredths of a gold piece.
//!
//! ```
//! use enchantry_rules::base::{Plan as _, Stock};
//! use enchantry_rules::pattern::*;
//!
//! let ring = Crafting {
//!     pattern: PatternTerms { bcr: 30, ..PatternTerms::default() },
//!     parts: vec![Piece::new("Quartz", Nature::Gem, Size::Small, 2).into()],
//!     crew: Crew::solo(Craft::Jewelry, 4, 4),
//!     ..Crafting::default()
//! };
//! let answer = ring.answer(&House::default(), Stock::default())?;
//! assert_eq!(answer.bcr, Points::whole(32));
//! assert_eq!(answer.odds.attempt.rolls[0].needs(), 24);
//! # Ok::<(), enchantry_rules::base::Problems<Fault>>(())
//! ```

mod attempt;
mod casters;
mod craft;
mod crew;
mod design;
mod fault;
pub mod fields;
mod house;
mod odds;
mod plans;
mod points;
mod project;
mod refine;
mod route;
mod stock;
mod subject;

pub use attempt::{Attempt, Roll, SIDES, Who};
pub use casters::{Caster, Casters};
pub use craft::{Ability, Craft};
pub use crew::{Crew, Maker};
pub use design::{Design, Goal, PREPS_A_PLUS, SURCHARGE};
pub use fault::Fault;
pub use house::{GroupReading, House, RefiningFailure, Threshold};
pub use odds::{Bonus, CrewOdds, ExpectedGold, GroupOdds};
pub use plans::*;
pub use points::Points;
pub use project::*;
pub use refine::{Change, Operation, REFINING_BCR};
pub use route::{Expected, Heap};
pub use stock::*;
pub use subject::{Subject, SubjectKind};
