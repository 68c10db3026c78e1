//! What an attempt is for, as a log keeps it.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check};
use crate::pattern::fields::{LOGGED_NAME, NUMBER_WANTED};
use crate::pattern::house::House;
use crate::pattern::refine::{Change, Operation};
use crate::pattern::stock::enchantment::Enchantment;
use crate::pattern::stock::stuff::Size;

/// The names are those of the day. That of an item to work on may be blank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Aim {
    Craft { item: String, keeps_scroll: bool },
    Refine(Refinement),
    SetGem { gem: String, item: String },
    RemoveGem { gem: String, item: String },
    Enchant { item: String, enchantment: Enchantment },
    Clear { item: String, enchantment: Enchantment },
}

/// One change of size.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Refinement {
    pub operation: Operation,
    /// Of what goes in.
    pub size: Size,
    pub takes: i32,
    pub input: String,
    pub gives: i32,
    pub output: String,
    /// Whether a failure keeps what went in.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps: bool,
}

impl Refinement {
    pub fn of(change: &Change, house: &House) -> Self {
        Self {
            operation: change.operation,
            size: change.input.stuff.size,
            takes: change.takes,
            input: change.input.title().into(),
            gives: change.gives,
            output: change.output.name.clone(),
            keeps: house.keeps_pieces(),
        }
    }
}

impl Bounded for Aim {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Craft { item, .. } => check.text(LOGGED_NAME, item),
            Self::Refine(refinement) => refinement.check(check),
            Self::SetGem { gem, item } | Self::RemoveGem { gem, item } => {
                check.text(LOGGED_NAME, gem);
                check.text(LOGGED_NAME, item);
            }
            Self::Enchant { item, enchantment } | Self::Clear { item, enchantment } => {
                check.text(LOGGED_NAME, item);
                enchantment.check(check);
            }
        }
    }
}

impl Bounded for Refinement {
    fn check(&self, check: &mut Check) {
        check.whole(NUMBER_WANTED, self.takes);
        check.text(LOGGED_NAME, &self.input);
        check.whole(NUMBER_WANTED, self.gives);
        check.text(LOGGED_NAME, &self.output);
    }
}
