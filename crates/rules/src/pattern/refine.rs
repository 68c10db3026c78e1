//! One change of size: combining, splitting or powdering.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::points::Points;
use super::stock::piece::Piece;
use super::stock::stuff::{Nature, Size};
use crate::base::Money;

/// The BCR to combine or split, before a piece's BRM.
pub const REFINING_BCR: i32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Operation {
    #[default]
    Combine,
    Split,
    Powder,
}

impl Operation {
    /// What can be refined. Powder cannot.
    pub const NATURES: &[Nature] = &[Nature::Material, Nature::Wood, Nature::Gem];

    /// What brings a piece of one size nearer to another.
    pub(super) fn towards(from: Size, to: Size) -> Self {
        if from < to { Self::Combine } else { Self::Split }
    }

    /// How many pieces go in.
    pub(super) fn takes(self) -> i32 {
        if self == Self::Combine { 2 } else { 1 }
    }

    /// How many come out.
    pub(super) fn gives(self) -> i32 {
        if self == Self::Split { 2 } else { 1 }
    }

    /// The size that comes out, if there is such a size.
    pub(super) fn resizes(self, size: Size) -> Option<Size> {
        if self == Self::Combine { size.larger() } else { size.smaller() }
    }
}

/// What goes into one operation, and what comes out if it works.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub operation: Operation,
    pub input: Piece,
    pub takes: i32,
    pub output: Piece,
    pub gives: i32,
}

impl Change {
    /// `None` where there is no such size.
    pub(super) fn new(operation: Operation, input: Piece) -> Option<Self> {
        let output = match operation {
            Operation::Powder => input.powdered()?,
            _ => input.resized(operation.resizes(input.stuff.size)?),
        };
        Some(Self { operation, input, takes: operation.takes(), output, gives: operation.gives() })
    }

    /// `None` for powdering, which takes no roll.
    pub(super) fn bcr(&self) -> Option<Points> {
        (self.operation != Operation::Powder).then(|| bcr(&self.input, self.input.stuff.size))
    }

    /// The price of what goes in.
    pub(super) fn stake(&self) -> Money {
        Money(self.input.stuff.price.0 * i64::from(self.takes))
    }
}

/// The BCR to combine or split pieces of this size.
pub(super) fn bcr(piece: &Piece, size: Size) -> Points {
    Points::whole(REFINING_BCR) + piece.stuff.resized(size).brm
}
