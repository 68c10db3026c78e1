//! What a covenant keeps: magi, vis, lab texts, items and potions.

pub(super) mod doses;
pub(super) mod item;
pub(super) mod magus;
pub(super) mod moves;
pub(super) mod person;
pub(super) mod text;
pub(super) mod vis;

use derive_more::{From, TryInto};
use serde::{Deserialize, Serialize};

use self::doses::Doses;
use self::item::Item;
use self::magus::Magus;
use self::text::LabText;
use self::vis::Vis;
use crate::base::{Bounded, Check, Kept, Shelf};

#[derive(Clone, Debug, PartialEq, From, TryInto, Serialize, Deserialize)]
#[try_into(ref, ref_mut)]
pub enum Asset {
    Magus(Magus),
    Vis(Vis),
    LabText(LabText),
    Item(Item),
    Doses(Doses),
}

impl Kept for Asset {
    fn shelf(&self) -> Shelf {
        if matches!(self, Self::Magus(_)) { Shelf::Roster } else { Shelf::Stock }
    }

    fn is_counted(&self) -> bool {
        matches!(self, Self::Vis(_) | Self::Doses(_))
    }
}

impl Bounded for Asset {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Magus(magus) => magus.check(check),
            Self::Vis(_) => {}
            Self::LabText(text) => text.check(check),
            Self::Item(item) => item.check(check),
            Self::Doses(doses) => doses.check(check),
        }
    }
}
