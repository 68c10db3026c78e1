//! An object, and the enchantments that either system has finished on it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::mark::{Mark, MarkKind, Target};
use crate::base::{Bounded, Check, Money, Provenance};
use crate::gurps::fields;
use crate::gurps::outcome::NEEDED_SKILL;
use crate::gurps::spell::same_spell;
use crate::gurps::subject::{ObjectKind, Pounds, Subject};

/// An item holds only what is done. Work in progress lives in its project's log, so work that is
/// stopped leaves nothing here but the marks that were rolled.
///
/// Its marks are the GM's secret until they are revealed. Everything else is public.
///
/// ```
/// use enchantry_rules::base::Money;
/// use enchantry_rules::gurps::{Enchantment, Item, Mark, MarkKind};
///
/// let mut sword = Item::plain(Money::dollars(500));
/// sword.add_mark(Mark::new(MarkKind::Quirk));
/// sword.enchant(Enchantment::new("Accuracy +1", 250, 15)).unwrap();
/// assert_eq!((sword.energy(), sword.count(MarkKind::Quirk)), (250, 1));
/// assert!(sword.enchant(Enchantment::new("accuracy", 250, 15)).is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub state: State,
    /// Of the object alone.
    pub price: Money,
    #[serde(default, skip_serializing_if = "ObjectKind::is_other")]
    pub kind: ObjectKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<Pounds>,
    /// Of a suit of armour, in hundredths of a percent. `None` is all of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suit_share: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub enchantments: Vec<Enchantment>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    #[serde(default, skip_serializing_if = "Provenance::is_blank")]
    pub provenance: Provenance,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sheet_row: Option<SheetRow>,
}

/// The row of a character sheet that an item came from, kept so that it can go back whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetRow {
    pub id: String,
    pub json: String,
}

/// What everyone can see of an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum State {
    #[default]
    Whole,
    /// By a secret roll that has been revealed.
    Destroyed,
    /// By a disaster, or by prising out a focus.
    Ruined,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enchantment {
    pub name: String,
    /// `None` leaves the level to the name, or to the catalogue and the energy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    pub energy: i32,
    pub power: i32,
    /// The name of the focus that is bound to it, if there is one.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub focus: String,
}

/// Why an item cannot take an enchantment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Lost,
    Full,
    /// The spell as the item has it.
    AlreadyHas {
        name: String,
        energy: i32,
    },
}

impl Default for Enchantment {
    fn default() -> Self {
        Self::new("", 0, NEEDED_SKILL)
    }
}

impl Enchantment {
    /// Stands for the name of a focus that was bought for the job.
    pub const BOUGHT_FOCUS: &str = "a bought focus";

    pub fn new(name: &str, energy: i32, power: i32) -> Self {
        let (energy, power) =
            (fields::HELD_ENERGY.bounds.clamp(energy), fields::POWER.bounds.clamp(power));
        Self { name: name.into(), level: None, energy, power, focus: String::new() }
    }

    fn refusal(&self) -> Refusal {
        Refusal::AlreadyHas { name: self.name.clone(), energy: self.energy }
    }
}

impl Item {
    /// Past this many marks, a new one joins its like.
    pub(super) const MARKS_APART: usize = 40;

    /// An object with no enchantment.
    pub fn plain(price: Money) -> Self {
        Self { price, ..Self::default() }
    }

    pub fn subject(&self) -> Subject {
        Subject { kind: self.kind, weight: self.weight, suit_share: self.suit_share }
    }

    pub fn set_subject(&mut self, Subject { kind, weight, suit_share }: Subject) {
        (self.kind, self.weight, self.suit_share) = (kind, weight, suit_share);
    }

    /// Its enchantment with a spell, at whatever level.
    pub fn enchantment(&self, spell: &str) -> Option<&Enchantment> {
        self.enchantments.iter().find(|it| same_spell(&it.name, spell))
    }

    /// Whether it can take a spell that it does not have yet.
    pub fn admits(&self, spell: &str) -> Result<(), Refusal> {
        match self.enchantment(spell) {
            _ if self.is_lost() => Err(Refusal::Lost),
            Some(old) => Err(old.refusal()),
            None if self.enchantments.len() >= fields::ENCHANTMENTS.bounds.0 => Err(Refusal::Full),
            None => Ok(()),
        }
    }

    /// Adds a finished enchantment, with a spell that it does not have yet.
    pub fn enchant(&mut self, new: Enchantment) -> Result<(), Refusal> {
        self.admits(&new.name)?;
        for mark in self.marks.iter_mut().filter(|mark| mark.awaits(&new.name)) {
            mark.target = Some(Target::Finished(self.enchantments.len()));
        }
        self.enchantments.push(new);
        Ok(())
    }

    /// As [`enchant`](Self::enchant), but a spell that it has is raised to the new total energy,
    /// which must be more. The weaker casting sets the Power, and a bound focus stays bound.
    pub fn upgrade(&mut self, new: Enchantment) -> Result<(), Refusal> {
        let lost = self.is_lost();
        match self.enchantments.iter_mut().find(|old| !lost && same_spell(&old.name, &new.name)) {
            None => self.enchant(new),
            Some(old) if new.energy <= old.energy => Err(old.refusal()),
            Some(old) => {
                let focus = if old.focus.is_empty() { new.focus } else { old.focus.clone() };
                *old = Enchantment { power: old.power.min(new.power), focus, ..new };
                Ok(())
            }
        }
    }

    /// The energy of all its enchantments.
    pub fn energy(&self) -> i64 {
        self.enchantments.iter().map(|enchantment| i64::from(enchantment.energy)).sum()
    }

    /// The enchantment that a mark of extra Power belongs to, once that is finished.
    pub fn target_of(&self, mark: &Mark) -> Option<&Enchantment> {
        match mark.target {
            Some(Target::Finished(index)) if mark.kind == MarkKind::Power => {
                self.enchantments.get(index)
            }
            _ => None,
        }
    }

    /// Each enchantment's Power as players know it.
    pub fn known_powers(&self) -> impl Iterator<Item = i32> {
        self.enchantments.iter().enumerate().map(|(index, enchantment)| {
            let known = self.marks.iter().filter(|it| it.revealed && it.kind == MarkKind::Power);
            let its_own = known.filter(|mark| mark.target == Some(Target::Finished(index)));
            enchantment.power + its_own.map(|mark| mark.count).sum::<i32>()
        })
    }

    /// Has extra Power follow each enchantment to its new place in the list, if it still has one.
    pub(crate) fn follow_places(&mut self, place_of: impl Fn(usize) -> Option<usize>) {
        for mark in &mut self.marks {
            if let Some(Target::Finished(index)) = mark.target {
                mark.target = place_of(index).map(Target::Finished);
            }
        }
    }

    /// Drops the extra Power rolled for a spell that was given up before it was on the item.
    pub fn abandon(&mut self, spell: &str) {
        self.marks.retain(|mark| mark.kind != MarkKind::Power || !mark.awaits(spell));
    }

    /// Numbers a mark and adds it.
    pub fn add_mark(&mut self, mut mark: Mark) {
        if let Some(index) = self.enchantments.iter().position(|it| mark.awaits(&it.name)) {
            mark.target = Some(Target::Finished(index));
        }
        let (marks, number) = (self.marks.len(), self.next_mark_number());
        match self.marks.iter_mut().rfind(|old| old.is_like(&mark)) {
            Some(old) if marks >= Self::MARKS_APART => old.absorb(&mark),
            _ if marks < fields::MARKS.bounds.0 => self.marks.push(Mark { number, ..mark }),
            _ => {}
        }
    }

    pub(crate) fn next_mark_number(&self) -> i32 {
        self.marks.iter().map(|mark| mark.number).max().unwrap_or(0).saturating_add(1)
    }

    pub fn mark(&self, number: i32) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.number == number)
    }

    /// How many marks of a kind were rolled, merged or not. This is a secret.
    pub fn count(&self, kind: MarkKind) -> i32 {
        self.marks.iter().filter(|mark| mark.kind == kind).map(|mark| mark.count).sum()
    }

    /// The item as players know it. Its marks are numbered afresh, since a gap would tell.
    #[must_use]
    pub fn as_known(&self) -> Self {
        let known = self.marks.iter().filter(|mark| mark.revealed).zip(1..);
        let marks = known.map(|(mark, number)| Mark { number, ..mark.clone() }).collect();
        Self { marks, ..self.clone() }
    }

    /// Wrecks the item in plain sight: its enchantments and its price are lost.
    pub fn ruin(&mut self) {
        *self = Self { state: State::Ruined, ..Self::default() };
    }

    /// Whether players have been told that it was destroyed.
    pub fn seems_destroyed(&self) -> bool {
        let told = |mark: &Mark| mark.revealed && mark.kind == MarkKind::Destroyed;
        self.state == State::Destroyed || self.marks.iter().any(told)
    }

    /// Whether players know it to be ruined or destroyed.
    pub fn is_lost(&self) -> bool {
        self.state == State::Ruined || self.seems_destroyed()
    }

    /// Whether there is a focus to prise out of it.
    pub fn has_bound_focus(&self) -> bool {
        !self.is_lost() && self.enchantments.iter().any(|it| !it.focus.is_empty())
    }
}

impl Bounded for Item {
    fn check(&self, check: &mut Check) {
        check.money(fields::OBJECT_PRICE, self.price);
        self.subject().check(check);
        check.rows(fields::ENCHANTMENTS, &self.enchantments, |check, enchantment| {
            check.text(fields::NAME, &enchantment.name);
            check.whole(fields::HELD_LEVEL, enchantment.level);
            check.whole(fields::HELD_ENERGY, enchantment.energy);
            check.whole(fields::POWER, enchantment.power);
            check.text(fields::BOUND_FOCUS, &enchantment.focus);
        });
        self.provenance.check(check);
        if let Some(SheetRow { id, json }) = &self.sheet_row {
            check.text(fields::SHEET_ID, id);
            check.text(fields::SHEET_ROW, json);
        }
        check.list(fields::MARKS, &self.marks);
        let numbers: BTreeSet<_> = self.marks.iter().map(|mark| mark.number).collect();
        check.that(fields::MARKS, numbers.len() == self.marks.len());
    }
}
