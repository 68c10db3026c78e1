//! What can be done with a person or a thing outside a project.

use super::asset::Asset;
use super::enchanter::Enchanter;
use super::focus::Piece;
use super::item::{Item, State};
use super::mark::{Mark, MarkKind};
use crate::base::{self, Bounded, Check, Holding, Id, LONGEST_NAME, Problems, Stop, Turn, clipped};
use crate::gurps::fields;
use crate::gurps::house::House;
use crate::gurps::shares::BadShares;

#[derive(Clone, Debug, PartialEq)]
pub enum CardMove {
    /// Takes a character point's hours off an enchanter.
    SpendPoint,
    /// Divides a focus, or one piece of a material.
    Split {
        shares: String,
    },
    Note(Noted),
    Reveal(Noted),
    /// Draws a note for the mark with this number.
    Suggest(i32),
    /// Adds a hidden mark that no roll left, with a note drawn for it.
    AddMark(MarkKind),
    /// The first mark takes in the second, with both notes.
    Merge(Noted, Noted),
    /// Takes the focus out of an item, which ruins it.
    Prise,
}

/// The die that picks an entry from a table of suggestions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw;

/// One of an item's marks, by its number, and its note as it stands on screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Noted {
    pub mark: i32,
    pub note: String,
}

impl Bounded for CardMove {
    fn check(&self, check: &mut Check) {
        match self {
            Self::SpendPoint | Self::Suggest(_) | Self::AddMark(_) | Self::Prise => {}
            Self::Split { shares } => check.text(fields::SHARES, shares),
            Self::Note(noted) | Self::Reveal(noted) => check.text(fields::NOTE, &noted.note),
            Self::Merge(kept, other) => {
                check.text(fields::NOTE, &format!("{}; {}", kept.note, other.note));
            }
        }
    }
}

impl base::Asset for Asset {
    type House = House;
    type Move = CardMove;
    type Roll = Draw;
    type Fault = BadShares;

    fn allows(holding: &Holding<Self>, chosen: &CardMove, house: &House) -> bool {
        match (&holding.asset, chosen) {
            (Self::Enchanter(mage), CardMove::SpendPoint) => mage.points_earned(&house.rapid) > 0,
            (Self::Focus(_) | Self::Material(_), CardMove::Split { .. }) => holding.count > 0,
            (Self::Item(item), CardMove::Note(noted)) => item.mark(noted.mark).is_some(),
            (Self::Item(item), CardMove::Reveal(noted)) => {
                item.mark(noted.mark).is_some_and(|mark| !mark.revealed)
            }
            (Self::Item(item), CardMove::Merge(kept, other)) => {
                let marks = item.mark(kept.mark).zip(item.mark(other.mark));
                marks.is_some_and(|(kept, other)| kept.merges_with(other))
            }
            (Self::Item(item), CardMove::Suggest(number)) => {
                item.mark(*number).is_some_and(Mark::takes_suggestion)
            }
            (Self::Item(item), CardMove::AddMark(kind)) => {
                kind.table().is_some() && !item.is_lost() && item.marks.len() < Item::MARKS_APART
            }
            (Self::Item(item), CardMove::Prise) => item.has_bound_focus(),
            _ => false,
        }
    }

    fn apply(
        holding: &Holding<Self>,
        chosen: CardMove,
        house: &House,
        turn: &mut Turn<Self>,
    ) -> Result<(), Stop<BadShares, Draw>> {
        match chosen {
            CardMove::SpendPoint => {
                let mage = turn.asset::<Enchanter>(holding.id).ok_or(Stop::NotOpen)?;
                mage.spend_point(&house.rapid);
            }
            CardMove::Split { shares } => {
                let whole = holding.asset.as_focus(&house.focus).ok_or(Stop::NotOpen)?;
                let refusal = |bad| Problems::of([fields::SHARES.into()], bad);
                let pieces = whole.split(&shares).map_err(refusal)?;
                turn.spend(holding.id, 1)?;
                for (index, piece) in pieces.iter().enumerate() {
                    piece.put_in_stock(&holding.name, index, turn);
                }
            }
            CardMove::Suggest(mark) => {
                let kind = holding.get::<Item>().and_then(|item| item.mark(mark)).map(|it| it.kind);
                let note = suggestion(holding, kind.ok_or(Stop::NotOpen)?, turn)?;
                let item = turn.asset::<Item>(holding.id).ok_or(Stop::NotOpen)?;
                keep_note(item, Noted { mark, note }).ok_or(Stop::NotOpen)?;
            }
            CardMove::AddMark(kind) => {
                let note = suggestion(holding, kind, turn)?;
                let item = turn.asset::<Item>(holding.id).ok_or(Stop::NotOpen)?;
                item.add_mark(Mark { note, ..Mark::new(kind) });
            }
            _ => {
                let item = turn.asset::<Item>(holding.id).ok_or(Stop::NotOpen)?;
                change_item(item, chosen).ok_or(Stop::NotOpen)?;
            }
        }
        Ok(())
    }
}

/// An entry that suits the object, and that none of its marks has yet.
fn suggestion(
    holding: &Holding<Asset>,
    kind: MarkKind,
    turn: &mut Turn<Asset>,
) -> Result<String, Stop<BadShares, Draw>> {
    let (item, table) = holding.get::<Item>().zip(kind.table()).ok_or(Stop::NotOpen)?;
    let entries = table.fresh_for(item, item.kind.or_named(&holding.name));
    let face = turn.roll(1, entries.len() as i32, Draw)?;
    Ok(entries[face as usize - 1].into())
}

fn change_item(item: &mut Item, chosen: CardMove) -> Option<()> {
    match chosen {
        CardMove::Note(noted) => _ = keep_note(item, noted)?,
        CardMove::Reveal(noted) => keep_note(item, noted)?.revealed = true,
        CardMove::Merge(kept, other) => {
            let other = keep_note(item, other)?.clone();
            keep_note(item, kept)?.absorb(&other);
            item.marks.retain(|mark| mark.number != other.number);
        }
        CardMove::Prise => item.ruin(),
        _ => return None,
    }
    // A wreck stays one, whatever becomes of the mark that told of it.
    if item.seems_destroyed() {
        item.state = State::Destroyed;
    }
    Some(())
}

fn keep_note(item: &mut Item, noted: Noted) -> Option<&mut Mark> {
    let mark = item.marks.iter_mut().find(|mark| mark.number == noted.mark)?;
    mark.note = noted.note;
    Some(mark)
}

impl Piece {
    /// Names it after the whole that it was cut from, and its place among the pieces.
    pub(crate) fn put_in_stock<Event>(
        &self,
        whole: &str,
        index: usize,
        turn: &mut Turn<Asset, Event>,
    ) -> Id {
        let suffix = format!(", piece {}", index + 1);
        let name = clipped(whole, LONGEST_NAME - suffix.len()) + &suffix;
        turn.add(&name, 1, self.focus.clone())
    }
}
