//! Why a row was left out.

use enchantry_rules::base::LONGEST_NAME;
use enchantry_rules::gurps::catalogue::BadLevel;
use enchantry_rules::gurps::fields::{MOST_ENERGY, MOST_LEVELS};
use enchantry_rules::present::units::whole;

use crate::model::MOST_ENTRIES;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("Line {line}, “{name}”: {fault}")]
pub struct BadRow {
    /// Counted from 1.
    pub line: usize,
    /// Its name, or else how it starts.
    pub name: String,
    pub fault: RowFault,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RowFault {
    #[error("it has no name.")]
    NoName,
    #[error("a name takes at most {LONGEST_NAME} characters.")]
    LongName,
    #[error("its cells are not separated as in the other rows.")]
    Unseparated,
    #[error("it has no energy.")]
    NoEnergy,
    #[error("“{0}” is not an energy. Write a whole number from 1 to {most}.", most = whole(MOST_ENERGY))]
    Energy(String),
    #[error("“{0}” is not a price for its materials.")]
    Materials(String),
    #[error("“{0}” is not a level from 1 to {MOST_LEVELS}.")]
    Level(String),
    #[error("it has more than {MOST_LEVELS} levels.")]
    TooManyLevels,
    #[error(
        "“{0}” does not say what the energy is for. Write flat, levels, per level or per pound."
    )]
    Kind(String),
    #[error("it has more cells than the header. Put a number such as 2,500 in quotation marks.")]
    ExtraCells,
    #[error(
        "its second number could be a level or a price. Add a header row, or a $ to the price."
    )]
    Ambiguous,
    #[error("each level must take more energy than the one below.")]
    Falls,
    #[error("a level below it has no energy.")]
    Gap,
    #[error("line {0} gives it other figures.")]
    Repeats(usize),
    #[error("a list takes at most {} rows.", whole(MOST_ENTRIES as i64))]
    Surplus,
}

impl From<BadLevel> for RowFault {
    fn from(bad: BadLevel) -> Self {
        match bad {
            BadLevel::Gap => Self::Gap,
            BadLevel::Falls => Self::Falls,
        }
    }
}
