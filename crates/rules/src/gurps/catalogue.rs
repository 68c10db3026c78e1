//! The enchantments that are known by name: ours, and a campaign's own.

use super::fields::MOST_LEVELS;
use super::spell::split_level;
use super::stock::{Asset, Listing};
use crate::base::{Money, Stock};

/// Names, the total energy of each level, and dollars of materials.
const CATALOGUE: [(&str, &[u16], u16); 24] = [
    ("Accuracy", &[250, 1_000, 5_000], 0),
    ("Apportation", &[900], 0),
    ("Bane", &[100], 0),
    ("Defending Shield", &[500, 1_000, 2_000], 0),
    ("Defending Weapon", &[500, 1_000, 2_000], 0),
    ("Deflect", &[100, 500, 2_000, 8_000, 20_000], 0),
    ("Explosive Fireball", &[1_200], 500),
    ("Fireball", &[800], 500),
    ("Flaming Weapon", &[750], 500),
    ("Flight", &[2_500], 0),
    ("Fortify", &[50, 200, 800, 3_000, 8_000], 0),
    ("Haste", &HASTE, 0),
    ("Icy Weapon", &[750], 2_000),
    ("Lighten", &[100, 500], 0),
    ("Lightning", &[800], 1_200),
    ("Password", &[400], 0),
    ("Penetrating Weapon", &[250, 750, 2_500, 7_500, 25_000], 0),
    ("Power", &[500, 1_000, 2_000, 4_000], 0),
    ("Puissance", &[250, 1_000, 5_000], 0),
    ("Resist Enchantment", &[50, 100, 200, 500, 1_000], 0),
    ("Shatterproof", &[400], 0),
    ("Slow Fall", &[1_000], 0),
    ("Speed", &[500, 1_000, 2_000, 4_000], 0),
    ("Staff", &[30], 0),
];

const HASTE: [u16; MOST_LEVELS as usize] = {
    let mut energies = [0; MOST_LEVELS as usize];
    let mut level = 0;
    while level < energies.len() {
        energies[level] = 250 * (level as u16 + 1);
        level += 1;
    }
    energies
};

/// The entry that a text names.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<'a> {
    /// As the catalogue spells it, with no level.
    pub name: &'a str,
    /// The level in the text, which the entry may not have.
    pub level: Option<i32>,
    pub listing: Listing,
}

impl Found<'_> {
    /// The total energy of the level in the text, or else of the first.
    pub fn energy(&self) -> Option<i32> {
        self.listing.energy(self.level.unwrap_or(1))
    }
}

/// Finds an entry whatever its case, with or without a level. The campaign's own come first.
///
/// ```
/// use enchantry_rules::{base::Stock, gurps::catalogue::find};
///
/// let found = find("accuracy +2", Stock::default()).unwrap();
/// assert_eq!((found.name, found.energy()), ("Accuracy", Some(1000)));
/// ```
pub fn find<'a>(text: &str, stock: Stock<'a, Asset>) -> Option<Found<'a>> {
    [(text.trim(), None), split_level(text)].into_iter().find_map(|(name, level)| {
        let (name, listing) = own(name, stock).or_else(|| built_in(name))?;
        Some(Found { name, level, listing })
    })
}

fn own<'a>(name: &str, stock: Stock<'a, Asset>) -> Option<(&'a str, Listing)> {
    let (holding, listing) =
        stock.all::<Listing>().find(|(holding, _)| holding.name.eq_ignore_ascii_case(name))?;
    Some((&holding.name, listing.clone()))
}

fn built_in(name: &str) -> Option<(&'static str, Listing)> {
    let &(name, energies, materials) =
        CATALOGUE.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name))?;
    let energies = energies.iter().map(|&energy| energy.into()).collect();
    Some((name, Listing { energies, materials: Money::dollars(materials.into()) }))
}

/// The name of every entry, with the campaign's own first.
pub fn names(stock: Stock<'_, Asset>) -> Vec<&str> {
    let ours = CATALOGUE.iter().map(|&(name, ..)| name).filter(|name| own(name, stock).is_none());
    stock.all::<Listing>().map(|(holding, _)| &*holding.name).chain(ours).collect()
}
