//! One rapid enchantment.

mod answer;
mod plan;

pub use answer::{Blast, CatalogueAdvice, HurryAdvice, IntervalOutlook, JobAnswer, MemberWork};
pub use plan::Job;
