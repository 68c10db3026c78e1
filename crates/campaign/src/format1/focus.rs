//! SKELETON: replace whole, keeping the signatures (drop what your system does not own).
#![allow(unused)]

use enchantry_rules::House;
use enchantry_rules::base::Step;
use enchantry_rules::gurps::focus::{Event, Plan};
use serde_json::Value;

use super::step::OldStep;

/// Turns `{"Kind": {...}}`, with every field present, into format 2.
pub fn plan(plan: &mut Value) {}

/// The same for an asset of this system.
pub fn asset(asset: &mut Value) {}

/// The same for this system's house rules.
pub fn house(house: &mut Value) {}

/// One step for each old one, since undo cuts a log by its length. Fails with the step that it cannot read.
pub fn log<'a>(
    plan: &Plan,
    house: &House,
    steps: &'a [OldStep],
) -> Result<Vec<Step<Event>>, &'a OldStep> {
    steps.first().map_or(Ok(Vec::new()), Err)
}
