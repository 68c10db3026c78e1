//! A finished item, with its gems and enchantments.

use serde::{Deserialize, Serialize};

use super::enchantment::Enchantment;
use super::pattern::PLAIN_BCR;
use super::piece::Piece;
use crate::base::{Bounded, Check, Money, Provenance};
use crate::pattern::craft::Craft;
use crate::pattern::fields::{
    BONUS_LIMIT, ENCHANTMENTS, GEMS, ITEM_BCR, ITEM_BRM, ITEM_PRICE, NATURE,
};
use crate::pattern::points::Points;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub craft: Craft,
    /// The pattern and materials, without gems.
    pub bcr: Points,
    /// The materials, without gems.
    pub brm: Points,
    /// The most pluses that it holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
    pub gems: Vec<Piece>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enchantments: Vec<Enchantment>,
    /// In gold, without gems. It starts as the price of its materials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<Money>,
    #[serde(default, skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
}

impl Default for Item {
    fn default() -> Self {
        Self {
            craft: Craft::default(),
            bcr: Points::whole(PLAIN_BCR),
            brm: Points::ZERO,
            limit: None,
            gems: Vec::new(),
            enchantments: Vec::new(),
            price: None,
            provenance: Provenance::default(),
        }
    }
}

impl Item {
    /// The most gems that the rules allow.
    pub const GEMS: usize = 3;

    pub fn bcr_with_gems(&self) -> Points {
        self.bcr + self.gem_brm()
    }

    pub fn brm_with_gems(&self) -> Points {
        self.brm + self.gem_brm()
    }

    /// In gold, with its gems.
    pub fn worth(&self) -> Money {
        self.gems.iter().map(|gem| gem.stuff.price).chain(self.price).sum()
    }

    pub fn has_room_for_a_gem(&self) -> bool {
        self.gems.len() < Self::GEMS
    }

    /// Where it holds a gem like this one.
    pub fn place_of(&self, gem: &Piece) -> Option<usize> {
        self.gems.iter().position(|held| held.alike(gem))
    }

    fn gem_brm(&self) -> Points {
        self.gems.iter().map(|gem| gem.stuff.brm).sum()
    }
}

impl Bounded for Item {
    fn check(&self, check: &mut Check) {
        check.hundredths(ITEM_BCR, self.bcr.hundredths());
        check.hundredths(ITEM_BRM, self.brm.hundredths());
        check.money(ITEM_PRICE, self.price);
        self.provenance.check(check);
        check.whole(BONUS_LIMIT, self.limit);
        check.rows(GEMS, &self.gems, |check, gem| {
            check.that(NATURE, gem.stuff.is_gem());
            gem.check(check);
        });
        check.list(ENCHANTMENTS, &self.enchantments);
    }
}
