//! The campaign crate through its public API.

mod format1;
mod format1_pattern;
mod memory;
