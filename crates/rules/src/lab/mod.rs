//! Lab texts and experimentation for Ars Magica, fourth edition.

use serde::{Deserialize, Serialize};

use crate::kit::{Form, Inputs, assets, procedures};

procedures! { Lab: }

assets! { Lab: }

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {}

impl Inputs for House {
    fn inputs(&mut self, _: &mut Form) {}
}
