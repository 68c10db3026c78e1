//! What players see of a shop. It travels in links, and has no field for a secret.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Money};
use crate::gurps::ObjectKind;
use crate::gurps::shop::fields::{HAND_PRICE, LINES};
use crate::present::units::count;
use crate::present::{Emblem, labels};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PriceList {
    pub title: String,
    /// Section by section, and the cheapest first.
    pub articles: Vec<Article>,
}

/// One line of a price list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Article {
    pub section: Section,
    pub name: String,
    /// "Accuracy +1, Puissance +2".
    pub magic: String,
    /// Its declared quirks and the like.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    pub price: Money,
    pub supply: Supply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Supply {
    /// So many are on the shelf.
    Shelf(u32),
    /// It is made to order, in so many work days.
    Days(u32),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, Serialize, Deserialize,
)]
pub enum Section {
    Weapons,
    Bows,
    Armour,
    Staffs,
    Jewellery,
    Clothing,
    Bags,
    Other,
}

labels!(Section {
    Weapons => "Weapons",
    Bows => "Bows and missiles",
    Armour => "Armour and shields",
    Staffs => "Staffs and wands",
    Jewellery => "Jewellery",
    Clothing => "Clothing",
    Bags => "Bags and boxes",
    Other => "Stones and sundries",
});

impl Section {
    pub(super) fn of(kind: ObjectKind) -> Self {
        match kind {
            ObjectKind::Weapon => Self::Weapons,
            ObjectKind::MissileWeapon | ObjectKind::Missile => Self::Bows,
            ObjectKind::Armour | ObjectKind::Shield => Self::Armour,
            ObjectKind::Staff => Self::Staffs,
            ObjectKind::Jewellery => Self::Jewellery,
            ObjectKind::Clothing => Self::Clothing,
            ObjectKind::Container => Self::Bags,
            ObjectKind::Other => Self::Other,
        }
    }

    pub fn emblem(self) -> Emblem {
        match self {
            Self::Weapons => Emblem::Sword,
            Self::Bows => Emblem::Bow,
            Self::Armour => Emblem::Shield,
            Self::Staffs => Emblem::Wand,
            Self::Jewellery => Emblem::Ring,
            Self::Clothing => Emblem::Cloak,
            Self::Bags => Emblem::Bag,
            Self::Other => Emblem::Gem,
        }
    }
}

impl PriceList {
    pub fn new(title: &str, mut articles: Vec<Article>) -> Self {
        articles.sort_by_key(Article::place);
        Self { title: title.into(), articles }
    }
}

impl Article {
    /// Lists are in the order of this.
    pub fn place(&self) -> (Section, Money) {
        (self.section, self.price)
    }

    /// "Broadsword (Accuracy +1)".
    pub fn title(&self) -> String {
        format!("{} ({})", self.name, self.magic)
    }
}

/// "2 in stock", "To order, 25 work days".
impl fmt::Display for Supply {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Shelf(pieces) => write!(out, "{pieces} in stock"),
            Self::Days(days) => write!(out, "To order, {}", count(days, "work day")),
        }
    }
}

impl Bounded for PriceList {
    fn check(&self, check: &mut Check) {
        check.rows(LINES, &self.articles, |check, article| check.money(HAND_PRICE, article.price));
    }
}
