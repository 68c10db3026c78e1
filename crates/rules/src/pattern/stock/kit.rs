//! A crafting kit, which wears out with use and breaks on a natural 1.

use super::{Craft, Crafter};
use crate::House;
use crate::kit::units::count;
use crate::kit::{Card, Form, Held, Holding, Id, Inputs, Money};
use crate::pattern::attempt::SIDES;
use crate::pattern::points::price_field;
use crate::record;

#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    /// What an advanced kit takes off the BCR. 0 for a basic kit.
    pub lowers: i32,
    /// The rolls in a new kit, if they are limited.
    pub uses: Option<i32>,
    pub price: Money,
    /// This and the rest describe a kit in stock. A plan leaves them alone.
    pub craft: Craft,
    pub used: i32,
    pub owner: Option<Id>,
}

record!(Kit: lowers, uses, price, craft, used, owner);

impl Default for Kit {
    fn default() -> Self {
        let price = Money::dollars(20);
        Self { lowers: 0, uses: None, price, craft: Craft::default(), used: 0, owner: None }
    }
}

impl Kit {
    pub(in crate::pattern) const MOST_USES: i32 = 10_000;

    pub(in crate::pattern) fn as_new(&self) -> Self {
        Self { lowers: self.lowers, uses: self.uses, price: self.price, ..Self::default() }
    }

    pub(in crate::pattern) fn worn_out(&self, used: i32) -> bool {
        self.uses.is_some_and(|uses| used >= uses)
    }

    pub(in crate::pattern) fn suits(&self, craft: Craft, crafter: Option<Id>) -> bool {
        let theirs = self.owner.is_none() || crafter.is_none() || self.owner == crafter;
        self.craft == craft && theirs && !self.worn_out(self.used)
    }

    /// Gold a roll in the long run: the price over the mean rolls until a 1 or the last use.
    pub fn wear(&self) -> f64 {
        let sides = f64::from(SIDES);
        let outlasts = self.uses.map_or(0.0, |uses| (1.0 - 1.0 / sides).powi(uses));
        self.price.as_dollars() / (sides * (1.0 - outlasts))
    }

    /// The fields that a plan needs too.
    pub(in crate::pattern) fn terms(&mut self, form: &mut Form) {
        form.whole("Kit lowers BCR by", &mut self.lowers, 0..=100).hint("0 for a basic kit.");
        form.optional("Kit uses", &mut self.uses, 1..=Self::MOST_USES)
            .hint("Rolls in a new kit. Blank for no limit.");
        price_field(form, "Kit price", &mut self.price);
    }
}

impl Inputs for Kit {
    fn inputs(&mut self, form: &mut Form) {
        form.choice("Craft", &mut self.craft);
        form.pick("Owner", &mut self.owner, &Holding::is::<Crafter>);
        self.terms(form);
        form.whole("Uses spent", &mut self.used, 0..=Self::MOST_USES);
    }
}

impl Held for Kit {
    fn card(&self, _: &Holding, _: &House) -> Card {
        let mut summary = match self.lowers {
            0 => format!("Basic {} kit", self.craft),
            lowers => format!("Advanced {} kit, BCR −{lowers}", self.craft),
        };
        if let Some(uses) = self.uses {
            summary += &format!(", {} left", count((uses - self.used).max(0), "use"));
        }
        Card { facts: vec![summary], ..Card::default() }
    }
}
