//! The rules crate through its public API.

mod dice;
mod every_plan;
mod focus;
mod forms;
mod ideas;
mod lab;
mod numbers;
mod pattern;
mod rapid;
mod rhand;
mod stock;
mod support;
