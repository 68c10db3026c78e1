//! Each calculator's form and quote.

mod appraisal;
mod chosen;
pub mod creature;
pub mod enchanting;
pub mod split;
