//! The exact odds of refining a heap of pieces towards one size.
//!
//! Smaller pieces are combined and larger ones split. Going the other way never helps, since a
//! piece that is split can at best be made whole again.

use super::bcr;
use crate::kit::Choice;
use crate::pattern::{Crew, House, Nature, Piece, Size};

/// Counts of pieces, in the order of [`Size`].
pub type Heap = [i32; 4];

/// What it takes on average to make the wanted pieces from one size alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Expected {
    pub pieces: f64,
    pub rolls: f64,
    /// Gold in worn and broken kits.
    pub wear: f64,
}

pub struct Route {
    want: usize,
    count: i32,
    keeps: bool,
    /// For one attempt on each size: its chance, its dice and its wear on the kits.
    chance: [f64; 4],
    dice: [f64; 4],
    wear: [f64; 4],
}

impl Route {
    pub fn new(piece: &Piece, want: Size, count: i32, crew: &Crew, house: &House) -> Self {
        let (keeps, none) = (house.keeps_pieces(), [0.0; 4]);
        let mut route =
            Self { want: want.index(), count, keeps, chance: none, dice: none, wear: none };
        for &size in Size::ALL {
            if size > want || (size < want && piece.stuff.nature != Nature::Wood) {
                let attempt = crew.attempt(bcr(piece, size), house);
                route.chance[size.index()] = attempt.chance();
                route.dice[size.index()] = attempt.dice();
                route.wear[size.index()] = crew.wear(&attempt);
            }
        }
        route
    }

    /// The sizes that go in on the way from this one, in order.
    pub fn path(&self, mut from: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while from != self.want {
            path.push(from);
            from = if from < self.want { from + 1 } else { from - 1 };
        }
        path
    }

    fn passable(&self, from: usize) -> bool {
        self.path(from).iter().all(|&size| self.chance[size] > 0.0)
    }

    /// The chance that what goes in is ever turned into something.
    fn yields(&self, size: usize) -> f64 {
        if self.keeps && self.chance[size] > 0.0 { 1.0 } else { self.chance[size] }
    }

    /// How many wanted pieces a heap gives if every roll that can succeed does.
    pub fn at_best(&self, heap: Heap) -> i32 {
        let tiny: i32 =
            (0..4).filter(|&size| self.passable(size)).map(|size| heap[size] << size).sum();
        tiny >> self.want
    }

    /// The size to work on next. The nearest comes first, so that nothing is risked before its time.
    pub fn next(&self, heap: Heap) -> Option<usize> {
        if heap[self.want] >= self.count || self.at_best(heap) < self.count {
            return None;
        }
        for gap in 1..4 {
            for (size, takes) in [(self.want.wrapping_sub(gap), 2), (self.want + gap, 1)] {
                if size < 4 && self.passable(size) && heap[size] >= takes {
                    return Some(size);
                }
            }
        }
        None
    }

    /// The chance of each number of wanted pieces, if all on one side of that size are worked.
    fn spread(&self, heap: Heap, from: usize) -> Vec<f64> {
        let mut carried = vec![1.0];
        for size in self.path(from) {
            let (takes, gives) = if size < self.want { (2, 1) } else { (1, 2) };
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
        let (combined, split) = (self.spread(heap, 0), self.spread(heap, 3));
        let mut fails = 0.0;
        for (made, chance) in combined.iter().enumerate().take(short) {
            fails += chance * split.iter().take(short - made).sum::<f64>();
        }
        // Rounding must not pass this off as certain or impossible.
        (1.0 - fails).clamp(1e-11, 1.0 - 1e-11)
    }

    /// `None` where a step on the way is impossible.
    pub fn expected(&self, from: usize) -> Option<Expected> {
        let mut expected = Expected { pieces: self.count.into(), ..Expected::default() };
        for &size in self.passable(from).then(|| self.path(from))?.iter().rev() {
            let takes = if size < self.want { 2.0 } else { 1.0 };
            expected.pieces = if size < self.want {
                expected.pieces * takes / self.yields(size)
            } else {
                self.pieces_to_split(size)
            };
            let attempts = expected.pieces / takes * self.yields(size) / self.chance[size];
            expected.rolls += attempts * self.dice[size];
            expected.wear += attempts * self.wear[size];
        }
        Some(expected)
    }

    /// Splitting overshoots, so the mean for each count is built from the means for fewer.
    fn pieces_to_split(&self, size: usize) -> f64 {
        let mut one = [0; 4];
        one[size] = 1;
        let gives = self.spread(one, size);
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
