//! The settings that a campaign can change.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    pub botch: BotchDice,
}

/// How many botch dice each chart roll has. The source can be read either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum BotchDice {
    #[default]
    Linear,
    Squared,
}

impl House {
    /// For each chart roll of a season.
    pub(super) fn botch_dice(&self, pawns: i32) -> i32 {
        match self.botch {
            BotchDice::Linear => 1 + pawns,
            BotchDice::Squared => 1 + pawns * pawns,
        }
    }
}

impl Bounded for House {
    fn check(&self, _: &mut Check) {}
}
