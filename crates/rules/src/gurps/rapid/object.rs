//! What is enchanted, and what goes into it.

use serde::{Deserialize, Serialize};

use super::fault::Fault;
use super::fields::{ITEM, MATERIAL, OBJECT_NAME, OBJECT_PRICE, OLD_ENERGY, OLD_WORTH};
use crate::base::{Bounded, Check, Money, Pick, Picks, Problems, Stock, is_zero};
use crate::gurps::{Asset, House, Item, Material, ObjectKind, Pounds, Refusal, Subject, Worth};

/// The thing to enchant, plain or already enchanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Object {
    /// "Sword". May be blank.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub price: Money,
    #[serde(default, skip_serializing_if = "ObjectKind::is_other")]
    pub kind: ObjectKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<Pounds>,
    /// Of a suit of armour, in hundredths of a percent. `None` is all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suit_share: Option<i64>,
    /// What the enchantments that it has already are worth, since a failure loses them too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worth: Option<Money>,
    /// Whether an item in stock gives that too, from its [`Worth`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub appraised: bool,
    /// Of those enchantments.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub energy: i32,
    /// An item in stock, which gives all but the name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<Pick>,
}

impl Object {
    pub fn priced(dollars: i64) -> Self {
        Self { price: Money::dollars(dollars), ..Self::default() }
    }

    pub fn named(name: &str, dollars: i64) -> Self {
        Self { name: name.into(), ..Self::priced(dollars) }
    }

    /// Takes an item in stock, with its worth as what is at risk, or goes back to a typed object.
    pub fn choose(&mut self, item: Option<Pick>) {
        self.worth.take_if(|_| self.appraised || item.is_some());
        (self.appraised, self.item) = (item.is_some(), item);
    }

    pub fn subject(&self) -> Subject {
        Subject { kind: self.kind, weight: self.weight, suit_share: self.suit_share }
    }

    pub fn set_subject(&mut self, Subject { kind, weight, suit_share }: Subject) {
        (self.kind, self.weight, self.suit_share) = (kind, weight, suit_share);
    }

    /// What a failure loses, before any work is done.
    pub fn at_risk(&self) -> Money {
        self.price + self.worth.unwrap_or_default()
    }

    /// What must be paid for it. An item in stock is not bought again.
    pub(super) fn outlay(&self) -> Money {
        if self.item.is_some() { Money::ZERO } else { self.price }
    }

    /// Gives the item that was picked, if there is one.
    pub(super) fn read<'a>(
        &mut self,
        house: &House,
        picks: &mut Picks<'a, Asset>,
    ) -> Option<&'a Item> {
        let (_, item) = picks.get::<Item>(ITEM, &mut self.item)?;
        self.price = item.price;
        self.set_subject(item.subject());
        self.energy = item.energy().min(OLD_ENERGY.bounds.max.into()) as i32;
        if self.appraised {
            self.appraise(Worth::of(item, house.rapid.prices(), picks.stock()).total());
        }
        Some(item)
    }

    /// Known flaws can bring an item under its bare price.
    fn appraise(&mut self, worth: Money) {
        self.price = self.price.min(worth);
        let above = OLD_WORTH.bounds.clamp(worth.0 - self.price.0);
        self.worth = (above > 0).then_some(Money(above));
    }

    /// Refuses an item in stock that players know to be a wreck.
    pub(super) fn check_item(&self, stock: Stock<Asset>) -> Result<(), Problems<Fault>> {
        match stock.get::<Item>(Pick::id(&self.item)) {
            Some(item) if item.is_lost() => {
                Err(Problems::of([ITEM.into()], Fault::Item(Refusal::Lost)))
            }
            _ => Ok(()),
        }
    }
}

impl Bounded for Object {
    fn check(&self, check: &mut Check) {
        check.text(OBJECT_NAME, &self.name);
        check.money(OBJECT_PRICE, self.price);
        self.subject().check(check);
        check.money(OLD_WORTH, self.worth);
        check.whole(OLD_ENERGY, self.energy);
    }
}

/// The price of a piece of material that was picked from stock.
pub(super) fn read_material(piece: &mut Option<Pick>, picks: &mut Picks<Asset>) -> Option<Money> {
    picks.get::<Material>(MATERIAL, piece).map(|(_, material)| material.price)
}
