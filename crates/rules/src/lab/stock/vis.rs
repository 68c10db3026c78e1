//! A pile of pawns of one Art.

use serde::{Deserialize, Serialize};

use crate::lab::art::Art;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vis {
    pub art: Art,
}
