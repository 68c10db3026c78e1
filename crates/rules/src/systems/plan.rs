//! Any system's plan.

use serde::{Deserialize, Serialize};

use super::system::System;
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
