//! Finished things, as they are handed to players.

use std::collections::{BTreeMap, BTreeSet};

use enchantry_gcs::export::Exported;
use enchantry_rules::base::{Holding, Id, LONGEST_NAME, Provenance, clipped};
use enchantry_rules::gurps::Item;
use enchantry_rules::present::ItemCard;
use enchantry_rules::{Asset, gurps};

use crate::calendar::Origin;
use crate::model::{Campaign, Patch, Project, Record};

impl Campaign {
    /// `None` for a person, or for supplies.
    pub fn item_card(&self, holding: &Holding<Asset>) -> Option<ItemCard> {
        self.card_from(holding, self.origin(holding.id))
    }

    fn card_from(&self, holding: &Holding<Asset>, origin: Option<Origin>) -> Option<ItemCard> {
        let mut card = holding.item_card(self.context(&[]))?;
        if let Some(origin) = origin {
            fill(&mut card.provenance, origin);
        }
        Some(card)
    }

    /// The card of each finished thing. Gear that nobody has enchanted is not one.
    pub fn item_cards(&self) -> Vec<(Id, ItemCard)> {
        let is_plain = |it: &Holding<Asset>| matches!(&it.asset, Asset::Gurps(gurps::Asset::Item(it)) if it.enchantments.is_empty());
        let mut makers: BTreeMap<Id, Vec<&Project>> = BTreeMap::new();
        for project in &self.projects {
            for id in project.work(self.stocks(&[])).made() {
                makers.entry(id).or_default().push(project);
            }
        }
        let card = |holding: Holding<Asset>| {
            let origin = makers.get(&holding.id).and_then(|it| self.origin_among(holding.id, it));
            Some((holding.id, self.card_from(&holding, origin)?))
        };
        self.holdings.iter().filter(|holding| !is_plain(holding)).filter_map(card).collect()
    }

    /// Writes down the maker and the date on each card that has them from a project or a person
    /// about to be deleted.
    pub(crate) fn keep_origins(&self, deleted: Id) -> Vec<Patch> {
        let name = self.holding(deleted).map(|holding| holding.name);
        let bears_on = |it: &&Project| it.id == deleted || it.proposal.picks().contains(&deleted);
        let projects = self.projects.iter().filter(bears_on);
        let made: BTreeSet<_> = projects.flat_map(|it| it.work(self.stocks(&[])).made()).collect();
        let kept = |id| {
            let origin = self.origin(id)?;
            let is_maker = name.as_ref().is_some_and(|name| origin.makers.contains(name));
            let mut holding = self.holding(id).filter(|_| is_maker || origin.project == deleted)?;
            fill(holding.asset.provenance_mut()?, origin);
            Some(Record::Holding(holding).into())
        };
        made.into_iter().filter_map(kept).collect()
    }

    /// A GURPS item, ready to be written for GCS.
    pub fn exported(&self, id: Id) -> Option<Exported> {
        let stock = self.stocks(&[]).of::<gurps::Asset>();
        let (item, card) = (stock.get::<Item>(id)?, self.item_card(&self.holding(id)?)?);
        Some(Exported::new(id, item, card, self.house.gurps.rapid.prices(), stock))
    }
}

fn fill(provenance: &mut Provenance, Origin { makers, date, .. }: Origin) {
    if provenance.maker.is_empty() {
        provenance.maker = clipped(&makers.join(", "), LONGEST_NAME);
    }
    if provenance.date.is_empty() {
        provenance.date = date.unwrap_or_default();
    }
}
