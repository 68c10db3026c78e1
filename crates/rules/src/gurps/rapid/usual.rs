//! Objects that are often enchanted, with figures to start from.

use crate::base::Money;
use crate::gurps::rapid::object::Object;
use crate::gurps::{ObjectKind, Pounds};

impl Object {
    pub fn usual() -> [Self; 10] {
        use ObjectKind::*;
        let object = |name, kind, dollars, weight| Self {
            kind,
            weight: Some(Pounds(weight)),
            ..Self::named(name, dollars)
        };
        let torso = Some(5_000);
        [
            object("broadsword", Weapon, 500, 300),
            Self { suit_share: torso, ..object("mail shirt", Armour, 150, 1_600) },
            object("ring", Jewellery, 100, 5),
            object("wand", Staff, 30, 25),
            object("quarterstaff", Staff, 10, 400),
            object("bag", Container, 10, 20),
            object("shield", Shield, 60, 1_500),
            object("longbow", MissileWeapon, 200, 300),
            object("arrow", Missile, 2, 10),
            object("cloak", Clothing, 20, 200),
        ]
    }

    /// Becomes another object, and keeps what is said of its old enchantments.
    pub fn replace_with(&mut self, other: &Self) {
        *self = Self { worth: self.worth, energy: self.energy, ..other.clone() };
    }

    /// Whether it is that object, whatever its price has become.
    pub fn is_like(&self, other: &Self) -> bool {
        self.name == other.name && self.kind == other.kind
    }

    /// The usual price of a bare stone of so many points.
    pub(in crate::gurps::rapid) fn stone_price(capacity: i64) -> Money {
        Money::dollars(10 * capacity * capacity + 40 * capacity)
    }
}
