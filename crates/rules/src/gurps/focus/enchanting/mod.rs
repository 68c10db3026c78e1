//! Enchanting an object through a focus.

mod form;
mod quote;
mod rules;
mod work;

use super::{Chosen, House, affinity};
use crate::gurps::rapid::Outcome;
use crate::kit::units::div_up;
use crate::kit::{Example, Id, Money, Problems, Procedure, Quote, Work, choice};
use crate::record;

/// One enchantment, cast by one enchanter through one focus.
#[derive(Clone, Debug, PartialEq)]
pub struct Enchanting {
    pub spell: String,
    pub energy: i32,
    /// Energy a day.
    pub pace: i32,
    pub source: Source,
    /// The focus, when it is owned.
    pub owned: Chosen,
    /// The spell's affinities: tags with commas between.
    pub theme: String,
    pub unsuitable: bool,
    /// Whether the spell is related to the focus's advantage.
    pub related: bool,
    /// Of the object.
    pub price: Money,
    /// An item in stock to add the enchantment to.
    pub item: Option<Id>,
    pub enchanter: Option<Id>,
    pub skill: i32,
    pub waived: bool,
}

record!(Enchanting: spell, energy, pace, source, owned, theme, unsuitable, related, price, item, enchanter, skill, waived);

choice! {
    /// Where the focus comes from.
    pub enum Source {
        Material = "Bought material",
        Owned = "Owned focus",
        Part = "Bought beast part",
    }
}

/// What one attempt takes, and how it may end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub labour: Money,
    /// `None` if the focus is owned, or not for sale.
    pub focus: Option<Money>,
    /// Labour, a bought focus and the object.
    pub attempt: Money,
    pub days: i64,
    /// Out of 216: success, a perverted spell, and destruction.
    pub ways: [i32; 3],
}

impl Default for Enchanting {
    fn default() -> Self {
        let mut owned = Chosen::default();
        owned.focus.capacity = 100;
        Self {
            spell: String::new(),
            energy: 100,
            pace: 40,
            source: Source::Material,
            owned,
            theme: String::new(),
            unsuitable: false,
            related: false,
            price: Money(0),
            item: None,
            enchanter: None,
            skill: Self::LEAST_SKILL,
            waived: false,
        }
    }
}

impl Enchanting {
    pub const MOST_ENERGY: i32 = 10_000_000;
    const LEAST_SKILL: i32 = 15;

    /// An enchantment that takes all of an owned focus.
    pub fn filling(owned: Chosen) -> Self {
        let mut plan = Self { related: owned.focus.bonus > 0, ..Self::default() };
        plan.energy = owned.focus.holds(true).clamp(1, Self::MOST_ENERGY.into()) as i32;
        plan.source = Source::Owned;
        plan.owned = owned;
        plan
    }

    /// The cost, time and odds, whether or not the plan keeps the rules.
    ///
    /// ```
    /// use enchantry_rules::gurps::focus::{Enchanting, House};
    /// use enchantry_rules::kit::Money;
    ///
    /// let wand = Enchanting { energy: 800, ..Enchanting::default() }.estimate(&House::default());
    /// assert_eq!((wand.attempt, wand.days), (Money::dollars(8000), 20));
    /// assert_eq!(wand.ways, [206, 6, 4]);
    /// ```
    pub fn estimate(&self, house: &House) -> Estimate {
        let energy = self.energy.into();
        let labour = house.labour_for(energy);
        let focus = match self.source {
            Source::Material => house.material_for(energy),
            Source::Part => house.beast_part_for(energy),
            Source::Owned => None,
        };
        let [.., perverted, botch, disaster] = Outcome::ways(self.skill);
        let ways = [216 - perverted - botch - disaster, perverted, botch + disaster];
        let attempt = labour + focus.unwrap_or_default() + self.price;
        Estimate { labour, focus, attempt, days: self.days_for(energy), ways }
    }

    fn days_for(&self, energy: i64) -> i64 {
        div_up(energy, self.pace.max(1).into())
    }

    /// The focus, if it is owned. A bought one is chosen to suit and to fit.
    fn owned(&self) -> Option<&Chosen> {
        (self.source == Source::Owned).then_some(&self.owned)
    }

    /// What a focus's tags are matched against.
    fn tags(&self) -> String {
        format!("{},{}", self.theme, self.spell)
    }
}

impl Procedure for Enchanting {
    fn quote(&self, house: &crate::House) -> Result<Quote, Problems> {
        let waived = self.check(&house.focus)?;
        Ok(self.write_quote(&house.focus, &waived))
    }

    fn examples(&self) -> Vec<Example> {
        let example = |title, spell: &str, energy, focus| {
            let mut plan = Chosen::ready_made(focus).map_or_else(Self::default, Self::filling);
            plan.spell = spell.into();
            plan.energy = energy;
            plan.theme = affinity::of_spell(spell).into();
            Example::new(title, plan)
        };
        vec![
            example("Slow Fall in a feather", "Slow Fall", 1000, "Gryphon crest feather"),
            example("Wand of Fireball", "Fireball", 800, ""),
            example("Slow Fall from a cloaker", "Slow Fall", 1000, "Cloaker flying organ"),
        ]
    }

    fn work(&self) -> Option<&dyn Work> {
        Some(self)
    }
}
