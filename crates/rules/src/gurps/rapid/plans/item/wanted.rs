//! One enchantment that an item is to have.

use serde::{Deserialize, Serialize};

use crate::base::{Bounded, Check, Key, Money, Pick, Picks, Problems, Stock};
use crate::gurps::rapid::fault::{Fault, Goal};
use crate::gurps::rapid::fields::{ENERGIES, ENERGY, HAS_LEVEL, LEVEL, MATERIALS, SPELL};
use crate::gurps::rapid::object::read_material;
use crate::gurps::spell::split_level;
use crate::gurps::{Asset, Item, Listing, catalogue};

/// An enchantment and the level to reach. It stores only what differs from our catalogue.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wanted {
    pub name: String,
    pub level: i32,
    /// The level that the item has already. An item in stock gives it.
    pub has: i32,
    /// The total for each level. The catalogue stands in for `None`, and past the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub energies: Vec<Option<i32>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub materials: Option<Money>,
    /// A piece of material in stock, which gives the price of the materials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<Pick>,
}

impl Default for Wanted {
    fn default() -> Self {
        Self::new("", 1)
    }
}

impl Wanted {
    pub fn new(name: &str, level: i32) -> Self {
        let (energies, materials, piece) = Default::default();
        Self { name: name.into(), level, has: 0, energies, materials, piece }
    }

    /// The first level of an entry, which may be a campaign's own.
    pub fn listed_as(name: &str, entry: &Listing) -> Self {
        let mut wanted = Self::new(name, 1);
        let ours = wanted.listing();
        if entry.energies != ours.energies {
            wanted.energies = entry.energies.iter().copied().map(Some).collect();
        }
        wanted.materials = Some(entry.materials).filter(|&price| price != ours.materials);
        wanted
    }

    /// Names the spell, and takes the level in its name. The energies and the materials follow the
    /// catalogue, unless they are the user's own.
    pub fn set_name(&mut self, name: &str, stock: Stock<Asset>) {
        let from_catalogue = |name: &str| match catalogue::find(name, stock) {
            Some(found) => Self::listed_as(name, &found.listing),
            None => Self::new(name, 1),
        };
        let (old, new) = (from_catalogue(&self.name), from_catalogue(name));
        if self.energies == old.energies {
            self.energies = new.energies;
        }
        if self.materials == old.materials {
            self.materials = new.materials;
        }
        self.name = new.name;
        if let Some(found) = catalogue::find(name, stock) {
            let level = found.level.unwrap_or(self.level.min(self.levels()));
            self.level = LEVEL.bounds.clamp(level);
        }
    }

    /// Sets the level, and takes another one out of the name.
    pub fn set_level(&mut self, level: i32) {
        if split_level(&self.name).1.is_some_and(|named| named != level) {
            self.name = self.spell().into();
        }
        self.level = level;
    }

    pub fn set_energy(&mut self, level: i32, total: Option<i32>) {
        self.energies.resize(self.energies.len().max(level as usize), None);
        self.energies[level as usize - 1] = total;
        while self.energies.last() == Some(&None) {
            self.energies.pop();
        }
    }

    /// Aims above the level that an item in stock has, unless the name gives a level.
    pub fn aim_above(&mut self, item: &Item) {
        self.has = self.level_on(item);
        if split_level(&self.name).1.is_none() {
            self.level = self.level.max((self.has + 1).min(self.levels()));
        }
    }

    /// Our catalogue's entry, which has no level for a name that it does not know.
    fn listing(&self) -> Listing {
        let unlisted = || Listing { energies: Vec::new(), ..Listing::default() };
        catalogue::find(&self.name, Stock::default())
            .map_or_else(unlisted, |found| found.listing.clone())
    }

    /// Whether the level wanted lies beyond our catalogue, so that its energy must be given.
    pub fn is_unlisted(&self) -> bool {
        self.level > self.listing().energies.len() as i32
    }

    /// The total energy of each level that has one, or that comes before one that has.
    fn all_energies(&self) -> Vec<Option<i32>> {
        let listed = self.listing().energies;
        let total =
            |index| self.energies.get(index).copied().flatten().or(listed.get(index).copied());
        (0..listed.len().max(self.energies.len())).map(total).collect()
    }

    fn levels(&self) -> i32 {
        self.all_energies().len() as i32
    }

    /// The total energy of each level up to the one wanted, where it is known.
    pub fn energies(&self) -> Vec<Option<i32>> {
        let mut energies = self.all_energies();
        energies.resize(LEVEL.bounds.clamp(self.level) as usize, None);
        energies
    }

    /// The same from level 0, for an enchantment that breaks no rule.
    pub(super) fn totals(&self) -> Vec<i32> {
        [0].into_iter().chain(self.energies().into_iter().map(Option::unwrap_or_default)).collect()
    }

    pub fn materials(&self) -> Money {
        self.materials.unwrap_or_else(|| self.listing().materials)
    }

    /// What goes into the item as it rises from a level.
    pub(super) fn materials_from(&self, level: i32) -> Money {
        if level == 0 { self.materials() } else { Money::ZERO }
    }

    /// The entry that its own energies would make, if it has any.
    pub(super) fn own_entry(&self) -> Option<Listing> {
        let mut below = 0;
        let rising = |total: Option<i32>| {
            total.filter(|&total| std::mem::replace(&mut below, total) < total)
        };
        let energies = self.all_energies().into_iter().map_while(rising).collect();
        (!self.energies.is_empty()).then(|| Listing {
            energies,
            materials: self.materials(),
            ..Listing::default()
        })
    }

    /// The name as our catalogue spells it, with no level.
    pub fn spell(&self) -> &str {
        match (catalogue::built_in(&self.name), split_level(&self.name)) {
            (Some(found), _) => &found.name,
            (None, (name, Some(level))) if level == self.level && self.levels() > 1 => name,
            (None, _) => &self.name,
        }
    }

    pub fn goal(&self, level: i32) -> Goal {
        Goal { spell: self.spell().into(), level: (self.levels() > 1).then_some(level) }
    }

    fn level_on(&self, item: &Item) -> i32 {
        let energy = item.enchantment(&self.name).map_or(0, |old| old.energy);
        let reached = |total: &Option<i32>| total.is_some_and(|total| total <= energy);
        self.all_energies().into_iter().take_while(reached).count() as i32
    }

    pub(super) fn read(&mut self, item: Option<&Item>, picks: &mut Picks<Asset>) {
        if let Some(item) = item {
            self.has = self.level_on(item);
        }
        if let Some(price) =
            read_material(&mut self.piece, picks).filter(|&it| it != self.materials())
        {
            self.materials = Some(price);
        }
    }

    /// Adds the rules that it breaks. `row` holds its fields.
    pub(super) fn check_rules(&self, row: &Key, problems: &mut Problems<Fault>) {
        if self.name.is_empty() {
            return problems.add([row.join(SPELL)], Fault::Unnamed);
        }
        let energy_key = |index| row.join(ENERGIES.row(index)).join(ENERGY);
        let energies = self.energies();
        if let Some(index) = energies.iter().position(Option::is_none) {
            match self.listing().energies.len() as i32 {
                0 => problems.add([row.join(SPELL), energy_key(index)], Fault::NotInCatalogue),
                levels => {
                    let fault = Fault::PastCatalogue { levels };
                    problems.add([row.join(LEVEL), energy_key(index)], fault);
                }
            }
        }
        for (index, pair) in energies.windows(2).enumerate() {
            if pair[1].is_some() && pair[1] <= pair[0] {
                problems.add([energy_key(index + 1), energy_key(index)], Fault::EnergyFalls);
            }
        }
        if self.has > self.level {
            problems.add([row.join(LEVEL), row.join(HAS_LEVEL)], Fault::HasHigherLevel);
        }
    }
}

impl Bounded for Wanted {
    fn check(&self, check: &mut Check) {
        check.text(SPELL, &self.name);
        check.whole(LEVEL, self.level);
        check.whole(HAS_LEVEL, self.has);
        check.rows(ENERGIES, &self.energies, |check, &total| check.whole(ENERGY, total));
        check.money(MATERIALS, self.materials);
    }
}
