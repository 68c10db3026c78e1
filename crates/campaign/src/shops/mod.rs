//! A campaign's shops: changing them, buying from them, and what they show.

mod buying;
mod command;
mod forms;
mod lists;

pub use command::{LineCommand, ShopCommand};
pub use lists::{csv, price_list};

use enchantry_rules::base::{Id, Stock};
use enchantry_rules::gurps::shop::{Line, Priced, Shop, Unpriced};
use enchantry_rules::gurps::{Asset, Listing};

use crate::model::{Campaign, Patch, Record};

pub const MOST_SHOPS: usize = 100;

impl Campaign {
    pub fn shop(&self, id: Id) -> Option<&Shop> {
        self.shops.iter().find(|shop| shop.id == id)
    }

    /// The people and enchantments that its shops draw on.
    pub fn gurps_stock(&self) -> Stock<'_, Asset> {
        self.stocks(&[]).of()
    }

    fn priced(&self, shop: &Shop, line: &Line) -> Result<Priced, Unpriced> {
        shop.terms.price(&line.ware, &self.house.gurps, self.gurps_stock())
    }

    fn employers(&self, person: Id) -> impl Iterator<Item = &Shop> {
        let employs =
            move |shop: &&Shop| shop.terms.clone().read(Stock::default()).contains(&person);
        self.shops.iter().filter(employs)
    }

    /// What deleting a person or one of the campaign's own enchantments would do to its shops.
    pub(crate) fn consequences_for_shops(&self, id: Id, name: &str) -> Vec<String> {
        let hires = |shop: &Shop| {
            format!("{name} works for {}, which will hire someone of the same skill.", shop.name)
        };
        let is_listing = self.gurps_stock().get::<Listing>(id).is_some();
        let sells = |shop: &&Shop| {
            is_listing && shop.lines.iter().any(|line| line.ware.plan().row_of(name).is_some())
        };
        let keeps =
            |shop: &Shop| format!("{} sells {name}. Its lines keep their energies.", shop.name);
        self.employers(id).map(hires).chain(self.shops.iter().filter(sells).map(keeps)).collect()
    }

    pub(crate) fn shops_without(&self, person: Id) -> impl Iterator<Item = Patch> {
        self.employers(person).cloned().map(move |mut shop| {
            shop.terms.read(self.gurps_stock());
            shop.terms.drop_pick(person);
            Record::Shop(shop).into()
        })
    }
}
