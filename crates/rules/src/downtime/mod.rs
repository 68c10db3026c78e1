//! What each system's projects tell a calendar and a ledger.
//!
//! Time is counted in each game's least [`Unit`]. A date is the number of those that have passed,
//! so 0 is the start of the first day, season or month.

mod focus;
mod lab;
mod pattern;
mod people;
mod rapid;
mod rhand;
mod timed;
mod unit;

pub use timed::{Charge, Currency, Duration, Next, Purpose, Spend, Spent, Stage, Timed};
pub use unit::Unit;
