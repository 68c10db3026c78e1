//! Every way that a shop changes.

use std::ops::Range;

use enchantry_rules::base::{Entropy, Id};
use enchantry_rules::gurps::shop::fields::MOST_LINES;
use enchantry_rules::gurps::shop::{Batch, Line, Priced, Shop, Unpriced};
use enchantry_rules::gurps::suggestions::Table;
use enchantry_rules::gurps::{Mark, MarkKind};
use enchantry_rules::present::Edit;
use enchantry_rules::present::units::count;

use crate::model::{Campaign, Patch, Record};
use crate::refusal::Refusal;
use crate::write::Write;

#[derive(Clone, Debug, PartialEq)]
pub enum ShopCommand {
    Edit(Vec<Edit>),
    /// Adds a line that is kept, unless the shop has its like.
    Add(Line),
    AddLadder(Vec<Edit>),
    /// Puts lines in the place of all but the kept ones.
    Restock {
        lines: Vec<Line>,
        revision: u32,
    },
    /// Drops every price that was set by hand.
    UseOwnPrices,
    /// For the line with this number.
    Line(i32, LineCommand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineCommand {
    Edit(Vec<Edit>),
    Keep(bool),
    /// Hides a curse on the piece that will be sold next.
    Curse,
    Remove,
    /// Pays for a piece from the shelf, or for one to be made.
    Buy {
        revision: u32,
    },
}

impl Campaign {
    pub(crate) fn open_shop(&self, id: Id, edits: &[Edit]) -> Result<Write, Refusal> {
        let (shop, described) = self.opening_form(edits);
        described.complaints.into_result()?;
        if shop.name.is_empty() {
            return Err(Refusal::because("Give the shop a name."));
        }
        Ok(Write::new(id, format!("Opened {}", shop.name), Record::Shop(Shop { id, ..shop })))
    }

    /// `fresh` is an id for whatever is bought.
    pub(crate) fn change_shop(
        &self,
        id: Id,
        command: ShopCommand,
        fresh: Id,
        entropy: Entropy,
    ) -> Result<Write, Refusal> {
        let shop = self.shop(id).ok_or(Refusal::Stale)?;
        let (name, all) = (&shop.name, 0..shop.lines.len());
        match command {
            ShopCommand::Edit(edits) => {
                let ((name, terms), described) = self.settings_form(shop, &edits);
                described.complaints.into_result()?;
                let label = format!("Edited {name}");
                Ok(Write::new(id, label, Record::Shop(Shop { name, terms, ..shop.clone() })))
            }
            ShopCommand::Add(line) => add(shop, vec![line]),
            ShopCommand::AddLadder(edits) => {
                let (wares, described) = self.ladder_form(&edits);
                described.complaints.into_result()?;
                add(
                    shop,
                    wares.map_err(Refusal::because)?.into_iter().map(Line::to_order).collect(),
                )
            }
            ShopCommand::Restock { mut lines, revision } => {
                self.expect(revision)?;
                shop.number(&mut lines);
                let kept = shop.lines.iter().filter(|line| line.kept).cloned();
                splice(shop, all, kept.chain(lines).collect(), format!("Stocked {name}"))
            }
            ShopCommand::UseOwnPrices => {
                let lines = shop.lines.iter().map(|line| Line { price: None, ..line.clone() });
                splice(shop, all, lines.collect(), format!("Priced {name} afresh"))
            }
            ShopCommand::Line(number, command) => {
                let at = shop.lines.iter().position(|line| line.number == number);
                self.change_line(shop, at.ok_or(Refusal::Stale)?, command, fresh, entropy)
            }
        }
    }

    fn change_line(
        &self,
        shop: &Shop,
        at: usize,
        command: LineCommand,
        fresh: Id,
        entropy: Entropy,
    ) -> Result<Write, Refusal> {
        let mut line = shop.lines[at].clone();
        let lines = match command {
            LineCommand::Buy { revision } => {
                self.expect(revision)?;
                return self.buy(shop, at, fresh, entropy);
            }
            LineCommand::Edit(edits) => self.edit_line(shop, line, &edits, entropy)?,
            LineCommand::Keep(kept) => vec![Line { kept, ..line }],
            LineCommand::Curse => {
                let piece = line.shelf.iter_mut().flatten().next().ok_or(Refusal::Stale)?;
                let note = Table::Curses.draw(piece, entropy);
                piece.add_mark(Mark { note, ..Mark::new(MarkKind::Curse) });
                vec![Line { kept: true, ..line }]
            }
            LineCommand::Remove => Vec::new(),
        };
        let verb = if lines.is_empty() { "Removed" } else { "Edited" };
        splice(shop, at..at + 1, lines, format!("{verb} a line of {}", shop.name))
    }

    /// An edited line is kept. A bargain that turns up among its new pieces follows it.
    fn edit_line(
        &self,
        shop: &Shop,
        line: Line,
        edits: &[Edit],
        entropy: Entropy,
    ) -> Result<Vec<Line>, Refusal> {
        let (choice, described) = self.line_form(&line, edits);
        described.complaints.into_result()?;
        let quantity = if choice.on_shelf { choice.quantity as usize } else { 0 };
        let batch = match quantity.saturating_sub(line.pieces().len()) {
            0 => Batch::default(),
            more => self.make(shop, &self.priced(shop, &line)?, more, entropy)?,
        };
        let pieces = line.pieces().iter().cloned().chain(batch.pieces).take(quantity);
        let shelf = choice.on_shelf.then(|| pieces.collect());
        let line = Line { name: choice.name, price: choice.price, shelf, kept: true, ..line };
        let bargain = batch.bargain.filter(|_| shop.lines.len() < MOST_LINES);
        let mut lines = Vec::from_iter(bargain.map(|piece| line.bargain(piece)));
        shop.number(&mut lines);
        lines.insert(0, line);
        Ok(lines)
    }

    pub(super) fn make(
        &self,
        shop: &Shop,
        priced: &Priced,
        count: usize,
        entropy: Entropy,
    ) -> Result<Batch, Refusal> {
        let why = "Every attempt at it was spoilt. Try again, or give the shop a safer method.";
        shop.terms.make(priced, count, &self.house.gurps, entropy).ok_or(Refusal::because(why))
    }
}

fn add(shop: &Shop, mut lines: Vec<Line>) -> Result<Write, Refusal> {
    if lines.iter().any(|line| line.ware.wanted.is_empty()) {
        return Err(Unpriced::NoEnchantment.into());
    }
    lines.retain(|new| !shop.has(new));
    if lines.is_empty() {
        return Err(Refusal::because(format!("{} has that already.", shop.name)));
    }
    shop.number(&mut lines);
    lines.iter_mut().for_each(|line| line.kept = true);
    let label = format!("Added {} to {}", count(lines.len() as i64, "line"), shop.name);
    splice(shop, shop.lines.len()..shop.lines.len(), lines, label)
}

/// Puts lines in the place of some of a shop's, so that Undo need keep only those.
pub(super) fn splice(
    shop: &Shop,
    old: Range<usize>,
    lines: Vec<Line>,
    label: String,
) -> Result<Write, Refusal> {
    if shop.lines.len() - old.len() + lines.len() > MOST_LINES {
        return Err(Refusal::because(format!("A shop has at most {MOST_LINES} lines.")));
    }
    let patch = Patch::Lines { shop: shop.id, at: old.start, count: old.len(), lines };
    Ok(Write::new(shop.id, label, patch))
}

impl From<Unpriced> for Refusal {
    fn from(why: Unpriced) -> Self {
        Self::because(why)
    }
}
