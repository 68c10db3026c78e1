//! A shop's lines with their prices, and the players' list in each of its forms.

use enchantry_gcs::export::Exported;
use enchantry_rules::base::{Holding, Id};
use enchantry_rules::gurps::Asset;
use enchantry_rules::gurps::shop::{Line, Pricer, Shop};
use enchantry_rules::present::shop::{Article, PriceList, Row, Supply, item_name};

use crate::model::Campaign;
use crate::spreadsheet::{self, Cell};

impl Campaign {
    /// Works for about a millisecond at most. `None` means that it must be asked again.
    pub fn shop_row(&self, shop: &Shop, line: &Line, pricer: &mut Pricer) -> Option<Row> {
        let stock = self.gurps_stock();
        let priced = pricer.price(&shop.terms, line, &self.house.gurps, stock)?;
        Some(Row::new(line, &shop.terms, priced, stock))
    }

    /// One of each thing on a shop's list, at its price there, ready to be written for GCS.
    pub fn exported_wares(&self, shop: &Shop, pricer: &mut Pricer) -> Vec<Exported> {
        let (stock, house) = (self.gurps_stock(), &self.house.gurps);
        let exported = |line: &Line| {
            while pricer.price(&shop.terms, line, house, stock).is_none() {}
            let priced = pricer.price(&shop.terms, line, house, stock)?.as_ref().ok();
            let (price, item) = line.asking_price(&shop.terms, priced).zip(line.on_show(priced))?;
            let id = Id(shop.id.0.wrapping_add(line.number as u32));
            let (name, asset) = (item_name(line, &item, stock), Asset::Item(item.clone()).into());
            let holding: Holding<enchantry_rules::Asset> = Holding { id, name, count: 1, asset };
            let card = holding.item_card(self.context(&[]))?;
            Some(Exported::new(id, &item, card, house.rapid.prices(), stock).at_price(price))
        };
        shop.lines.iter().filter_map(exported).collect()
    }
}

/// All that players see of a shop.
pub fn price_list(name: &str, rows: &[Row]) -> PriceList {
    PriceList::new(name, rows.iter().filter_map(|row| row.article.clone()).collect())
}

pub fn csv(list: &PriceList) -> String {
    let head = ["Section", "Item", "Enchantments", "Price", "In stock", "Work days", "Notes"];
    let row = |article: &Article| {
        let (pieces, days) = match article.supply {
            Supply::Shelf(pieces) => (pieces, 0),
            Supply::Days(days) => (0, days),
        };
        vec![
            Cell::text(article.section.to_string()),
            Cell::text(&article.name),
            Cell::text(&article.magic),
            Cell::number(format!("{:.2}", article.price.as_dollars())),
            Cell::number(pieces),
            Cell::number(days),
            Cell::text(&article.note),
        ]
    };
    spreadsheet::write(
        [head.map(Cell::text).to_vec()].into_iter().chain(list.articles.iter().map(row)),
    )
}
