//! Views that know no screen and no rule.

pub mod actions;
pub mod basics;
mod chart;
mod drawing;
mod field;
pub mod form;
mod markup;
pub mod prompts;
mod scale;
pub mod share;
pub mod sheet;
