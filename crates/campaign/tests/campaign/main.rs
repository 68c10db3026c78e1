//! The campaign crate through its public API.

mod commands;
mod creature;
mod files;
mod frozen;
mod library;
mod links;
mod support;
mod text;
