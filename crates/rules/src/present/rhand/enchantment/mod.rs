//! An enchantment's fields and words, for plans, projects and items alike.

pub mod form;
pub mod words;
pub mod working;
