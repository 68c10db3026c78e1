//! Enchanting an object through a focus.

mod candidates;
mod estimate;
mod plan;
mod rules;

pub use candidates::{Candidate, Suitability};
pub use estimate::{Cost, Estimate, Fit, Ways};
pub use plan::{Enchanting, Source};
pub use rules::Waivable;
