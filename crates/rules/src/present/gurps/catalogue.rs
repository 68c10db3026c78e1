//! The catalogue's entries in words.

use std::fmt;

use crate::gurps::catalogue::Identified;
use crate::gurps::fields::{OBJECT_KIND, SUIT_SHARE, WEIGHT};
use crate::gurps::{ObjectKind, Per, Pounds};
use crate::present::units::decimal;
use crate::present::{Form, labels};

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

/// The mark that goes wherever such an energy is used.
pub fn unconfirmed(name: &str, page: &str) -> String {
    let check = if page.is_empty() { "your book".into() } else { String::from(page) };
    format!("The energy of {name} is unconfirmed: check it against {check}")
}

pub fn kind_field(kind: &mut ObjectKind, form: &mut Form) {
    form.choice(OBJECT_KIND, "Object kind", kind);
}

pub fn weight_field(weight: &mut Option<Pounds>, form: &mut Form) {
    let mut hundredths = weight.map(|weight| weight.0);
    form.optional_hundredths(WEIGHT, "Object weight", &mut hundredths).hint("Pounds");
    *weight = hundredths.map(Pounds);
}

pub fn suit_share_field(share: &mut Option<i64>, form: &mut Form) {
    form.optional_hundredths(SUIT_SHARE, "Share of a suit", share).hint(
        "Percent, to 100. Torso 50, legs 30, arms 15, head or groin 10, feet 7.5, hands 5, neck 2.5.",
    );
}
