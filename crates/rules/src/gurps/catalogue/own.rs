//! A campaign's own entries, and how typed energies become one.

use serde::{Deserialize, Serialize};

use super::lookup::find;
use crate::base::{Bounded, Check, Holding, Money, Stock};
use crate::gurps::stock::{Asset, Listing};

/// A listing with its name, as it is kept or sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listed {
    pub name: String,
    pub listing: Listing,
}

impl Listed {
    /// The campaign's own entries.
    pub fn all_in(stock: Stock<Asset>) -> Vec<Self> {
        let listed = |(holding, listing): (&Holding<Asset>, &Listing)| Self {
            name: holding.name.clone(),
            listing: listing.clone(),
        };
        stock.all::<Listing>().map(listed).collect()
    }

    /// The entry that would give a spell this energy next time, unless the catalogue does already.
    /// `materials` is `None` where the form does not ask for them.
    pub fn typed(
        spell: &str,
        energy: i32,
        materials: Option<Money>,
        stock: Stock<Asset>,
    ) -> Option<Self> {
        let mut typed = match find(spell, stock) {
            None => {
                let listing = Listing { energies: vec![energy], ..Listing::default() };
                Self { name: spell.trim().into(), listing }
            }
            Some(found) => {
                let mut listing = found.listing.clone();
                let is_listed = match found.level {
                    Some(level) => listing.energy(level) == Some(energy),
                    None => listing.energies.contains(&energy),
                };
                // A total says nothing of a rate.
                if is_listed || !listing.per.is_level() {
                    return None;
                }
                listing.set_level(found.level.unwrap_or(1), energy).ok()?;
                listing.drop_falling_levels();
                Self { name: found.name.clone(), listing }
            }
        };
        typed.listing.materials = materials.unwrap_or(typed.listing.materials);
        typed.out_of_bounds().is_empty().then_some(typed)
    }
}

impl Bounded for Listed {
    fn check(&self, check: &mut Check) {
        check.required(Holding::<Asset>::NAME, &self.name);
        self.listing.check(check);
    }
}

/// Why a level cannot have an energy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLevel {
    /// A level under it has no energy.
    Gap,
    /// It takes no more than a level under it.
    Falls,
}

impl Listing {
    /// Sets one level, counted from 1. Those above it may no longer rise.
    pub fn set_level(&mut self, level: i32, energy: i32) -> Result<(), BadLevel> {
        let index = usize::try_from(level).ok().and_then(|level| level.checked_sub(1));
        let below = index.and_then(|index| self.energies.get(..index)).ok_or(BadLevel::Gap)?;
        if !below.iter().chain([&energy]).is_sorted_by(|lower, higher| lower < higher) {
            return Err(BadLevel::Falls);
        }
        let index = below.len();
        self.energies.resize(self.energies.len().max(index + 1), energy);
        self.energies[index] = energy;
        Ok(())
    }

    /// Drops the first level that takes no more than the one below, and all above it.
    pub fn drop_falling_levels(&mut self) {
        if let Some(below) = self.energies.windows(2).position(|pair| pair[1] <= pair[0]) {
            self.energies.truncate(below + 1);
        }
    }
}
