//! Any of this game's people and things.

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use super::crafter::Crafter;
use super::item::Item;
use super::kit::Kit;
use super::pattern::Pattern;
use super::stuff::{Gem, Material, Stuff};
use crate::base::{Bounded, Check, Kept, Shelf};
use crate::pattern::fields::NATURE;

#[derive(Clone, Debug, PartialEq, From, TryInto, Serialize, Deserialize)]
#[try_into(ref, ref_mut)]
pub enum Asset {
    Crafter(Crafter),
    Pattern(Pattern),
    Material(Material),
    Gem(Gem),
    Kit(Kit),
    Item(Item),
}

impl Asset {
    /// What one piece is, for a pile of materials or gems.
    pub fn stuff(&self) -> Option<&Stuff> {
        match self {
            Self::Material(Material(stuff)) | Self::Gem(Gem(stuff)) => Some(stuff),
            _ => None,
        }
    }
}

impl From<Stuff> for Asset {
    fn from(stuff: Stuff) -> Self {
        if stuff.is_gem() { Gem(stuff).into() } else { Material(stuff).into() }
    }
}

impl Bounded for Asset {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Crafter(crafter) => crafter.check(check),
            Self::Pattern(pattern) => pattern.terms.check(check),
            Self::Material(Material(stuff)) | Self::Gem(Gem(stuff)) => {
                check.that(NATURE, stuff.is_gem() == matches!(self, Self::Gem(_)));
                stuff.check(check);
            }
            Self::Kit(kit) => kit.check(check),
            Self::Item(item) => item.check(check),
        }
    }
}

impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        if matches!(self, Self::Crafter(_)) { Shelf::Roster } else { Shelf::Stock }
    }

    fn is_counted(&self) -> bool {
        matches!(self, Self::Pattern(_) | Self::Material(_) | Self::Gem(_))
    }
}
