//! Each calculator's form, examples and quote.

mod chart;
mod comparison;
mod item;
mod job;
mod powerstone;
