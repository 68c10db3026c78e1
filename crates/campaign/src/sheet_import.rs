//! Taking in a character sheet or an equipment library, for the first time or again.

use enchantry_gcs::export::row_id;
use enchantry_gcs::{Character, Gear};
use enchantry_rules::base::{Holding, Id};
use enchantry_rules::gurps::{Asset, Enchanter, Item};

use crate::model::{Campaign, Patch, Record};
use crate::refusal::Refusal;

/// A sheet, and what the GM chose to take from it.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetImport {
    pub character: Character,
    /// `None` takes the gear alone.
    pub person: Option<Person>,
    /// Places in the character's gear.
    pub left_out: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    /// Someone on the roster to bring up to date. They keep their name, wage, study and work.
    pub updates: Option<Id>,
    pub enchant: i32,
    pub only_listed: bool,
}

/// Someone on the roster whom a sheet may be about.
#[derive(Clone, Debug, PartialEq)]
pub struct Likeness {
    pub id: Id,
    pub name: String,
    pub enchanter: Enchanter,
    /// A sheet with their id and another name may be a copy, made for someone else.
    pub is_sure: bool,
}

impl Campaign {
    pub fn likeness(&self, character: &Character) -> Option<Likeness> {
        let sheet = character.sheet.as_ref()?;
        let people = || self.stocks(&[]).of::<Asset>().all::<Enchanter>();
        let is_named = |name: &str| name.to_lowercase() == sheet.name.to_lowercase();
        let shares_id = |it: &Enchanter| it.sheet.as_ref().is_some_and(|it| it.id == sheet.id);
        let sure = people().find(|(_, it)| it.sheet.as_ref() == Some(sheet));
        let sure = sure.or_else(|| people().find(|(holding, _)| is_named(&holding.name)));
        let possible = || people().find(|(_, it)| !sheet.id.is_empty() && shares_id(it));
        let (Holding { id, name, .. }, enchanter) = sure.or_else(possible)?;
        Some(Likeness {
            id: *id,
            name: name.clone(),
            enchanter: enchanter.clone(),
            is_sure: sure.is_some(),
        })
    }

    /// For each piece of gear, the holding that is the same object. `is_known` says that the sheet
    /// is that of someone on the roster, whose gear may have changed hands since.
    pub fn gear_in_stock(&self, character: &Character, is_known: bool) -> Vec<Option<Id>> {
        let items = self.stocks(&[]).of::<Asset>().all::<Item>();
        let mut free: Vec<_> = items.map(|(it, item)| (it, item, row_id(it.id, item))).collect();
        let find = |gear: &Gear| {
            let is_row = |(holding, item, exported): &(&Holding<Asset>, &Item, String)| {
                let row = item.sheet_row.as_ref().map(|row| &row.id);
                let by_id = !gear.id.is_empty() && (row == Some(&gear.id) || *exported == gear.id);
                by_id || holding.name == gear.name && item.as_known() == gear.item
            };
            let owner = &gear.item.provenance.owner;
            let own = free.iter().position(|it| is_row(it) && it.1.provenance.owner == *owner);
            let anyones = is_known || gear.is_ours || character.sheet.is_none();
            let at = own.or_else(|| free.iter().position(|it| anyones && is_row(it)))?;
            Some(free.remove(at).0.id)
        };
        character.gear.iter().map(find).collect()
    }

    /// The person's record comes first. New ones are numbered from `first`.
    pub(crate) fn sheet_patches(
        &self,
        import: &SheetImport,
        first: Id,
    ) -> Result<Vec<Patch>, Refusal> {
        let SheetImport { character, person, left_out } = import;
        let stock = self.stocks(&[]).of::<Asset>();
        let numbers = (0..=u32::MAX).map(|offset| Id(first.0.wrapping_add(offset)));
        let mut unused = numbers.filter(|&id| self.ids().all(|other| other != id));
        let mut new = |name: &str, asset: Asset| Holding {
            id: unused.next().unwrap_or(first),
            name: name.into(),
            count: 1,
            asset,
        };

        let mut holdings = Vec::new();
        if let Some(person) = person {
            let mut holding = match person.updates {
                Some(id) => stock.holding(id).ok_or(Refusal::Stale)?.clone(),
                None => new(&character.name, Enchanter::default().into()),
            };
            learn(holding.get_mut().ok_or(Refusal::Stale)?, character, *person);
            holdings.push(holding);
        }
        let is_known = person.is_some_and(|person| person.updates.is_some());
        let gear = character.gear.iter().zip(self.gear_in_stock(character, is_known)).enumerate();
        for (_, (gear, old)) in gear.filter(|(place, _)| !left_out.contains(place)) {
            match stock.holding(old) {
                Some(old) => holdings.extend(refreshed(old, gear)),
                None => holdings.push(new(&gear.name, gear.item.clone().into())),
            }
        }
        let patch = |it: Holding<Asset>| Record::Holding(it.with(it.asset.clone().into())).into();
        Ok(holdings.into_iter().map(patch).collect())
    }
}

fn learn(enchanter: &mut Enchanter, character: &Character, person: Person) {
    enchanter.enchant = person.enchant;
    enchanter.only_listed = person.only_listed;
    enchanter.magery = character.magery;
    enchanter.spells.clone_from(&character.spells);
    enchanter.sheet.clone_from(&character.sheet);
}

/// An object with the sheet's price, weight and row. Once it is enchanted the campaign knows best,
/// since the sheet has none of its secrets, and may have its enchantments in the price.
fn refreshed(old: &Holding<Asset>, gear: &Gear) -> Option<Holding<Asset>> {
    let mut holding = old.clone();
    let item =
        holding.get_mut::<Item>().filter(|it| it.enchantments.is_empty() && !gear.is_ours)?;
    (item.price, item.weight) = (gear.item.price, gear.item.weight);
    item.sheet_row.clone_from(&gear.item.sheet_row);
    (holding != *old).then_some(holding)
}
