//! Downtime: each game's date, who works when, and what it all cost.
//!
//! Projects wait in one queue, and each starts once its people have done with those before it.
//! Activities have fixed dates, and work pauses for them. A project that is played by itself runs
//! ahead of the date, which follows as far as it can without leaving other work behind.

mod activities;
mod advance;
mod booking;
mod chart;
mod command;
mod commissions;
mod diary;
mod digest;
mod entries;
mod forecast;
mod ledger;
mod outlays;
mod outlook;
mod redating;
mod runner;
mod schedule;

pub use crate::timekeeping::Span;
pub use advance::{Holdup, LONGEST_ADVANCE, Wish};
pub use booking::Origin;
pub use chart::{Bar, BarKind, Lane, Queued, Window};
pub use command::CalendarCommand;
pub use digest::Digest;
pub use entries::EntrySummary;
pub use forecast::{Chance, Forecast, Prospect};
pub use ledger::{Group, Grouping, Ledger, Line, Total};
pub use outlook::Upcoming;
pub use schedule::Schedule;
