//! The campaign crate through its public API.

mod calendar;
mod commands;
mod conservation;
mod files;
mod format1;
mod format1_focus;
mod format1_lab;
mod format1_pattern;
mod format1_rapid;
mod fuzz;
mod hand_over;
mod library;
mod links;
mod listings;
mod memory;
mod picks;
mod race;
mod released;
mod sheets;
mod shops;
mod support;
mod text;
