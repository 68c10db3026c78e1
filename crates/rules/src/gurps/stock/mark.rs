//! What secret rolls leave on an item.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, LONGEST_NOTE, clipped};
use crate::gurps::fields;
use crate::gurps::outcome::Outcome;
use crate::gurps::spell::same_spell;
use crate::gurps::suggestions::Table;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum MarkKind {
    #[default]
    Quirk,
    Improvement,
    /// Extra Power for one enchantment.
    Power,
    Flaw,
    Curse,
    Perverted,
    Destroyed,
}

/// The GM's secret, until it is revealed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    /// Unique on its item. It stays the same as other marks come and go.
    pub number: i32,
    pub kind: MarkKind,
    /// How many rolls were merged into it.
    pub count: i32,
    /// What extra Power belongs to. No other kind reads it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<Target>,
    /// Players read this once the mark is revealed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub revealed: bool,
}

/// The enchantment that a mark of extra Power belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    /// Its place in the item's list.
    Finished(usize),
    /// A spell that is still being worked on.
    Pending(String),
}

impl MarkKind {
    /// Where the GM finds ideas for it.
    pub fn table(self) -> Option<Table> {
        match self {
            Self::Quirk => Some(Table::Quirks),
            Self::Improvement => Some(Table::Improvements),
            Self::Flaw | Self::Curse | Self::Perverted => Some(Table::Curses),
            Self::Power | Self::Destroyed => None,
        }
    }

    /// What an enchantment's one and only roll leaves, as in Quick and Dirty.
    pub fn of_single_roll(roll: i32, skill: i32) -> Option<Self> {
        match Outcome::of(roll, skill) {
            Outcome::Quirk => Some(Self::Perverted),
            Outcome::Botch | Outcome::Disaster => Some(Self::Destroyed),
            _ => None,
        }
    }
}

impl Default for Mark {
    fn default() -> Self {
        Self::new(MarkKind::Quirk)
    }
}

impl Mark {
    /// One hidden mark. Its item numbers it.
    pub fn new(kind: MarkKind) -> Self {
        Self { number: 1, kind, count: 1, target: None, note: String::new(), revealed: false }
    }

    /// A hidden +1 Power for an enchantment, which need not be finished yet.
    pub fn power(spell: &str) -> Self {
        Self { target: Some(Target::Pending(spell.into())), ..Self::new(MarkKind::Power) }
    }

    /// Whether the GM can make them one. A hidden one never joins a known one, which would tell.
    pub fn merges_with(&self, other: &Self) -> bool {
        matches!(self.kind, MarkKind::Quirk | MarkKind::Improvement)
            && self.is_like(other)
            && self.number != other.number
    }

    /// Whether a suggestion can take its note's place, with nothing lost that was typed or told.
    pub fn takes_suggestion(&self) -> bool {
        let is_drawn = |table: Table| !self.revealed && table.entries().any(|it| it == self.note);
        self.kind.table().is_some_and(|table| self.note.is_empty() || is_drawn(table))
    }

    pub(super) fn awaits(&self, spell: &str) -> bool {
        matches!(&self.target, Some(Target::Pending(awaited)) if same_spell(awaited, spell))
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.revealed) == (other.kind, other.revealed)
            && (self.kind != MarkKind::Power || self.target == other.target)
    }

    pub(super) fn absorb(&mut self, other: &Self) {
        self.count = fields::MARK_COUNT.bounds.clamp(self.count + other.count);
        let gap = if self.note.is_empty() || other.note.is_empty() { "" } else { "; " };
        self.note = clipped(&[&*self.note, &other.note].join(gap), LONGEST_NOTE);
    }
}

impl Bounded for Mark {
    fn check(&self, check: &mut Check) {
        check.whole(fields::MARK_NUMBER, self.number);
        check.whole(fields::MARK_COUNT, self.count);
        if let Some(Target::Pending(spell)) = &self.target {
            check.text(fields::MARK_TARGET, spell);
        }
        check.text(fields::NOTE, &self.note);
    }
}
