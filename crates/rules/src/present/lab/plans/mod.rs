//! The form and the quote of each calculator.

mod copying;
mod examples;
mod invention;
mod job;
mod learning;
mod longevity;
mod potion;
mod reproduction;
