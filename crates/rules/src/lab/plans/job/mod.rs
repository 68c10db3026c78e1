//! What all work in the lab shares, whichever calculator it comes from.

pub(in crate::lab) mod advice;
mod checks;
pub(in crate::lab) mod estimate;
pub(in crate::lab) mod rules;
pub(in crate::lab) mod setup;
