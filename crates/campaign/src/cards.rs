//! Finished things, as they are handed to players.

use enchantry_gcs::export::Exported;
use enchantry_rules::base::{Holding, Id, LONGEST_NAME, clipped};
use enchantry_rules::gurps::Item;
use enchantry_rules::present::ItemCard;
use enchantry_rules::{Asset, gurps};

use crate::model::Campaign;

impl Campaign {
    /// `None` for a person, or for supplies.
    pub fn item_card(&self, holding: &Holding<Asset>) -> Option<ItemCard> {
        let mut card = holding.item_card(self.context(&[]))?;
        if let Some(origin) = self.origin(holding.id) {
            card.date = origin.date;
            if card.provenance.maker.is_empty() {
                card.provenance.maker = clipped(&origin.makers.join(", "), LONGEST_NAME);
            }
        }
        Some(card)
    }

    /// The card of each finished thing. Gear that nobody has enchanted is not one.
    pub fn item_cards(&self) -> Vec<(Id, ItemCard)> {
        let is_plain = |it: &Holding<Asset>| matches!(&it.asset, Asset::Gurps(gurps::Asset::Item(it)) if it.enchantments.is_empty());
        let finished = self.holdings.iter().filter(|holding| !is_plain(holding));
        finished.filter_map(|holding| Some((holding.id, self.item_card(&holding)?))).collect()
    }

    /// A GURPS item, ready to be written for GCS.
    pub fn exported(&self, id: Id) -> Option<Exported> {
        let stock = self.stocks(&[]).of::<gurps::Asset>();
        let (item, card) = (stock.get::<Item>(id)?, self.item_card(&self.holding(id)?)?);
        Some(Exported::new(id, item, card, self.house.gurps.rapid.prices(), stock))
    }
}
