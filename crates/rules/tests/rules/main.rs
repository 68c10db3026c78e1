//! The rules crate through its public API.

mod focus;
mod lab;
mod numbers;
mod pattern;
mod rapid;
mod rhand;
mod support;
