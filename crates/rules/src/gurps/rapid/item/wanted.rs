//! One enchantment that an item is to have.

use super::catalogue::{self, Listing, MOST_LEVELS};
use crate::gurps::focus::Item;
use crate::gurps::rapid::MOST_ENERGY;
use crate::gurps::rapid::object::material_inputs;
use crate::kit::{Form, Id, Money};
use crate::record;

/// An enchantment and the level to reach. It stores only what differs from the catalogue.
#[derive(Clone, Debug, PartialEq)]
pub struct Wanted {
    pub name: String,
    pub level: i32,
    /// The level that the item has already.
    pub has: i32,
    /// The total for each level. The catalogue stands in for 0, and past the end.
    pub energies: Vec<i32>,
    pub materials: Option<Money>,
    /// A piece of material in stock.
    pub piece: Option<Id>,
}

record!(Wanted: name, level, has, energies, materials, piece);

impl Default for Wanted {
    fn default() -> Self {
        Self::new("", 1)
    }
}

impl Wanted {
    pub fn new(name: &str, level: i32) -> Self {
        Self {
            name: name.into(),
            level,
            has: 0,
            energies: Vec::new(),
            materials: None,
            piece: None,
        }
    }

    fn listed(&self) -> Listing {
        let unlisted = Listing { energies: Vec::new(), materials: Money(0) };
        catalogue::find(&self.name, &[]).map_or(unlisted, |found| found.1)
    }

    /// The catalogue's entry with this plan's changes. A level with no energy reads 0.
    pub fn entry(&self) -> Listing {
        let Listing { mut energies, materials } = self.listed();
        energies.resize(energies.len().max(self.energies.len()), 0);
        for (energy, &own) in energies.iter_mut().zip(&self.energies).filter(|it| *it.1 != 0) {
            *energy = own;
        }
        Listing { energies, materials: self.materials.unwrap_or(materials) }
    }

    /// The total energy at each level from 0 to the one wanted.
    pub(super) fn totals(&self) -> Vec<i32> {
        let mut totals = self.entry().energies;
        totals.insert(0, 0);
        totals.resize(self.level.clamp(1, MOST_LEVELS) as usize + 1, 0);
        totals
    }

    /// What is bought as it rises from a level.
    pub(super) fn materials_from(&self, level: i32) -> Money {
        if level == 0 { self.entry().materials } else { Money(0) }
    }

    pub(super) fn adopt(&mut self, entry: &Listing) {
        let listed = self.listed();
        let differs = entry.energies != listed.energies;
        self.energies = if differs { entry.energies.clone() } else { Vec::new() };
        self.materials = Some(entry.materials).filter(|&price| price != listed.materials);
    }

    /// Takes the level that an item from stock has, and aims above it.
    pub(super) fn start_from(&mut self, item: &Item) {
        let had = item.enchantments.iter().find(|it| it.name.eq_ignore_ascii_case(&self.name));
        let energies = self.entry().energies;
        let reached = |total: &&i32| had.is_some_and(|had| (1..=had.energy).contains(*total));
        self.has = energies.iter().take_while(reached).count() as i32;
        self.level = self.level.max((self.has + 1).min(energies.len() as i32));
    }

    pub(super) fn spell(&self) -> &str {
        catalogue::find(&self.name, &[]).map_or(&self.name, |found| found.0)
    }

    /// "Accuracy 2", but "Shatterproof".
    pub(super) fn title(&self, level: i32) -> String {
        let levels = self.entry().energies.len() > 1;
        if levels { format!("{} {level}", self.spell()) } else { self.spell().into() }
    }

    /// `item` is the one from stock that the plan starts with.
    pub(super) fn inputs(&mut self, form: &mut Form, item: Option<&Item>) {
        let was_listed = !self.listed().energies.is_empty();
        if catalogue::name_input(form, "", &mut self.name, "") {
            if let Some((_, entry)) = catalogue::find(&self.name, form.holdings()) {
                let level = self.level.min(entry.energies.len() as i32).max(1);
                *self = Self::new(&self.name, level);
                self.adopt(&entry);
            } else if was_listed {
                *self = Self::new(&self.name, self.level);
            }
            item.inspect(|item| self.start_from(item));
        }
        form.whole("Level", &mut self.level, 1..=MOST_LEVELS);
        let levels = self.listed().energies.len() as i32;
        if self.name.is_empty() {
            form.refuse("", "Choose an enchantment, or type a name of your own.");
            return;
        }
        if self.totals()[1..].contains(&0) {
            if levels == 0 {
                form.refuse("", "This is not in the catalogue. Choose one, or give its energy.");
            } else {
                let text = format!(
                    "The catalogue stops at level {levels}. Lower this, or give the energy."
                );
                form.refuse("Level", text);
            }
        }
        if self.level > levels {
            self.numbers(form);
        } else {
            form.fold("Energy and materials", &mut |form| self.numbers(form));
        }
    }

    fn numbers(&mut self, form: &mut Form) {
        let mut totals = self.totals();
        for level in 1..totals.len() {
            let label = format!("Energy at level {level}");
            let mut total = Some(totals[level]).filter(|&total| total != 0);
            let field = match &mut total {
                Some(total) => form.whole(&label, total, 1..=MOST_ENERGY),
                blank => form.optional(&label, blank, 1..=MOST_ENERGY),
            };
            let Some(total) = total else { continue };
            if field.edited {
                self.energies.resize(self.energies.len().max(level), 0);
                (self.energies[level - 1], totals[level]) = (total, total);
            }
            if total <= totals[level - 1] {
                form.refuse(&label, "Give the total, which is more than the level below.");
            }
        }
        let before = self.entry().materials;
        let mut materials = before;
        material_inputs(form, &mut materials, &mut self.piece);
        if materials != before {
            self.materials = Some(materials);
        }
        form.whole("Level it has already", &mut self.has, 0..=MOST_LEVELS);
        if self.has > self.level {
            form.refuse("Level", "The item has a higher level already. Raise this.");
            form.refuse("Level it has already", "This is above the level wanted. Lower it.");
        }
    }
}
