//! Who works for a shop, and what it charges.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fields::{LINES_TO_STOCK, MARKUP};
use crate::base::{Bounded, Check, Id, Money, Picks, Stock, div_up};
use crate::gurps::Asset;
use crate::gurps::rapid::{Mage, Methods, Workshop};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub size: Size,
    pub workshop: Workshop,
    /// In percent of the guaranteed price.
    pub markup: i32,
    pub rounding: Rounding,
    /// Whether work with a known quirk is sold cheaply. Otherwise it is thrown out.
    pub sells_flawed: bool,
    /// How many lines it has once it is stocked.
    pub lines_to_stock: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Size {
    HedgeWizard,
    #[default]
    TownEnchanter,
    MastersWorkshop,
    CityGuild,
}

/// What prices are rounded up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Rounding {
    Cent,
    Dollar,
    Five,
    Ten,
    Fifty,
    Hundred,
}

impl Size {
    fn workshop(self) -> Workshop {
        let small = Methods { quick: true, ..Methods::ALONE };
        let (skill, allowed) = match self {
            Self::HedgeWizard => (15, small),
            Self::TownEnchanter => (16, Methods { slow: true, ..small }),
            Self::MastersWorkshop => (18, Methods { circle: false, ..Methods::ALL }),
            Self::CityGuild => (20, Methods::ALL),
        };
        Workshop { mage: Mage::of_skill(skill), allowed, ..Workshop::default() }
    }

    /// The energy of the items that such a shop deals in.
    pub fn energies(self) -> RangeInclusive<i32> {
        match self {
            Self::HedgeWizard => 1..=300,
            Self::TownEnchanter => 20..=1_000,
            Self::MastersWorkshop => 50..=2_500,
            Self::CityGuild => 100..=8_000,
        }
    }
}

impl Rounding {
    pub fn step(self) -> Money {
        Money(match self {
            Self::Cent => 1,
            Self::Dollar => 100,
            Self::Five => 500,
            Self::Ten => 1_000,
            Self::Fifty => 5_000,
            Self::Hundred => 10_000,
        })
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self::of(Size::default())
    }
}

impl Terms {
    pub fn of(size: Size) -> Self {
        Self {
            size,
            workshop: size.workshop(),
            markup: 20,
            rounding: Rounding::Five,
            sells_flawed: true,
            lines_to_stock: 20,
        }
    }

    /// Takes a size, with its enchanters and methods. People from the roster stay.
    pub fn resize(&mut self, size: Size) {
        let Workshop { mage, allowed, .. } = size.workshop();
        (self.size, self.workshop.allowed) = (size, allowed);
        if self.workshop.mage.enchanter.is_none() {
            self.workshop.mage = mage;
        }
    }

    /// What it asks for work of some cost, which its known quirks leave a share of.
    pub(super) fn ask(&self, cost: Money, share: f64) -> Money {
        let marked_up = cost.as_dollars() * f64::from(100 + self.markup) / 100.0;
        let step = self.rounding.step().0;
        Money(div_up(Money::nearest(marked_up * share).0, step) * step).min(Money::MAX)
    }

    /// Reads its people as the roster has them now, and gives their ids.
    pub fn read(&mut self, stock: Stock<Asset>) -> Vec<Id> {
        let mut picks = Picks::reading(stock);
        self.workshop.read(&[], &mut picks);
        picks.ids
    }

    /// Hires someone of the same skill and wage in a person's place.
    pub fn drop_pick(&mut self, person: Id) {
        self.workshop.read(&[], &mut Picks::dropping(&|id| id == person));
    }
}

impl Bounded for Terms {
    fn check(&self, check: &mut Check) {
        self.workshop.check(check);
        check.whole(MARKUP, self.markup);
        check.whole(LINES_TO_STOCK, self.lines_to_stock);
    }
}
