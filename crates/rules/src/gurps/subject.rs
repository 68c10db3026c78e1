//! The object that an enchantment goes on, as far as its energy depends on that.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fields::{SUIT_SHARE, WEIGHT};
use crate::base::{Bounded, Check};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum ObjectKind {
    #[default]
    Other,
    Weapon,
    /// A bow, a crossbow or a sling.
    MissileWeapon,
    /// An arrow, a bolt or a stone.
    Missile,
    Armour,
    Shield,
    /// Or a wand.
    Staff,
    Jewellery,
    Clothing,
    Container,
}

/// A weight, in hundredths of a pound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pounds(pub i64);

/// What the energy rules ask of an object.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Subject {
    pub kind: ObjectKind,
    pub weight: Option<Pounds>,
    /// In hundredths of a percent. `None` is a whole suit.
    pub suit_share: Option<i64>,
}

impl ObjectKind {
    pub fn is_other(&self) -> bool {
        *self == Self::Other
    }

    /// Whether it can be less than a whole suit of armour. A shield never is.
    pub fn has_suit_share(self) -> bool {
        self != Self::Shield
    }
}

impl Subject {
    /// In hundredths of a percent.
    pub const WHOLE_SUIT: i64 = 10_000;

    /// The share that counts. The parts of a suit add up to more than the whole.
    pub fn counted_share(self) -> i64 {
        let share = self.suit_share.filter(|_| self.kind.has_suit_share());
        share.map_or(Self::WHOLE_SUIT, |share| share.min(Self::WHOLE_SUIT))
    }
}

impl Bounded for Subject {
    fn check(&self, check: &mut Check) {
        check.hundredths(WEIGHT, self.weight.map(|weight| weight.0));
        check.hundredths(SUIT_SHARE, self.suit_share);
    }
}
