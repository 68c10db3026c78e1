//! The six calculators.

mod checks;
pub(super) mod clearing;
mod comparison;
pub(super) mod crafting;
pub(super) mod enchanting;
pub(super) mod planner;
pub(super) mod refining;
pub(super) mod setting;

use serde::{Deserialize, Serialize};

pub use clearing::{Afterwards, CLEARING_BCR, Clearing, ClearingAnswer};
pub use comparison::{Comparison, Way};
pub use crafting::{Crafting, CraftingAnswer, Part, Replaced};
pub use enchanting::{Bar, Enchanting, EnchantingAnswer, Rung};
pub use planner::{Planner, PlannerAnswer, PlannerStep, Supply};
pub use refining::{Refining, RefiningAnswer, RefiningRoll, SecondPiece};
pub use setting::{GemTask, Setting, SettingAnswer};

/// The inputs of any one of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Crafting(Crafting),
    Refining(Refining),
    Planner(Planner),
    Setting(Setting),
    Enchanting(Enchanting),
    Clearing(Clearing),
}
