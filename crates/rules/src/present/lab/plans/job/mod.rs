//! The form and the quote that all work in the lab shares.

mod advice;
mod figures;
mod form;
mod quote;
mod tables;
mod working;

pub(super) use self::advice::waivers;
pub(super) use self::form::form;
pub(super) use self::quote::{quote, title};
pub(super) use self::working::{one_season, sums};
