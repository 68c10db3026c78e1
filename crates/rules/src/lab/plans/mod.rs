//! What a magus can do with a season.

pub(super) mod copying;
pub(super) mod invention;
pub(super) mod job;
pub(super) mod learning;
pub(super) mod longevity;
pub(super) mod potion;
pub(super) mod reproduction;

use derive_more::From;
use serde::{Deserialize, Serialize};

use self::copying::Copying;
use self::invention::Invention;
use self::learning::Learning;
use self::longevity::Longevity;
use self::potion::Potion;
use self::reproduction::Reproduction;

#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
pub enum Plan {
    Invention(Invention),
    Potion(Potion),
    Learning(Learning),
    Copying(Copying),
    Reproduction(Reproduction),
    Longevity(Longevity),
}
