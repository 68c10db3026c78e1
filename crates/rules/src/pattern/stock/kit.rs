//! A crafting kit, which wears out with use and breaks on a natural 1.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Id, Money, Pick, is_zero};
use crate::pattern::attempt::SIDES;
use crate::pattern::craft::Craft;
use crate::pattern::fields::{KIT_LOWERS, KIT_PRICE, KIT_USED, KIT_USES};

/// What a kit is when it is new.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitTerms {
    /// What an advanced kit takes off the BCR. 0 for a basic kit.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lowers: i32,
    /// The rolls in it, if they are limited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uses: Option<i32>,
    pub price: Money,
}

/// The source's basic kit.
impl Default for KitTerms {
    fn default() -> Self {
        Self { lowers: 0, uses: None, price: Money::dollars(20) }
    }
}

impl KitTerms {
    pub(in crate::pattern) fn worn_out(&self, used: i32) -> bool {
        self.uses.is_some_and(|uses| used >= uses)
    }

    /// Gold a roll in the long run: the price over the mean rolls until a 1 or the last use.
    pub(in crate::pattern) fn wear(&self) -> f64 {
        let sides = f64::from(SIDES);
        let outlasts = self.uses.map_or(0.0, |uses| (1.0 - 1.0 / sides).powi(uses));
        self.price.as_dollars() / (sides * (1.0 - outlasts))
    }
}

impl Bounded for KitTerms {
    fn check(&self, check: &mut Check) {
        check.whole(KIT_LOWERS, self.lowers);
        check.whole(KIT_USES, self.uses);
        check.money(KIT_PRICE, self.price);
    }
}

/// A kit in stock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kit {
    pub craft: Craft,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Pick>,
    pub terms: KitTerms,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub used: i32,
}

impl Kit {
    /// If they are limited.
    pub fn uses_left(&self) -> Option<i32> {
        self.terms.uses.map(|uses| (uses - self.used).max(0))
    }

    /// Whether someone can roll with it. Anyone may use a kit with no owner, and someone who is
    /// not on the roster may borrow any.
    pub fn suits(&self, craft: Craft, crafter: Option<Id>) -> bool {
        let owner = Pick::id(&self.owner);
        let theirs = owner.is_none() || crafter.is_none() || owner == crafter;
        self.craft == craft && theirs && !self.terms.worn_out(self.used)
    }
}

impl Bounded for Kit {
    fn check(&self, check: &mut Check) {
        self.terms.check(check);
        check.whole(KIT_USED, self.used);
    }
}
