//! The five calculators.

pub(super) mod chart;
pub(super) mod comparison;
pub(super) mod item;
pub(super) mod job;
pub(super) mod powerstone;

use derive_more::From;
use serde::{Deserialize, Serialize};

/// The inputs of any one of them.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Plan {
    Job(job::Job),
    ItemPlan(item::ItemPlan),
    Comparison(comparison::Comparison),
    OddsChart(chart::OddsChart),
    Powerstone(powerstone::Powerstone),
}
