//! A mage on the roster, who carries the calendar and the leave that all their jobs share.

use std::cmp::Reverse;
use std::ops::Not;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::base::{Bounded, Check, Problems};
use crate::rhand::calendar::{Calendar, Clock};
use crate::rhand::enchantment::Enchantment;
use crate::rhand::enchantment::augmentation::{Augmentation, Compared};
use crate::rhand::enchantment::spell::{Spell, Subject};
use crate::rhand::enchantment::spellform::Spellform;
use crate::rhand::fault::Fault;
use crate::rhand::fields::{MF, MGSL, SPELL, SPELLS};
use crate::rhand::house::House;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mage {
    pub mgsl: i32,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub orca: bool,
    pub lp: Learning,
    pub calendar: Calendar,
    pub spells: Vec<Spell>,
}

/// Learning Points in each [`Subject`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Learning {
    pub earth: i32,
    pub air: i32,
    pub fire: i32,
    pub water: i32,
    pub mental: i32,
    pub body: i32,
    pub astral: i32,
}

impl Default for Mage {
    fn default() -> Self {
        let (lp, calendar, spells) = Default::default();
        Self { mgsl: 8, orca: false, lp, calendar, spells }
    }
}

impl Mage {
    pub(crate) fn clock(&self, house: &House) -> Clock {
        self.calendar.clock(self.orca, house)
    }

    pub fn spells_in(&self, subject: Subject) -> impl Iterator<Item = &Spell> {
        self.spells.iter().filter(move |spell| spell.subject == subject)
    }

    /// The place in their list of the spell that a spellform reads from it.
    pub fn place_of(&self, spellform: &Spellform) -> Option<usize> {
        let same = self.spells.iter().position(|spell| *spell == spellform.spell);
        let named = || self.spells.iter().position(|spell| spell.is_called(&spellform.spell.name));
        same.or_else(named).filter(|_| spellform.known)
    }

    /// The first of some subjects in which they have most LP.
    pub(crate) fn best_subject(&self, among: impl Fn(Subject) -> bool) -> Subject {
        let subjects = Subject::VARIANTS.iter().copied().filter(|&subject| among(subject));
        subjects.min_by_key(|&subject| Reverse(self.lp[subject])).unwrap_or(Subject::Earth)
    }

    /// Gives an enchantment whatever it takes from its mage.
    pub(crate) fn fill(&self, enchantment: &mut Enchantment) {
        match enchantment {
            Enchantment::Spellform(spellform) => self.fill_spellform(spellform),
            Enchantment::Augmentation(device) => self.fill_augmentation(device),
            Enchantment::Special(_) => {}
        }
    }

    pub(crate) fn fill_spellform(&self, spellform: &mut Spellform) {
        match self.place_of(spellform) {
            Some(place) => spellform.spell.clone_from(&self.spells[place]),
            None => spellform.known = false,
        }
        spellform.lp = self.lp[spellform.spell.subject];
    }

    pub(crate) fn fill_augmentation(&self, device: &mut Augmentation) {
        let compared = |spell: &Spell| Compared {
            name: spell.name.clone(),
            mf: Some(MF.bounds.clamp(spell.full_mf() as i32)),
        };
        device.lp = self.lp[device.subject];
        device.spells = self.spells_in(device.subject).map(compared).collect();
    }

    /// Adds a named spell to the list, unless it is there.
    pub(crate) fn learn(&mut self, spell: &Spell) {
        let known = self.spells.iter().any(|known| known.is_called(&spell.name));
        if !known && !spell.name.trim().is_empty() && self.spells.len() < SPELLS.bounds.0 {
            self.spells.push(spell.clone());
        }
    }

    pub(crate) fn set_clock(&mut self, clock: Clock) -> Result<(), Problems<Fault>> {
        self.calendar = clock.calendar().ok_or_else(|| Problems::of([], Fault::CalendarEnds))?;
        Ok(())
    }

    pub(super) fn pause(&mut self, months: i32, house: &House) -> Result<(), Problems<Fault>> {
        let mut clock = self.clock(house);
        clock.wait_until(clock.now() + months.into());
        self.set_clock(clock)
    }
}

impl Index<Subject> for Learning {
    type Output = i32;

    fn index(&self, subject: Subject) -> &i32 {
        match subject {
            Subject::Earth => &self.earth,
            Subject::Air => &self.air,
            Subject::Fire => &self.fire,
            Subject::Water => &self.water,
            Subject::Mental => &self.mental,
            Subject::Body => &self.body,
            Subject::Astral => &self.astral,
        }
    }
}

impl IndexMut<Subject> for Learning {
    fn index_mut(&mut self, subject: Subject) -> &mut i32 {
        match subject {
            Subject::Earth => &mut self.earth,
            Subject::Air => &mut self.air,
            Subject::Fire => &mut self.fire,
            Subject::Water => &mut self.water,
            Subject::Mental => &mut self.mental,
            Subject::Body => &mut self.body,
            Subject::Astral => &mut self.astral,
        }
    }
}

impl Bounded for Mage {
    fn check(&self, check: &mut Check) {
        check.whole(MGSL, self.mgsl);
        for &subject in Subject::VARIANTS {
            check.whole(subject.lp_field(), self.lp[subject]);
        }
        self.calendar.check(check);
        check.rows(SPELLS, &self.spells, |check, spell| {
            check.required(SPELL, &spell.name);
            spell.check(check);
        });
    }
}
