//! What one line sells.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Money, Stock};
use crate::gurps::focus::Enchanting;
use crate::gurps::rapid::fields::WANTED;
use crate::gurps::rapid::{ItemPlan, Job, Object, Powerstone, Wanted};
use crate::gurps::{Asset, Per, catalogue};

/// The part of an item's plan that says what it is. Who makes it, and how, is up to the shop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ware {
    pub object: Object,
    pub wanted: Vec<Wanted>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub low_mana: bool,
}

impl Ware {
    /// A shop makes the whole item from nothing, and uses none of the party's stock.
    pub fn new(object: Object, mut wanted: Vec<Wanted>) -> Self {
        let name = object.item.map_or(object.name, |item| item.name);
        let object =
            Object { name, worth: None, appraised: false, energy: 0, item: None, ..object };
        for wanted in &mut wanted {
            (wanted.has, wanted.begun, wanted.piece, wanted.focus) = Default::default();
        }
        Self { object, wanted, low_mana: false }
    }

    /// From enchantments as people write them, with commas between: "Accuracy 2, Shatterproof".
    pub(super) fn listed(object: Object, names: &str, stock: Stock<Asset>) -> Option<Self> {
        let wanted: Option<_> = names.split(", ").map(|name| listed(name, stock)).collect();
        Some(Self::new(object, wanted?))
    }

    /// One enchantment of a given energy. It is the catalogue's if any level of that takes as much.
    fn single(object: Object, spell: &str, energy: i32, materials: Option<Money>) -> Self {
        let named = listed(spell, Stock::default());
        let mut levels = named
            .iter()
            .flat_map(|named| (1..=named.levels()).map(|level| Wanted { level, ..named.clone() }));
        let own = || Wanted {
            own: Some(Per::Level),
            energies: vec![Some(energy)],
            ..Wanted::new(if spell.is_empty() { "Enchantment" } else { spell }, 1)
        };
        let wanted = levels.find(|it| it.total(object.subject()) == Some(energy));
        Self::new(object, vec![Wanted { materials, ..wanted.unwrap_or_else(own) }])
    }

    /// Of all its enchantments.
    pub fn energy(&self) -> i32 {
        let totals = self.wanted.iter().filter_map(|wanted| wanted.total(self.object.subject()));
        totals.fold(0, i32::saturating_add)
    }

    pub fn plan(&self) -> ItemPlan {
        let Self { object, wanted, low_mana } = self.clone();
        ItemPlan { object, low_mana, ..ItemPlan::of(wanted) }
    }
}

/// A number after the name is the level, or the amount where energy goes by one.
pub(super) fn listed(name: &str, stock: Stock<Asset>) -> Option<Wanted> {
    let found = catalogue::find(name, stock)?;
    let mut wanted = Wanted::listed_as(&found.name, &found.listing);
    match found.level {
        Some(amount) if wanted.per().needs_amount() => {
            wanted.amount = Some(i64::from(amount) * 100)
        }
        level => wanted.level = level.unwrap_or(1),
    }
    Some(wanted)
}

impl From<&ItemPlan> for Ware {
    fn from(plan: &ItemPlan) -> Self {
        Self { low_mana: plan.low_mana, ..Self::new(plan.object.clone(), plan.wanted.clone()) }
    }
}

impl From<&Job> for Ware {
    fn from(job: &Job) -> Self {
        Self::single(job.object.clone(), &job.spell, job.energy, Some(job.materials))
    }
}

impl From<&Enchanting> for Ware {
    fn from(work: &Enchanting) -> Self {
        let object = Object { price: work.price, item: work.item.clone(), ..Object::default() };
        Self::single(object, &work.spell, work.energy, None)
    }
}

impl From<&Powerstone> for Ware {
    fn from(stone: &Powerstone) -> Self {
        let amount = Some(i64::from(stone.capacity) * 100);
        let wanted = Wanted { amount, materials: stone.stone, ..Wanted::new("Powerstone", 1) };
        Self::new(Object::named("stone", 0), vec![wanted])
    }
}

impl Bounded for Ware {
    fn check(&self, check: &mut Check) {
        self.object.check(check);
        check.list(WANTED, &self.wanted);
        let is_whole = |it: &Wanted| it.has == 0 && it.piece.is_none() && it.focus.is_none();
        check.that(WANTED, self.object.item.is_none() && self.wanted.iter().all(is_whole));
    }
}
