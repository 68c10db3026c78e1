//! "I have these, and I want that."

mod job;
mod quote;

use super::route::{Expected, Heap, Route};
use super::{NATURES, bcr, usual_craft};
use crate::kit::{Choice, Form, Holding, Inputs};
use crate::pattern::{Crew, House, Nature, Piece, Size};
use crate::record;

/// The most of each size that the exact odds can take within a frame.
const MOST: Heap = [2000, 500, 200, 100];
const WANT: &str = "Size wanted";
const POWDER: &str = "Then powder it";

#[derive(Clone, Debug, PartialEq)]
pub struct Planner {
    /// Any one piece of the material or gem. The other sizes follow from it.
    pub piece: Piece,
    /// In the order of [`Size`].
    pub have: [i32; 4],
    pub want: Size,
    pub count: i32,
    /// Whether the wanted gems are then powdered.
    pub powder: bool,
    pub crew: Crew,
}

record!(Planner: piece, have, want, count, powder, crew);

impl Default for Planner {
    fn default() -> Self {
        let (piece, crew) = (Piece::default(), Crew::default());
        Self { piece, have: [0; 4], want: Size::Large, count: 1, powder: false, crew }
    }
}

impl Planner {
    /// The chance that the pieces in hand are enough.
    pub fn chance(&self, house: &House) -> f64 {
        self.route(house).chance(self.have)
    }

    /// What it takes on average from one size alone, if it can be done.
    ///
    /// ```
    /// use enchantry_rules::pattern::*;
    ///
    /// let pristine = Planner {
    ///     piece: Piece::agate(Size::Tiny),
    ///     crew: Crew::solo(Craft::Jewelry, 4, 4),
    ///     ..Planner::default()
    /// };
    /// let expected = pristine.expected(Size::Tiny, &House::default()).unwrap();
    /// assert_eq!(expected.pieces.round(), 300.0);
    /// ```
    pub fn expected(&self, from: Size, house: &House) -> Option<Expected> {
        self.route(house).expected(from.index())
    }

    fn route(&self, house: &House) -> Route {
        Route::new(&self.piece, self.want, self.count, &self.crew, house)
    }

    fn powders(&self) -> bool {
        self.powder && self.piece.stuff.is_gem()
    }

    fn sized(&self, size: usize) -> Piece {
        self.piece.resized(Size::ALL[size])
    }

    fn have_field(&self, size: usize) -> String {
        format!("{} pieces", self.piece.stuff.nature.sizes().get(size).unwrap_or(&"Large"))
    }

    /// The size that the means start from: the biggest heap, or else the far end of the sizes.
    fn source(&self) -> usize {
        let (want, wood) = (self.want.index(), self.piece.stuff.nature == Nature::Wood);
        let mut source = if wood || want == 0 { 3 } else { 0 };
        for size in (0..4).filter(|&size| size > want || (size < want && !wood)) {
            if self.have[size] > self.have[source] {
                source = size;
            }
        }
        source
    }

    pub(in crate::pattern) fn fill(&mut self, piece: Piece, holdings: &[Holding]) {
        let (size, wood) = (piece.stuff.size.index(), piece.stuff.nature == Nature::Wood);
        self.want = Size::ALL[if wood || size == 3 { size.saturating_sub(1) } else { size + 1 }];
        self.crew.craft = usual_craft(&piece, self.crew.craft);
        self.piece = piece;
        self.have = std::array::from_fn(|size| self.sized(size).in_stock(holdings).min(MOST[size]));
    }
}

impl Inputs for Planner {
    fn inputs(&mut self, form: &mut Form) {
        let was = self.crew.craft;
        form.row("Piece", &mut |form| {
            form.remark("Describe a piece of any one size. The others follow from it.");
            if self.piece.inputs(form, NATURES, true) {
                self.fill(self.piece.clone(), form.holdings());
            }
        });
        form.section("I have", &mut |form| {
            for (size, most) in MOST.into_iter().enumerate() {
                form.whole(&self.have_field(size), &mut self.have[size], 0..=most);
            }
        });
        form.section("I want", &mut |form| {
            self.piece.stuff.nature.size_field(form, WANT, &mut self.want);
            form.whole("Number wanted", &mut self.count, 1..=100);
            if self.piece.stuff.is_gem() {
                form.tick(POWDER, &mut self.powder)
                    .hint("For Alchemy. Powder is one size smaller.");
            }
        });
        let source = Size::ALL[self.source()];
        self.crew.inputs(form, was, &|| bcr(&self.piece, source));
    }
}
