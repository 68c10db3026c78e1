//! A pattern, or for a potion its scroll.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money};
use crate::pattern::craft::Craft;
use crate::pattern::fields::{BONUS_LIMIT, PATTERN_BCR, PATTERN_NEEDS, PATTERN_PRICE};

pub const PLAIN_BCR: i32 = 25;

/// A pattern whose BCR the source gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlainPattern {
    pub name: &'static str,
    pub craft: Craft,
}

pub const PLAIN_PATTERNS: [PlainPattern; 4] = [
    PlainPattern { name: "Plain shortsword", craft: Craft::Smithing },
    PlainPattern { name: "Plain shirt", craft: Craft::Tailoring },
    PlainPattern { name: "Plain ring", craft: Craft::Jewelry },
    PlainPattern { name: "Plain shortbow", craft: Craft::Fletching },
];

impl PlainPattern {
    pub(in crate::pattern) fn named(name: &str) -> Option<Self> {
        PLAIN_PATTERNS.into_iter().find(|plain| plain.name == name)
    }
}

/// What a pattern says, whatever its craft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PatternTerms {
    pub bcr: i32,
    pub price: Money,
    /// The most pluses that the finished item holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
    /// The parts that it calls for, in words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub needs: String,
}

impl Default for PatternTerms {
    fn default() -> Self {
        Self { bcr: PLAIN_BCR, price: Money::ZERO, limit: None, needs: String::new() }
    }
}

impl Bounded for PatternTerms {
    fn check(&self, check: &mut Check) {
        check.whole(PATTERN_BCR, self.bcr);
        check.money(PATTERN_PRICE, self.price);
        check.whole(BONUS_LIMIT, self.limit);
        check.text(PATTERN_NEEDS, &self.needs);
    }
}

/// A pattern in stock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    pub craft: Craft,
    pub terms: PatternTerms,
}
