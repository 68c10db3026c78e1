//! The catalogue's entries in words.

use std::fmt;

use crate::gurps::catalogue::Identified;
use crate::gurps::{Listing, ObjectKind, Per, Pounds};
use crate::present::labels;
use crate::present::units::{decimal, whole};

labels!(ObjectKind {
    Other => "Other",
    Weapon => "Weapon",
    MissileWeapon => "Missile weapon",
    Missile => "Missile",
    Armour => "Armour",
    Shield => "Shield",
    Staff => "Staff or wand",
    Jewellery => "Jewellery",
    Clothing => "Clothing",
    Container => "Container",
});

labels!(Per {
    Level => "in all",
    Pound => "a pound",
    PoundHeld => "a pound held",
    Point => "a point",
    Dollar => "a dollar",
    Casting => "a point of capacity",
});

impl fmt::Display for Pounds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&amount(Per::Pound, self.0))
    }
}

/// Hundredths of what a rate is for: "20 lb", "$2", "5 points".
pub fn amount(per: Per, hundredths: i64) -> String {
    let number = decimal(hundredths as f64 / 100.0, 2);
    match per {
        Per::Pound | Per::PoundHeld => format!("{number} lb"),
        Per::Dollar => format!("${number}"),
        _ => format!("{number} point{}", if hundredths == 100 { "" } else { "s" }),
    }
}

/// "Accuracy +2", "Hideaway, 20 lb".
impl fmt::Display for Identified {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.name.is_empty() { "Enchantment" } else { &self.name })?;
        match (self.level, self.amount) {
            (Some(level), _) => write!(out, " +{level}"),
            (None, Some(hundredths)) => write!(out, ", {}", amount(self.per, hundredths)),
            (None, None) => Ok(()),
        }
    }
}

/// "750 energy", "250 to 5,000 energy", "50 energy a pound held".
pub fn energy_range(listing: &Listing) -> String {
    let range = match listing.energies[..] {
        [first, .., last] => format!("{} to {}", whole(first), whole(last)),
        [only] => whole(only),
        [] => "No".into(),
    };
    match listing.per {
        Per::Level => format!("{range} energy"),
        per => format!("{range} energy {per}"),
    }
}
