//! The exact odds of refining a heap of pieces towards one size.
//!
//! Smaller pieces are combined and larger ones split. Going the other way never helps, since a
//! piece that is split can at best be made whole again.

use enum_map::EnumMap;
use strum::VariantArray;

use super::crew::Crew;
use super::house::House;
use super::refine::{Operation, bcr};
use super::stock::piece::Piece;
use super::stock::stuff::{Nature, Size};

/// How many pieces there are of each size.
pub type Heap = EnumMap<Size, i32>;

/// What it takes on average to make the wanted pieces from one size alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expected {
    pub pieces: f64,
    pub rolls: f64,
    /// Gold in worn and broken kits.
    pub wear: f64,
}

/// One attempt on pieces of one size. The default is work that cannot be done.
#[derive(Clone, Copy, Default)]
struct Leg {
    chance: f64,
    dice: f64,
    wear: f64,
}

pub(super) struct Route {
    want: Size,
    count: i32,
    keeps: bool,
    legs: EnumMap<Size, Leg>,
}

impl Route {
    pub fn new(piece: &Piece, want: Size, count: i32, crew: &Crew, house: &House) -> Self {
        let leg = |size| {
            if size == want || (size < want && piece.stuff.nature == Nature::Wood) {
                return Leg::default();
            }
            let attempt = crew.attempt(bcr(piece, size), house);
            Leg { chance: attempt.chance(), dice: attempt.dice(), wear: crew.wear(&attempt) }
        };
        Self { want, count, keeps: house.keeps_pieces(), legs: EnumMap::from_fn(leg) }
    }

    fn operation(&self, size: Size) -> Operation {
        Operation::towards(size, self.want)
    }

    /// The sizes that go in on the way from this one, in order.
    pub fn path(&self, from: Size) -> Vec<Size> {
        let sizes = std::iter::successors(Some(from), |&size| self.operation(size).resizes(size));
        sizes.take_while(|&size| size != self.want).collect()
    }

    fn passable(&self, from: Size) -> bool {
        self.path(from).iter().all(|&size| self.legs[size].chance > 0.0)
    }

    /// The chance that what goes in is ever turned into something.
    fn yields(&self, size: Size) -> f64 {
        let chance = self.legs[size].chance;
        if self.keeps && chance > 0.0 { 1.0 } else { chance }
    }

    /// How many wanted pieces a heap gives if every roll that can succeed does.
    pub fn at_best(&self, heap: Heap) -> i32 {
        let usable = heap.into_iter().filter(|&(size, _)| self.passable(size));
        usable.map(|(size, held)| held * size.in_tiny()).sum::<i32>() / self.want.in_tiny()
    }

    /// The size to work on next. The nearest comes first, so that nothing is risked before its time.
    pub fn next(&self, heap: Heap) -> Option<Size> {
        if heap[self.want] >= self.count || self.at_best(heap) < self.count {
            return None;
        }
        let workable = |&size: &Size| {
            size != self.want && self.passable(size) && heap[size] >= self.operation(size).takes()
        };
        Size::VARIANTS.iter().copied().filter(workable).min_by_key(|&size| self.path(size).len())
    }

    /// The chance of each number of wanted pieces, if all on one side of that size are worked.
    fn spread(&self, heap: Heap, from: Size) -> Vec<f64> {
        let mut carried = vec![1.0];
        for size in self.path(from) {
            let operation = self.operation(size);
            let (takes, gives) = (operation.takes() as usize, operation.gives() as usize);
            let held = heap[size] as usize;
            let mut attempts = vec![0.0; (held + carried.len() - 1) / takes + 1];
            for (made, chance) in carried.iter().enumerate() {
                attempts[(held + made) / takes] += chance;
            }
            let successes = thinned(&attempts, self.yields(size));
            carried = vec![0.0; (successes.len() - 1) * gives + 1];
            for (number, chance) in successes.into_iter().enumerate() {
                carried[number * gives] = chance;
            }
        }
        carried
    }

    /// The chance that a heap gives all the wanted pieces.
    pub fn chance(&self, heap: Heap) -> f64 {
        if self.at_best(heap) < self.count {
            return 0.0;
        }
        if heap[self.want] >= self.count || self.keeps {
            return 1.0;
        }
        let short = (self.count - heap[self.want]) as usize;
        let (combined, split) = (self.spread(heap, Size::Tiny), self.spread(heap, Size::Large));
        let mut fails = 0.0;
        for (made, chance) in combined.iter().enumerate().take(short) {
            fails += chance * split.iter().take(short - made).sum::<f64>();
        }
        // Rounding must not pass this off as certain or impossible.
        (1.0 - fails).clamp(1e-11, 1.0 - 1e-11)
    }

    /// `None` where a step on the way is impossible.
    pub fn expected(&self, from: Size) -> Option<Expected> {
        let mut expected = Expected { pieces: self.count.into(), ..Expected::default() };
        for &size in self.passable(from).then(|| self.path(from))?.iter().rev() {
            let (leg, takes) = (self.legs[size], f64::from(self.operation(size).takes()));
            expected.pieces = if size < self.want {
                expected.pieces * takes / self.yields(size)
            } else {
                self.pieces_to_split(size)
            };
            let attempts = expected.pieces / takes * self.yields(size) / leg.chance;
            expected.rolls += attempts * leg.dice;
            expected.wear += attempts * leg.wear;
        }
        Some(expected)
    }

    /// Splitting overshoots, so the mean for each count is built from the means for fewer.
    fn pieces_to_split(&self, size: Size) -> f64 {
        let gives = self.spread(Heap::from_fn(|other| i32::from(other == size)), size);
        let mut means = vec![0.0];
        for _ in 0..self.count {
            let rest: f64 = gives[1..].iter().zip(means.iter().rev()).map(|(a, b)| a * b).sum();
            means.push((1.0 + rest) / (1.0 - gives[0]));
        }
        means[self.count as usize]
    }
}

/// The spread of successes, given the spread of attempts: a mix of binomials, by Horner's rule.
fn thinned(attempts: &[f64], chance: f64) -> Vec<f64> {
    let mut successes = Vec::with_capacity(attempts.len());
    for &weight in attempts.iter().rev() {
        let mut carry = weight;
        for share in &mut successes {
            (*share, carry) = (*share * (1.0 - chance) + carry, *share * chance);
        }
        // Numbers too small to matter are many times slower to multiply.
        if carry > 1e-30 || successes.is_empty() {
            successes.push(carry);
        }
    }
    successes
}
