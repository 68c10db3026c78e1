//! Working an order at the table, roll by roll.

mod event;
mod moves;
mod outright;
mod progress;
mod state;
mod steps;

pub use event::{Event, Work};
pub use moves::{Move, Release};
pub use progress::{Moment, Phase, Progress};
pub use state::Project;
pub use steps::Roll;
