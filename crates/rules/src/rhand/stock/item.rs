//! A finished item: its daily uses, a Sentry's names, a shield's level, a device's maker.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Pick, Problems, Provenance, is_zero};
use crate::rhand::ability::Ability;
use crate::rhand::enchantment::Enchantment;
use crate::rhand::enchantment::spell::Subject;
use crate::rhand::fault::Fault;
use crate::rhand::fields::{BEING, BEINGS, MAKER_NAME, SHIELD_LEVEL, USES_SPENT};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub enchantment: Enchantment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maker: Option<Pick>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub maker_name: String,
    /// The maker's MGSL when it was finished, which a shield keeps.
    pub level: i32,
    /// Uses spent today.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub used: i32,
    /// The beings that a Sentry knows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<String>,
    /// Whether a newer device has taken this one's place.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub retired: bool,
    #[serde(default, skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
}

impl Item {
    /// `None` unless it is a spellform with daily uses.
    pub fn uses_left(&self) -> Option<i32> {
        let Enchantment::Spellform(spellform) = &self.enchantment else { return None };
        Some(spellform.daily_uses()?.saturating_sub(self.used).max(0))
    }

    /// The subject in which it is a working device.
    pub fn augments(&self) -> Option<Subject> {
        self.enchantment.augments().filter(|_| !self.retired)
    }

    pub fn is_retired(&self) -> bool {
        self.retired && self.enchantment.augments().is_some()
    }

    pub fn is_sentry(&self) -> bool {
        self.enchantment.ability().is_some_and(Ability::is_sentry)
    }

    pub fn is_shield(&self) -> bool {
        self.enchantment.ability().is_some_and(Ability::is_shielding)
    }

    pub fn is_memory_full(&self) -> bool {
        self.names.len() >= BEINGS.bounds.0
    }

    pub(super) fn remember(&mut self, name: String) -> Result<(), Problems<Fault>> {
        if self.names.iter().any(|known| known.to_lowercase() == name.to_lowercase()) {
            return Err(Problems::of([BEING.into()], Fault::AlreadyKnown(name)));
        }
        self.names.push(name);
        Ok(())
    }
}

impl Bounded for Item {
    fn check(&self, check: &mut Check) {
        self.enchantment.check(check);
        self.provenance.check(check);
        check.text(MAKER_NAME, &self.maker_name);
        check.whole(SHIELD_LEVEL, self.level);
        check.whole(USES_SPENT, self.used);
        // Only a Sentry's form shows the names, and so can have a blank one filled in.
        let name = if self.is_sentry() { Check::required } else { Check::text };
        check.rows(BEINGS, &self.names, |check, being| name(check, BEING, being));
    }
}
