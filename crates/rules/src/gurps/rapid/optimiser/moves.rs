//! The stages worth trying, and the orders in which they can pay.
//!
//! The steps of all chains are numbered in one row, so that a set of steps is a bit mask.
//!
//! **The order.** Of two neighbouring stages of different chains, it is cheaper to do first the one
//! with the lower cost × m / (m − 1), m being its multiplier. We call that figure its *rank*.
//! Swapping changes neither days nor rolls, so a best plan has its ranks rising, except where a
//! chain's own order forces a fall. (This is Smith's rule, with Sidney's extension to chains.)

use super::{Jump, MOST_STEPS, MOST_WAYS, Stage, Way};

/// A set of steps.
pub(super) type Steps = usize;

/// A stage, as the search sees it.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub stage: Stage,
    pub first: usize,
    pub last: usize,
    /// Its place among its jump's ways.
    pub place: u8,
    pub rank: u16,
    /// The lowest rank of this move or a later one in its chain. No other chain can go on with a
    /// move of lower rank.
    pub floor: u16,
    /// The highest rank that can come just before it: its own, or one from its own chain.
    pub ceiling: u16,
}

impl Move {
    pub fn steps(&self) -> Steps {
        (2 << self.last) - (1 << self.first)
    }
}

/// Every move, and what follows from them.
#[derive(Clone, Default)]
pub(super) struct Moves {
    /// In order of last step.
    pub list: Vec<Move>,
    pub all: Steps,
    /// The first step of each chain.
    pub heads: Steps,
    /// Where the moves that end with each step begin in the list.
    pub ending: [usize; MOST_STEPS + 1],
    /// The highest rank among the moves that start with each step.
    pub highest: [u16; MOST_STEPS],
    /// The fewest days from the start of each step to the end of its chain.
    pub quickest: [u32; MOST_STEPS],
}

impl Moves {
    pub fn new(
        price: f64,
        chains: &[usize],
        ways: &mut dyn FnMut(Jump) -> Vec<Way>,
    ) -> Option<Self> {
        let (mut list, mut heads, mut head) = (Vec::new(), 0, 0);
        for (chain, &top) in chains.iter().enumerate() {
            if top > MOST_STEPS - head {
                return None;
            }
            for to in 1..=top {
                heads |= 1 << head;
                for from in 0..to {
                    let jump = Jump { chain, from, to };
                    let ways = unbeaten(price, ways(jump));
                    if ways.len() > MOST_WAYS {
                        return None;
                    }
                    for (place, way) in ways.into_iter().enumerate() {
                        let (first, last, rank) = (head + from, head + to - 1, rank(&way));
                        let (stage, place) = (Stage { jump, way }, place as u8);
                        list.push(Move {
                            stage,
                            first,
                            last,
                            place,
                            rank,
                            floor: rank,
                            ceiling: rank,
                        });
                    }
                }
            }
            head += top;
        }
        Some(Self::linked(list, (1 << head) - 1, heads))
    }

    /// The same item, with one move made compulsory.
    pub fn fixing(&self, fixed: &Move) -> Self {
        let mut list = self.list.clone();
        list.retain(|other| {
            other.steps() & fixed.steps() == 0
                || (other.steps(), other.place) == (fixed.steps(), fixed.place)
        });
        Self::linked(list, self.all, self.heads)
    }

    fn linked(list: Vec<Move>, all: Steps, heads: Steps) -> Self {
        let mut moves =
            Self { list, all, heads, quickest: [u32::MAX; MOST_STEPS], ..Self::default() };
        let mut lowest = [u16::MAX; MOST_STEPS];
        let mut highest_before = [0; MOST_STEPS + 1];
        for this in moves.list.iter_mut().rev() {
            let (mut days, next) = (this.stage.way.days, this.last + 1);
            this.floor = this.rank;
            if (all & !heads) >> next & 1 == 1 {
                days = days.saturating_add(moves.quickest[next]);
                this.floor = this.rank.min(lowest[next]);
                highest_before[next] = highest_before[next].max(this.rank);
            }
            lowest[this.first] = lowest[this.first].min(this.floor);
            moves.highest[this.first] = moves.highest[this.first].max(this.rank);
            moves.quickest[this.first] = moves.quickest[this.first].min(days);
            moves.ending[next] += 1;
        }
        for this in &mut moves.list {
            this.ceiling = this.rank.max(highest_before[this.first]);
        }
        for step in 0..MOST_STEPS {
            moves.ending[step + 1] += moves.ending[step];
        }
        moves
    }

    /// With these steps left: the fewest days that they take, and the highest floor that still
    /// lets every chain go on.
    pub fn outlook(&self, left: Steps) -> (u32, u16) {
        let (mut days, mut floor) = (0u32, u16::MAX);
        let mut next = left & (self.heads | !left << 1);
        while let Some(step) = take_step(&mut next) {
            days = days.saturating_add(self.quickest[step]);
            floor = floor.min(self.highest[step]);
        }
        (days, floor)
    }

    /// Reads a whole plan's path, from its last move back.
    pub fn stages(&self, Path { mut order, places }: Path) -> Vec<Stage> {
        let (mut stages, mut left) = (Vec::new(), 0);
        // Of the jumps that start with a step, the one meant reaches as far as the plan had got.
        while let Some(this) = self.list.iter().rfind(|this| {
            this.first as u64 == order & 15
                && this.place == places[this.first]
                && this.steps() & left == 0
        }) {
            stages.insert(0, this.stage);
            left |= this.steps();
            order >>= 4;
        }
        stages
    }
}

/// The moves of a plan. Each point carries its own, so that no state need be kept for its sake.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Path {
    /// The first step of each move, in four bits, the latest lowest.
    order: u64,
    /// By its first step, each move's place among its jump's ways.
    places: [u8; MOST_STEPS],
}

impl Path {
    #[inline(always)]
    pub fn then(mut self, next: &Move) -> Self {
        self.order = self.order << 4 | next.first as u64;
        self.places[next.first] = next.place;
        self
    }
}

/// Removes the lowest step of a set.
#[inline(always)]
pub(super) fn take_step(steps: &mut Steps) -> Option<usize> {
    let step = (*steps != 0).then_some(steps.trailing_zeros() as usize);
    *steps &= steps.wrapping_sub(1);
    step
}

/// Rounded down to 16 bits. Stages whose ranks round alike are tried in both orders.
fn rank(way: &Way) -> u16 {
    let exact = way.cost.abs() / (1.0 - 1.0 / way.multiplier);
    let rank = if exact.is_nan() { f32::INFINITY } else { exact as f32 };
    (rank.to_bits() >> 15) as u16
}

/// Drops each way that another matches or beats at every price from `price` up.
fn unbeaten(price: f64, ways: Vec<Way>) -> Vec<Way> {
    let beats = |a: &Way, b: &Way| {
        (a.days, a.rolls) <= (b.days, b.rolls)
            && a.multiplier <= b.multiplier
            && a.price_after(price) <= b.price_after(price)
    };
    let mut kept = Vec::new();
    for way in ways {
        if !kept.iter().any(|other| beats(other, &way)) {
            kept.retain(|other| !beats(&way, other));
            kept.push(way);
        }
    }
    kept
}
