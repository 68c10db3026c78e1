//! Paying a shop. A piece from its shelf goes into stock, and an order onto the calendar.

use enchantry_rules::base::{Entropy, Holding, Id, Money};
use enchantry_rules::downtime::Currency;
use enchantry_rules::gurps::shop::{Line, Shop};
use enchantry_rules::gurps::{Asset, Item};
use enchantry_rules::present::shop::item_name;
use enchantry_rules::systems::Game;

use super::command::splice;
use crate::model::{Campaign, Patch, Record};
use crate::refusal::Refusal;
use crate::timekeeping::{Commission, HandEntry, LAST_DATE, Part, Span};
use crate::write::Write;

impl Campaign {
    /// The item, its commission and its entry in the ledger all take the same id.
    pub(super) fn buy(
        &self,
        shop: &Shop,
        at: usize,
        id: Id,
        entropy: Entropy,
    ) -> Result<Write, Refusal> {
        let line = &shop.lines[at];
        let priced = self.priced(shop, line);
        let price = line.asking_price(&shop.terms, priced.as_ref().ok()).ok_or(Refusal::Stale)?;
        let handed_over = |mut item: Item| {
            item.provenance.maker.clone_from(&shop.name);
            (item_name(line, &item, self.gurps_stock()), item)
        };
        if let Some((piece, rest)) = line.pieces().split_first() {
            let (name, item) = handed_over(piece.clone());
            let is_gone = line.is_bargain() && rest.is_empty();
            let left = (!is_gone).then(|| Line { shelf: Some(rest.to_vec()), ..line.clone() });
            let mut write =
                splice(shop, at..at + 1, Vec::from_iter(left), format!("Bought {name}"))?;
            write.patches.push(self.payment(id, shop, &name, price));
            let asset = Asset::Item(item).into();
            write.patches.push(Record::Holding(Holding { id, name, count: 1, asset }).into());
            return Ok(Write { id: Some(id), ..write });
        }
        let priced = priced?;
        let (name, item) = handed_over(self.make(shop, &priced, 1, entropy)?.pieces.remove(0));
        let from = self.today(Game::Gurps);
        let span = Span { from, to: (from + priced.days).min(LAST_DATE) };
        let payment = self.payment(id, shop, &name, price);
        let mut write = Write::new(None, format!("Ordered {name}"), payment);
        let commission = Commission { id, shop: shop.name.clone(), name, span, item: Some(item) };
        write.patches.push(self.commissions_with(commission));
        Ok(write)
    }

    fn payment(&self, id: Id, shop: &Shop, name: &str, price: Money) -> Patch {
        let mut entries = self.calendar.entries.clone();
        entries.push(HandEntry {
            id,
            game: Game::Gurps,
            date: self.today(Game::Gurps),
            name: name.into(),
            currency: Currency::Money,
            amount: -price.0,
            person: None,
            pile: None,
            repeat: None,
            shop: shop.name.clone(),
        });
        Patch::Calendar(Part::Entries(entries))
    }
}
