//! The settings that a campaign can change.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::fields;
use crate::base::{Bounded, Check, Money};

/// The default is each source as we read it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct House {
    pub rapid: RapidRules,
    pub focus: FocusRules,
}

/// The options of rapid enchantment, each off until a campaign turns it on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RapidRules {
    #[serde(default, skip_serializing_if = "Not::not")]
    pub half_rate: bool,
    /// Assistants hurry no more than the master.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub capped_hurry: bool,
    pub low_skill: LowSkill,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub apprentices: bool,
    /// Teaching costs the master 1 skill.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub teaching_costs: bool,
    pub study: Study,
    /// The hours added under [`Study::Longer`], where they are not 50.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra_hours: Option<i32>,
    pub critical: Critical,
    pub botch: Botch,
    pub edition: Edition,
    /// Read only under [`Edition::Own`].
    pub own_prices: Prices,
}

/// Whether hurry may be negative, to trade speed for skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum LowSkill {
    #[default]
    Off,
    Free,
    /// Assistants must match the item's Power.
    Matched,
    /// Not for a master with assistants.
    NotLeader,
}

/// What a critical success adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Critical {
    #[default]
    Nothing,
    DoubleWork,
    Power,
}

/// What becomes of a fatally flawed item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Botch {
    #[default]
    Cursed,
    Destroyed,
}

/// How study slows as skill rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Study {
    #[default]
    Full,
    /// A fifth less for each level above 15.
    Fading,
    /// A point takes longer above skill 12.
    Longer,
}

/// Whose prices Quick and Dirty and Slow and Sure follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Edition {
    #[default]
    Third,
    Fourth,
    Own,
}

/// What the parent game's two methods cost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    /// Quick and Dirty, for each point of energy.
    pub quick: Money,
    /// The most energy that Quick and Dirty takes.
    pub quick_limit: i32,
    /// Slow and Sure, for each point of energy.
    pub slow: Money,
}

/// The prices of focus enchantment. Each is for one point of energy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FocusRules {
    pub labour: Money,
    /// What a precious material must be worth.
    pub material: Money,
    /// Foci cannot be bought at all.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub priceless: bool,
    /// Beast parts have no price unless this is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beast: Option<Money>,
    /// Energy a day, for plans that do not ask.
    pub pace: i32,
}

impl Default for Prices {
    fn default() -> Self {
        Self { quick: Money::dollars(1), quick_limit: 100, slow: Money::dollars(25) }
    }
}

impl Prices {
    /// The book price of an enchantment's whole energy, with nothing for failure.
    pub fn book(self, energy: i32) -> Money {
        let rate = if energy <= self.quick_limit { self.quick } else { self.slow };
        Money(rate.0.saturating_mul(energy.into()))
    }

    /// The same for a stone, which is grown in small castings.
    pub fn book_of_castings(self, energy: i32) -> Money {
        Money(self.quick.0.saturating_mul(energy.into()))
    }
}

impl Default for FocusRules {
    fn default() -> Self {
        let (labour, material) = (Money::dollars(2), Money::dollars(8));
        Self { labour, material, priceless: false, beast: None, pace: 40 }
    }
}

impl RapidRules {
    /// Study hours in one work day.
    const DAILY_STUDY: i64 = 4;

    pub fn prices(&self) -> Prices {
        match self.edition {
            Edition::Third => Prices::default(),
            Edition::Fourth => {
                Prices { quick_limit: 60, slow: Money::dollars(33), ..Prices::default() }
            }
            Edition::Own => self.own_prices,
        }
    }

    /// The whole hours that someone of this skill studies in so many work days.
    pub fn study_hours(&self, skill: i32, days: i64) -> i64 {
        let fifths = if self.study == Study::Fading { (20 - skill).clamp(0, 5) } else { 5 };
        days * Self::DAILY_STUDY * i64::from(fifths) / 5
    }

    /// The taught hours that earn one character point at this skill.
    pub fn hours_for_a_point(&self, skill: i32) -> i32 {
        let extra = if self.study == Study::Longer { self.extra_hours.unwrap_or(50) } else { 0 };
        200 + extra * (skill - 12).max(0)
    }
}

impl FocusRules {
    /// The energy that a material of this price holds, rounded down.
    ///
    /// ```
    /// use enchantry_rules::{base::Money, gurps::FocusRules};
    /// assert_eq!(FocusRules::default().capacity(Money::dollars(6_399)), 799);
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

impl Bounded for House {
    fn check(&self, check: &mut Check) {
        let Self { rapid, focus } = self;
        check.whole(fields::EXTRA_HOURS, rapid.extra_hours);
        check.money(fields::QUICK_PRICE, rapid.own_prices.quick);
        check.whole(fields::QUICK_LIMIT, rapid.own_prices.quick_limit);
        check.money(fields::SLOW_PRICE, rapid.own_prices.slow);
        check.money(fields::LABOUR_RATE, focus.labour);
        check.money(fields::MATERIAL_RATE, focus.material);
        check.money(fields::BEAST_RATE, focus.beast);
        check.whole(fields::USUAL_PACE, focus.pace);
    }
}
