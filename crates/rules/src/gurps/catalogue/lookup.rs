//! From a name to its entry.

use std::borrow::Cow;

use super::data::BUILT_IN;
use super::entry::Entry;
use crate::base::{Holding, Money, Stock};
use crate::gurps::affinity;
use crate::gurps::spell::split_level;
use crate::gurps::stock::{Asset, Enchantment, Item, Listing, Per};
use crate::gurps::subject::Subject;

/// The entry that a text names.
#[derive(Clone, Debug, PartialEq, derive_more::Deref)]
pub struct Found {
    #[deref(forward)]
    pub entry: Cow<'static, Entry>,
    /// The level in the text, which the entry may not have.
    pub level: Option<i32>,
}

impl Found {
    /// The total energy of the level in the text, or else of the first. A rate has none.
    pub fn energy(&self) -> Option<i32> {
        self.energy_on(Subject::default())
    }

    /// The same on a known object.
    pub fn energy_on(&self, subject: Subject) -> Option<i32> {
        let listed = self.listing.energy(self.level.unwrap_or(1))?;
        Some(self.reckoning(subject, None)?.energy(listed))
    }

    /// Whether an energy is the entry's, and rests on one source.
    pub fn is_unconfirmed_at(&self, energy: i32) -> bool {
        self.is_unconfirmed() && self.listing.energies.contains(&energy)
    }
}

/// Finds an entry whatever its case, with or without a level. The campaign's own come first.
///
/// ```
/// use enchantry_rules::{base::Stock, gurps::catalogue::find};
///
/// let found = find("accuracy +2", Stock::default()).unwrap();
/// assert_eq!((&*found.name, found.energy()), ("Accuracy", Some(1000)));
/// ```
pub fn find(text: &str, stock: Stock<Asset>) -> Option<Found> {
    let own = |name: &str| {
        let mut all = stock.all::<Listing>();
        all.find(|(holding, _)| holding.name.eq_ignore_ascii_case(name)).map(own_entry)
    };
    readings(text).into_iter().find_map(|(name, level)| {
        let ours = || named(name).map(|entry| own(&entry.name).unwrap_or(Cow::Borrowed(entry)));
        Some(Found { entry: own(name).or_else(ours)?, level })
    })
}

/// The tags that suit a spell, whether or not it is listed.
pub fn affinities(spell: &str, stock: Stock<Asset>) -> String {
    find(spell, stock).map_or_else(|| affinity::suggested_by(spell), |found| found.affinities())
}

/// As [`find`], among our entries alone.
pub fn built_in(text: &str) -> Option<&'static Entry> {
    readings(text).into_iter().find_map(|(name, _)| named(name))
}

/// Every entry: the campaign's own, and then those of ours that they do not replace.
pub fn entries(stock: Stock<Asset>) -> Vec<Cow<'static, Entry>> {
    let mut all: Vec<_> = stock.all::<Listing>().map(own_entry).collect();
    let own = all.len();
    for entry in BUILT_IN.iter() {
        if !all[..own].iter().any(|it| it.name.eq_ignore_ascii_case(&entry.name)) {
            all.push(Cow::Borrowed(entry));
        }
    }
    all
}

/// A number at the end may be part of the name.
fn readings(text: &str) -> [(&str, Option<i32>); 2] {
    [(text.trim(), None), split_level(text)]
}

/// "Invisibility" is "Invisibility (cast)", since we have no other.
fn named(name: &str) -> Option<&'static Entry> {
    fn folded(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().map(|byte| byte.to_ascii_lowercase())
    }
    let first = BUILT_IN.partition_point(|entry| folded(&entry.name).lt(folded(name)));
    let mut alike = BUILT_IN[first..].iter().map_while(|entry| {
        let (start, rest) = entry.name.split_at_checked(name.len())?;
        start.eq_ignore_ascii_case(name).then_some((entry, rest))
    });
    let (entry, rest) = alike.find(|(_, rest)| rest.is_empty() || rest.starts_with(" ("))?;
    (rest.is_empty() || !alike.any(|(_, rest)| rest.starts_with(" ("))).then_some(entry)
}

fn own_entry((holding, listing): (&Holding<Asset>, &Listing)) -> Cow<'static, Entry> {
    let entry = named(&holding.name).unwrap_or(&Entry::default()).corrected(listing);
    Cow::Owned(Entry { name: holding.name.clone(), ..entry })
}

/// An item's enchantment, with what the catalogue adds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Identified {
    /// With no level.
    pub name: String,
    /// `None` if it has only one, or if its energy is that of none.
    pub level: Option<i32>,
    /// The pounds held, points or dollars that its energy pays for, in hundredths.
    pub amount: Option<i64>,
    pub per: Per,
    /// What the catalogue lists.
    pub materials: Money,
    /// May be blank.
    pub page: String,
    /// Whether its energy rests on one source.
    pub unconfirmed: bool,
}

pub fn identify(item: &Item, enchantment: &Enchantment, stock: Stock<Asset>) -> Identified {
    let Enchantment { name, energy, level, .. } = enchantment;
    let Some(found) = find(name, stock) else {
        return Identified { name: name.clone(), level: *level, ..Identified::default() };
    };
    let (per, listed) = (found.listing.per, found.energies_for(item.subject(), None));
    let by_energy = (1..).zip(listed.iter().flatten()).find(|(_, total)| *total == energy);
    let by_energy = by_energy.map(|(level, _)| level);
    let rate = found.listing.energy(1).filter(|_| per.needs_amount());
    let has_levels = found.listing.energies.len() > 1;
    Identified {
        name: found.name.clone(),
        level: level
            .or(found.level.filter(|_| rate.is_none()))
            .or(by_energy.filter(|_| has_levels)),
        amount: rate.map(|rate| i64::from(*energy) * 100 / i64::from(rate.max(1))),
        per,
        materials: found.listing.materials,
        page: found.page.clone(),
        unconfirmed: found.is_unconfirmed() && by_energy.is_some(),
    }
}
