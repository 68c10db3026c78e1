//! An input's identity and bounds, stated once for the form, the file check and the tests.

use super::money::Money;

/// In characters.
pub const LONGEST_NAME: usize = 120;
/// In characters.
pub const LONGEST_NOTE: usize = 2000;

/// One input. Each system lists its own as constants, in its `fields` module.
///
/// ```
/// use enchantry_rules::base::{Field, Whole};
///
/// const SKILL: Whole = Field::whole("skill", 1, 40);
/// assert!(SKILL.bounds.contains(40) && !SKILL.bounds.contains(41));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field<Bounds = ()> {
    /// Unique among its neighbours, and never shown.
    pub id: &'static str,
    pub bounds: Bounds,
}

pub type Whole = Field<Between<i32>>;
/// A number with two decimals, or money, held as hundredths.
pub type Decimal = Field<Between<i64>>;
pub type Text = Field<Longest>;
pub type List = Field<Most>;

/// Both ends are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Between<T> {
    pub min: T,
    pub max: T,
}

/// In characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Longest(pub usize);

/// In rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Most(pub usize);

impl Field {
    /// A tick, a choice, a pick or a group: its type is its only bound.
    pub const fn plain(id: &'static str) -> Self {
        Self { id, bounds: () }
    }
}

impl Whole {
    pub const fn whole(id: &'static str, min: i32, max: i32) -> Self {
        Self { id, bounds: Between { min, max } }
    }

    /// The same field, where the moment allows less.
    #[must_use]
    pub fn up_to(self, max: i32) -> Self {
        Self::whole(self.id, self.bounds.min, max.min(self.bounds.max))
    }
}

impl Decimal {
    pub const fn hundredths(id: &'static str, min: i64, max: i64) -> Self {
        Self { id, bounds: Between { min, max } }
    }

    pub const fn money(id: &'static str) -> Self {
        Self::hundredths(id, 0, Money::MAX.0)
    }
}

impl Text {
    pub const fn name(id: &'static str) -> Self {
        Self { id, bounds: Longest(LONGEST_NAME) }
    }

    pub const fn note(id: &'static str) -> Self {
        Self { id, bounds: Longest(LONGEST_NOTE) }
    }
}

impl List {
    pub const fn list(id: &'static str, most: usize) -> Self {
        Self { id, bounds: Most(most) }
    }
}

impl<T: Copy + Ord> Between<T> {
    pub fn contains(self, value: T) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub fn clamp(self, value: T) -> T {
        value.min(self.max).max(self.min)
    }
}

impl Longest {
    pub fn fits(self, text: &str) -> bool {
        text.len() <= self.0 || text.chars().count() <= self.0
    }
}

/// The start of a text, up to so many characters.
pub fn clipped(text: &str, longest: usize) -> String {
    text.chars().take(longest).collect()
}
