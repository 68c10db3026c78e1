//! Lab texts and experimentation for Ars Magica, fourth edition.

mod chart;
pub mod dice;
mod forecast;

pub use chart::{Outcome, Ruling};
pub use forecast::{Forecast, HORIZON, forecast};
use serde::{Deserialize, Serialize};

use crate::kit::{Form, Inputs, assets, choice, procedures};

procedures! { Lab: }

assets! { Lab: }

pub const MOST_TOTAL: i32 = 500;
pub const MOST_LEVEL: i32 = 250;
/// In one season's experiment.
pub const MOST_PAWNS: i32 = 3;

choice! {
    /// How many botch dice each chart roll has. The source can be read either way.
    #[derive(Default)]
    pub enum BotchDice {
        #[default]
        Linear = "1 + pawns",
        Squared = "1 + pawns²",
    }
}

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    pub botch: BotchDice,
}

impl House {
    /// For each chart roll of a season.
    pub fn botch_dice(&self, pawns: i32) -> i32 {
        1 + if self.botch == BotchDice::Squared { pawns * pawns } else { pawns }
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Botch dice", &mut self.botch)
            .hint("Rolled for each 0 on the results chart, by the pawns used that season.");
    }
}
