//! The prices that a campaign sets.

use crate::kit::{Form, Inputs, Money};
use crate::record;

/// The settings that a campaign can change. Each price is for one point of energy.
#[derive(Clone, Debug, PartialEq)]
pub struct House {
    pub labour: Money,
    /// What a precious material must be worth.
    pub material: Money,
    /// Foci cannot be bought at all.
    pub priceless: bool,
    /// Beast parts have no price unless this is set.
    pub beast: Option<Money>,
    /// Energy a day, for plans that do not ask.
    pub pace: i32,
}

record!(House: labour, material, priceless, beast, pace);

impl Default for House {
    fn default() -> Self {
        let (labour, material) = (Money::dollars(2), Money::dollars(8));
        Self { labour, material, priceless: false, beast: None, pace: 40 }
    }
}

impl House {
    const DEAREST: Money = Money::dollars(10_000);

    /// The energy that a material of this price holds, rounded down.
    ///
    /// ```
    /// use enchantry_rules::{gurps::focus::House, kit::Money};
    /// assert_eq!(House::default().capacity(Money::dollars(6_399)), 799);
    /// ```
    pub fn capacity(&self, price: Money) -> i64 {
        price.0 / self.material.0.max(1)
    }

    pub fn labour_for(&self, energy: i64) -> Money {
        Money(self.labour.0.saturating_mul(energy))
    }

    /// The price of the smallest material that holds this energy. `None` if foci are priceless.
    pub fn material_for(&self, energy: i64) -> Option<Money> {
        (!self.priceless).then_some(Money(self.material.0.saturating_mul(energy)))
    }

    /// The price of a beast part that holds this energy, if the campaign trades in them.
    pub fn beast_part_for(&self, energy: i64) -> Option<Money> {
        self.beast.filter(|_| !self.priceless).map(|rate| Money(rate.0.saturating_mul(energy)))
    }
}

impl Inputs for House {
    fn inputs(&mut self, form: &mut Form) {
        form.hundredths("Focus labour rate", &mut self.labour.0, 0..=Self::DEAREST.0)
            .hint("Dollars for each point of energy.");
        form.hundredths("Focus material rate", &mut self.material.0, 1..=Self::DEAREST.0)
            .hint("Dollars of gold or gems that hold one point of energy.");
        form.tick("Foci are priceless", &mut self.priceless)
            .hint("They must be sought out, and cannot be bought.");
        if !self.priceless {
            form.optional_money("Beast part rate", &mut self.beast)
                .hint("Dollars for each point of capacity. Blank if nobody trades in them.");
            if self.beast > Some(Self::DEAREST) {
                form.refuse("Beast part rate", "Use a number from 0 to 10,000.");
            }
        }
        form.whole("Usual focus pace", &mut self.pace, 1..=1_000_000)
            .hint("Energy a day, when focus work is compared with other methods.");
    }
}
