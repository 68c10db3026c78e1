//! What one enchantment takes on one object.

use super::wanted::Wanted;
use crate::base::{Key, Money, Problems};
use crate::gurps::catalogue::{Entry, Scaling};
use crate::gurps::fields::WEIGHT;
use crate::gurps::rapid::fault::Fault;
use crate::gurps::rapid::fields::{AMOUNT, ENERGIES, ENERGY, HAS_LEVEL, LEVEL, MOST_ENERGY, SPELL};
use crate::gurps::rapid::object::Object;
use crate::gurps::{Per, Prices, Subject};

/// An enchantment by the book.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Booked {
    /// The whole energy of the level wanted.
    pub energy: i32,
    /// Of that energy.
    pub price: Money,
    pub materials: Money,
    /// The part of those two that is in the worth of the object's old enchantments.
    pub counted: Money,
}

impl Booked {
    /// What it adds to the book price.
    pub(super) fn added(&self) -> Money {
        Money((self.price + self.materials).0 - self.counted.0)
    }
}

impl Wanted {
    /// The whole energy of the level wanted, if it is known.
    pub fn total(&self, subject: Subject) -> Option<i32> {
        Some(self.reckoning(subject)?.energy(self.energies().pop().flatten()?))
    }

    /// The total for each level from 0, for an enchantment that breaks no rule.
    pub(super) fn totals(&self, subject: Subject) -> Vec<i32> {
        let reckoning = self.reckoning(subject);
        let total = |listed: Option<i32>| reckoning.zip(listed).map_or(0, |(by, it)| by.energy(it));
        let mut totals: Vec<_> = self.energies().into_iter().map(total).collect();
        totals.insert(0, self.begun.filter(|&begun| begun < totals[0]).unwrap_or(0));
        totals
    }

    pub fn goes_by_weight(&self) -> bool {
        self.per() == Per::Pound
    }

    pub fn goes_by_suit(&self) -> bool {
        self.entry().is_some_and(|entry| entry.scaling == Scaling::Suit)
    }

    /// Whether the kind of object can change its energy.
    pub fn is_scaled(&self) -> bool {
        self.entry().is_some_and(|entry| entry.scaling != Scaling::None)
    }

    /// Whether it is a stone, which is grown one casting at a time and in no other way.
    pub fn is_stone(&self) -> bool {
        self.per() == Per::Casting
    }

    /// Whether an energy that it uses rests on one source.
    pub fn is_unconfirmed(&self) -> bool {
        let typed = |index| self.energies.get(index).is_some_and(Option::is_some);
        self.entry().is_some_and(Entry::is_unconfirmed) && !(0..self.level as usize).all(typed)
    }

    pub(super) fn booked(&self, object: &Object, prices: Prices) -> Booked {
        let totals = self.totals(object.subject());
        let (had, energy) = (totals[self.has as usize], totals[self.level as usize]);
        let price = |energy| match self.is_stone() {
            true => prices.book_of_castings(energy),
            false => prices.book(energy),
        };
        let materials = self.materials();
        let counted = match object.worth {
            Some(_) if self.has > 0 => price(had) + materials,
            Some(_) => price(had),
            None => Money::ZERO,
        };
        Booked { energy, price: price(energy), materials, counted }
    }

    /// Adds the rules that it breaks. `row` holds its fields.
    pub(super) fn check_rules(&self, row: &Key, subject: Subject, problems: &mut Problems<Fault>) {
        if self.name.is_empty() {
            return problems.add([row.join(SPELL)], Fault::Unnamed);
        }
        let energy_key = |index| row.join(ENERGIES.row(index)).join(ENERGY);
        let energies = self.energies();
        if let Some(index) = energies.iter().position(Option::is_none) {
            match self.listed_energies().len() as i32 {
                0 => problems.add([row.join(SPELL), energy_key(index)], Fault::NotInCatalogue),
                levels => {
                    let fault = Fault::PastCatalogue { levels };
                    problems.add([row.join(LEVEL), energy_key(index)], fault);
                }
            }
        }
        if self.has > self.level {
            problems.add([row.join(LEVEL), row.join(HAS_LEVEL)], Fault::HasHigherLevel);
        }
        let Some(reckoning) = self.reckoning(subject) else {
            return problems.add([WEIGHT.into()], Fault::NoWeight { spell: self.spell().into() });
        };
        let totals: Vec<_> =
            energies.iter().map(|listed| listed.map(|it| reckoning.energy(it))).collect();
        for (index, pair) in totals.windows(2).enumerate() {
            if pair[1].is_some() && pair[1] <= pair[0] {
                problems.add([energy_key(index + 1), energy_key(index)], Fault::EnergyFalls);
            }
        }
        if totals.iter().flatten().any(|&total| total > MOST_ENERGY) {
            let field = match self.per() {
                Per::Level => energy_key(totals.len() - 1),
                Per::Pound => WEIGHT.into(),
                _ => row.join(AMOUNT),
            };
            problems.add([field], Fault::TooMuchEnergy { spell: self.spell().into() });
        }
    }
}
