//! Playing any of the calculators' plans at the table. What sets each apart is in `jobs`.

mod aim;
mod event;
mod job;
mod jobs;
mod kits;
mod moves;
mod play;
mod state;
mod work;

pub use aim::{Aim, Refinement};
pub use event::{Event, KitLoss, Outcome, Place, Powdered, Rolled};
pub use job::{Stage, Task};
pub use jobs::InHand;
pub use moves::Move;
pub use state::State;
pub use work::{Next, Project};
