//! A finished thing of any game, as its owner is handed it.

use serde::{Deserialize, Serialize};

use super::detail::Detail;
use super::report::{Report, Stated};
use super::tone::Tone;
use super::units::{cents, rounded};
use crate::base::{Bounded, Check, Money, Provenance};
use crate::gurps::ObjectKind;

/// The players' side of a card. It travels in links, and has no field for a secret.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ItemCard {
    pub name: String,
    pub emblem: Emblem,
    /// What it is: "Weapon, 3 lb".
    pub object: String,
    pub enchantments: Vec<Inscription>,
    /// Its known quirks and the like.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<Detail>,
    #[serde(skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<Price>,
}

/// One enchantment on a card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Inscription {
    /// With its level: "Accuracy +2".
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub power: Option<i32>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub page: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Price {
    Dollars(Money),
    Gold(Money),
}

/// The picture at the head of a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Emblem {
    #[default]
    Star,
    Sword,
    Bow,
    Arrow,
    Armour,
    Shield,
    Wand,
    Ring,
    Cloak,
    Bag,
    Potion,
    Gem,
}

impl Emblem {
    /// For games whose objects are only named.
    pub(crate) fn named(name: &str) -> Self {
        ObjectKind::named(name).into()
    }
}

impl From<ObjectKind> for Emblem {
    fn from(kind: ObjectKind) -> Self {
        match kind {
            ObjectKind::Other => Self::Star,
            ObjectKind::Weapon => Self::Sword,
            ObjectKind::MissileWeapon => Self::Bow,
            ObjectKind::Missile => Self::Arrow,
            ObjectKind::Armour => Self::Armour,
            ObjectKind::Shield => Self::Shield,
            ObjectKind::Staff => Self::Wand,
            ObjectKind::Jewellery => Self::Ring,
            ObjectKind::Clothing => Self::Cloak,
            ObjectKind::Container => Self::Bag,
        }
    }
}

impl std::fmt::Display for Price {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match *self {
            Self::Dollars(money) => out.write_str(&rounded(money)),
            Self::Gold(money) => write!(out, "{} gold", cents(money.0)),
        }
    }
}

impl Inscription {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    /// "Accuracy +1: Power 15, 250 energy, M65".
    pub fn line(&self) -> String {
        let power = self.power.map(|power| format!("Power {power}")).unwrap_or_default();
        let mut parts = vec![&*power, &self.text, &self.page];
        parts.retain(|part| !part.is_empty());
        Detail::new(&self.name, parts.join(", ")).line()
    }
}

impl ItemCard {
    /// More than the fullest item has.
    const MOST_LINES: usize = 2000;

    pub(crate) fn new(name: &str, emblem: Emblem, object: String, provenance: &Provenance) -> Self {
        Self {
            name: name.into(),
            emblem,
            object,
            provenance: provenance.clone(),
            ..Self::default()
        }
    }

    /// Adds something that is plain to see, and bad.
    pub(crate) fn warn(&mut self, name: &str, text: &str) {
        self.traits.push(Detail { tone: Tone::Bad, ..Detail::new(name, text) });
    }

    /// Whichever of its maker, date and owner are known.
    pub fn history(&self) -> Vec<Stated> {
        let Provenance { maker, date, owner, .. } = &self.provenance;
        let known = [("Maker", maker), ("Finished", date), ("Owner", owner)];
        let known = known.into_iter().filter(|(_, value)| !value.is_empty());
        known.map(|(label, value)| Stated { label: label.into(), value: value.into() }).collect()
    }

    /// Its description, enchantments and traits, a line each.
    pub fn lines(&self) -> Vec<String> {
        let description = Some(self.provenance.description.clone()).filter(|it| !it.is_empty());
        let enchantments = self.enchantments.iter().map(Inscription::line);
        description
            .into_iter()
            .chain(enchantments)
            .chain(self.traits.iter().map(Detail::line))
            .collect()
    }

    /// All of it as text.
    pub fn report(&self) -> Report {
        let mut lines = vec![self.object.clone()];
        lines.extend(self.lines());
        lines.extend(self.history().iter().map(|it| format!("{}: {}", it.label, it.value)));
        lines.extend(self.worth.map(|worth| format!("Worth: {worth}")));
        Report { lines, ..Report::new(&self.name) }
    }
}

impl Bounded for ItemCard {
    fn check(&self, check: &mut Check) {
        self.provenance.check(check);
        check.that("lines", self.enchantments.len() + self.traits.len() <= Self::MOST_LINES);
    }
}
