//! What every system is built from. It knows none of them, and has no wording.
//!
//! ```text
//! Plan + house rules + Stock -> a typed answer, or Problems
//! Plan + log -> Project -> a typed move + Dice -> Steps and changes to stock
//! ```

mod check;
mod dice;
mod field;
mod key;
mod money;
pub mod number;
mod picks;
mod plan;
mod problem;
mod project;
mod provenance;
mod stock;
mod turn;

pub use check::{Bounded, Check, Limit, OutOfBounds};
pub use dice::{Ask, BadRoll, Dice, Entropy, NoRoll, Rolled};
pub use field::{
    Between, Decimal, Field, LONGEST_NAME, LONGEST_NOTE, List, Longest, Most, Text, Whole, clipped,
};
pub use key::Key;
pub use money::{IMPRACTICAL, Money, div_up};
pub use picks::{Gone, Pick, Picks};
pub use plan::{Given, Plan, Search, Searching};
pub use problem::{Cause, Problem, Problems};
pub use project::{Asset, Project, Run, Standing};
pub use provenance::Provenance;
pub use stock::{Claim, Holding, Id, Kept, MOST_IN_A_PILE, Shelf, Stock};
pub use turn::{MOST_STEPS, Played, Shortage, Step, Stop, Turn};

/// A stored number is left out at 0. A form's default never is, since a release may change it.
pub fn is_zero<Number: Default + PartialEq>(number: &Number) -> bool {
    *number == Number::default()
}
