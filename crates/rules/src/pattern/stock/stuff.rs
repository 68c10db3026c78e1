//! Raw materials and gems, in their four sizes.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::enchantment::{Enchantment, Stat};
use crate::base::{Between, Bounded, Check, Decimal, Field, Money, is_zero};
use crate::pattern::fields::{BONUS_LIMIT, BRM, ENCHANTMENTS, NATURAL_BONUS, PRICE, SIZE};
use crate::pattern::points::Points;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Nature {
    #[default]
    Material,
    Wood,
    Gem,
    Powder,
}

/// Each size is two of the one before.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Enum,
    VariantArray,
    Serialize,
    Deserialize,
)]
pub enum Size {
    Tiny,
    Small,
    #[default]
    Average,
    Large,
}

impl Nature {
    /// What a piece with no name of its own is called.
    pub fn name(self) -> &'static str {
        match self {
            Self::Material => "Material",
            Self::Wood => "Wood",
            Self::Gem => "Gem",
            Self::Powder => "Gem powder",
        }
    }

    /// The game's names for its sizes, smallest first.
    pub fn size_names(self) -> &'static [&'static str] {
        match self {
            Self::Material | Self::Wood => &["Tiny", "Small", "Average", "Large"],
            Self::Gem => &["Shard", "Rough", "Smooth", "Pristine"],
            Self::Powder => &["Scruple", "Dram", "Ounce"],
        }
    }

    /// The nearest size that it comes in.
    pub fn nearest_size(self, size: Size) -> Size {
        size.min(Size::VARIANTS[self.size_names().len() - 1])
    }

    pub fn size_name(self, size: Size) -> &'static str {
        self.size_names()[self.nearest_size(size) as usize]
    }
}

impl Size {
    pub fn smaller(self) -> Option<Self> {
        Some(Self::VARIANTS[(self as usize).checked_sub(1)?])
    }

    pub fn larger(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }

    /// How many Tiny pieces make one of this size.
    pub fn in_tiny(self) -> i32 {
        1 << self as u32
    }

    /// A field's bounds for a gem of this size, so that refining never takes it past them.
    pub fn bound(self, field: Decimal) -> Decimal {
        let share = i64::from(Self::Large.in_tiny() / self.in_tiny());
        let Between { min, max } = field.bounds;
        Field::hundredths(field.id, min / share, max / share)
    }
}

/// What one piece of a material or gem is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stuff {
    pub nature: Nature,
    pub size: Size,
    pub brm: Points,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub price: Money,
    /// A gem's natural bonus, which goes with its size.
    pub natural: Points,
    /// What the natural bonus adds to.
    pub stat: Stat,
    /// Its other bonuses, which do not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<Enchantment>,
    /// The most pluses that it holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<i32>,
}

impl Stuff {
    /// Powder counts.
    pub fn is_gem(&self) -> bool {
        matches!(self.nature, Nature::Gem | Nature::Powder)
    }

    /// The same stuff at another size, whose price is not known.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let mut resized = Self { size, ..self.clone() };
        if size != self.size {
            resized.price = Money::ZERO;
        }
        if self.is_gem() {
            for points in [&mut resized.brm, &mut resized.natural] {
                *points = Points((*points * size.in_tiny()).0 / i64::from(self.size.in_tiny()));
            }
        }
        resized
    }

    /// The natural bonus, if there is one, and then the rest.
    pub fn enchantments(&self) -> Vec<Enchantment> {
        let natural = Enchantment { bonus: self.natural, ..Enchantment::new(self.stat, 0) };
        let natural = (self.is_gem() && self.natural > Points::ZERO).then_some(natural);
        natural.into_iter().chain(self.added.iter().cloned()).collect()
    }

    /// The bounds of its BRM or natural bonus.
    pub fn bound(&self, field: Decimal) -> Decimal {
        if self.is_gem() { self.size.bound(field) } else { field }
    }
}

impl Bounded for Stuff {
    fn check(&self, check: &mut Check) {
        check.that(SIZE, self.nature.nearest_size(self.size) == self.size);
        check.hundredths(self.bound(BRM), self.brm.hundredths());
        check.hundredths(self.bound(NATURAL_BONUS), self.natural.hundredths());
        check.money(PRICE, self.price);
        check.list(ENCHANTMENTS, &self.added);
        check.whole(BONUS_LIMIT, self.limit);
    }
}

/// Metal, cloth, wood or the like in stock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Material(pub Stuff);

/// A gem or its powder in stock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gem(pub Stuff);

impl Material {
    pub const NATURES: &[Nature] = &[Nature::Material, Nature::Wood];
}

impl Gem {
    pub const NATURES: &[Nature] = &[Nature::Gem, Nature::Powder];
}

impl Default for Gem {
    fn default() -> Self {
        Self(Stuff { nature: Nature::Gem, size: Size::Tiny, ..Stuff::default() })
    }
}
