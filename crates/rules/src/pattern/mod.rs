//! Pattern crafting with a d30, after the Steel Angel community.

use serde::{Deserialize, Serialize};

use crate::kit::{Form, Inputs, assets, procedures};

procedures! { Pattern: }

assets! { Pattern: }

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {}

impl Inputs for House {
    fn inputs(&mut self, _: &mut Form) {}
}
