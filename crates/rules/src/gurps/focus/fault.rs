//! The rules that a plan or a move can break.

use crate::base::Money;
use crate::gurps::shares::BadShares;
use crate::gurps::stock::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A material would hold more than any focus does.
    TooValuable,
    Shares(BadShares),
    TooSmall {
        holds: i64,
        short: i64,
        /// The advantage whose bonus would make it fit. Its name may be blank.
        advantage: Option<String>,
        /// Of a material that would fit.
        price: Option<Money>,
    },
    Unsuitable,
    LowSkill {
        /// The enchanter from the roster, if the skill is theirs.
        enchanter: Option<String>,
    },
    UnknownSpell {
        enchanter: String,
        spell: String,
    },
    /// No energy goes in each day.
    NeverEnds,
    /// A focus is to be bought where none is for sale.
    Priceless,
    /// A beast part is to be bought where they have no price.
    PartsUnpriced,
    Item(Refusal),
    /// A sitting has more energy than the work needs.
    PastTheEnd {
        left: i64,
    },
}
