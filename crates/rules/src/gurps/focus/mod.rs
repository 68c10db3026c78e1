//! Focus enchantment, after the blog Hard Maths (2016).

use serde::{Deserialize, Serialize};

use crate::kit::{Form, Inputs, assets, procedures};

procedures! { Focus: }

assets! { Focus: }

/// The settings that a campaign can change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {}

impl Inputs for House {
    fn inputs(&mut self, _: &mut Form) {}
}
