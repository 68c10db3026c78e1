//! Any system's plan.

use serde::{Deserialize, Serialize};

use super::system::System;
use crate::gurps::shop::Ware;
use crate::gurps::{focus, rapid};
use crate::{lab, pattern, rhand};

/// The inputs of any one calculator.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Rapid(rapid::Plan),
    Focus(focus::Plan),
    Pattern(pattern::Plan),
    Lab(lab::Plan),
    Rhand(rhand::Plan),
}

impl Plan {
    /// What a shop would sell of it, if it is a plan for a GURPS item.
    pub fn ware(&self) -> Option<Ware> {
        match self {
            Self::Rapid(rapid::Plan::ItemPlan(item)) => Some(item.into()),
            Self::Rapid(rapid::Plan::Job(job)) => Some(job.into()),
            Self::Rapid(rapid::Plan::Powerstone(stone)) => Some(stone.into()),
            Self::Focus(focus::Plan::Enchanting(work)) => Some(work.into()),
            _ => None,
        }
    }

    pub fn system(&self) -> System {
        match self {
            Self::Rapid(_) => System::Rapid,
            Self::Focus(_) => System::Focus,
            Self::Pattern(_) => System::Pattern,
            Self::Lab(_) => System::Lab,
            Self::Rhand(_) => System::Rhand,
        }
    }
}
