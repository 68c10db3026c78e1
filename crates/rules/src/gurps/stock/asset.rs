//! Any one of them.

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use super::beast::Beast;
use super::enchanter::Enchanter;
use super::focus::Focus;
use super::item::Item;
use super::listing::Listing;
use super::material::Material;
use crate::base::{Bounded, Check, Kept, Shelf};
use crate::gurps::house::FocusRules;

#[derive(Clone, Debug, PartialEq, From, TryInto, Serialize, Deserialize)]
#[try_into(ref, ref_mut)]
pub enum Asset {
    Enchanter(Enchanter),
    Listing(Listing),
    Focus(Focus),
    Material(Material),
    Beast(Beast),
    Item(Item),
}

impl Asset {
    /// One piece of it as a focus, if it can serve as one.
    pub fn as_focus(&self, rules: &FocusRules) -> Option<Focus> {
        match self {
            Self::Focus(focus) => Some(focus.clone()),
            Self::Material(material) => Some(material.as_focus(rules)),
            _ => None,
        }
    }

    /// The tags of what can serve as a focus.
    pub fn affinities(&self) -> Option<&str> {
        match self {
            Self::Focus(focus) => Some(&focus.affinities),
            Self::Material(material) => Some(&material.affinities),
            _ => None,
        }
    }

    /// Whether it is an item that, for all that players know, can take an enchantment.
    pub fn is_usable_item(&self) -> bool {
        matches!(self, Self::Item(item) if !item.is_lost())
    }
}

impl Bounded for Asset {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Enchanter(enchanter) => enchanter.check(check),
            Self::Listing(listing) => listing.check(check),
            Self::Focus(focus) => focus.check(check),
            Self::Material(material) => material.check(check),
            Self::Beast(beast) => beast.check(check),
            Self::Item(item) => item.check(check),
        }
    }
}

impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        if matches!(self, Self::Enchanter(_)) { Shelf::Roster } else { Shelf::Stock }
    }

    fn is_counted(&self) -> bool {
        matches!(self, Self::Material(_))
    }
}
