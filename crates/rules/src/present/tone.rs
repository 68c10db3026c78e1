//! How good or bad a piece of news is.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
    Dire,
}
