//! Rolling the pieces that a shop sells.
//!
//! A shop sees quirks, and throws out what is wrecked. Curses and improvements escape it, so they
//! never bear on what it sells, or for how much.

use super::pricing::Priced;
use super::terms::Terms;
use crate::base::Entropy;
use crate::gurps::{House, Item, MarkKind, RESALE};

/// For one piece.
const MOST_ATTEMPTS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// With no quirk.
    pub pieces: Vec<Item>,
    /// The first attempt on the way whose quirks the shop would declare and sell.
    pub bargain: Option<Item>,
}

impl Terms {
    /// Makes some pieces roll by roll. `None` if the odds are too long for any to come out well.
    pub fn make(
        &self,
        priced: &Priced,
        count: usize,
        house: &House,
        entropy: Entropy,
    ) -> Option<Batch> {
        let mut batch = Batch::default();
        for _ in 0..count {
            let attempts = (0..MOST_ATTEMPTS).filter_map(|_| priced.order.attempt(house, entropy));
            let mut whole = attempts.filter(|item| item.count(MarkKind::Destroyed) == 0);
            let piece = whole.find(|item| {
                let quirks = item.count(MarkKind::Quirk) as usize;
                let sells = self.sells_flawed && (1..=RESALE.len()).contains(&quirks);
                if sells && batch.bargain.is_none() {
                    batch.bargain = Some(described(item.clone(), entropy));
                }
                quirks == 0
            })?;
            batch.pieces.push(described(piece, entropy));
        }
        Some(batch)
    }
}

/// Says what each mark does, and declares the quirks.
fn described(mut item: Item, entropy: Entropy) -> Item {
    for index in 0..item.marks.len() {
        let kind = item.marks[index].kind;
        let note = kind.table().map(|table| table.draw(&item, entropy)).unwrap_or_default();
        (item.marks[index].note, item.marks[index].revealed) = (note, kind == MarkKind::Quirk);
    }
    item
}
