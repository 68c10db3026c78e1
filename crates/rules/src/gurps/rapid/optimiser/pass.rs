//! One pass of dynamic programming, which can stop and go on between any two merges.
//!
//! A *state* is the set of steps left. Its frontier is merged from those of the states one move
//! before it. A stage only ever raises price and days, so a plan that is off its state's frontier
//! cannot begin a best plan.

use super::Point;
use super::front::Front;
use super::moves::{Moves, Path, Steps, take_step};

/// How much to do in one slice, counted in points looked at.
const SLICE: usize = 40_000;

/// What finding a state or starting a merge costs, on the same scale.
const OVERHEAD: usize = 8;

/// A state may take this fraction of the room that is free. That keeps the whole within its room,
/// and any one merge within a slice.
const SHARES: usize = 128;

/// What a pass is after.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    /// The cheapest plan, however long it takes. It keeps one point a state.
    Cheapest,
    /// The whole frontier, thinned if it must be.
    Frontier,
    /// Every plan within these limits that no other beats. It gives up if it would have to thin.
    Within { days: u32, price: f64 },
}

#[derive(Clone, Default)]
struct Slot {
    points: Box<[Point]>,
    /// How many later states have yet to read these points.
    readers: u8,
}

pub(super) struct Pass {
    pub goal: Goal,
    pub moves: Moves,
    /// The state in hand. When the pass is over, this holds the finished plans.
    pub front: Front,
    pub thinned: bool,
    slots: Vec<Slot>,
    left: Steps,
    /// The moves into this state that are still to merge, as places in the list.
    pending: Vec<usize>,
    /// The fewest days that the steps left take.
    days_left: u32,
    visited: usize,
    room: usize,
}

impl Pass {
    pub fn new(goal: Goal, moves: Moves, price: f64, room: usize) -> Self {
        let mut front = Front::default();
        front.points.push(Point { price, days: 0, rolls: 0, rank: 0, path: Path::default() });
        Self {
            goal,
            front,
            thinned: false,
            slots: vec![Slot::default(); moves.all + 1],
            left: moves.all,
            pending: Vec::new(),
            days_left: 0,
            visited: 0,
            room,
            moves,
        }
    }

    pub fn progress(&self) -> f64 {
        self.visited as f64 / (self.moves.all + 1) as f64
    }

    /// Does one slice. True when the pass is over.
    pub fn advance(&mut self) -> bool {
        let mut work = 0;
        while work < SLICE {
            if self.thinned && self.goal != Goal::Frontier {
                // Given up. Even freeing this much memory takes several slices.
                self.slots.truncate(self.slots.len().saturating_sub(SLICE / OVERHEAD));
                return self.slots.is_empty();
            }
            if let Some(place) = self.pending.pop() {
                work += OVERHEAD + self.merge(place);
            } else if self.left == 0 {
                return true;
            } else {
                work += self.front.points.len();
                self.store();
                work += self.next_state();
            }
        }
        false
    }

    /// Merges one move into the state in hand, and gives the work that it took.
    fn merge(&mut self, place: usize) -> usize {
        let next = &self.moves.list[place];
        let before = &self.slots[self.left | next.steps()].points;
        let (days, price) = match self.goal {
            Goal::Within { days, price } => (days.saturating_sub(self.days_left), price),
            _ => (u32::MAX, f64::INFINITY),
        };
        self.front.extend(before, next, days, price);
        let work = before.len() + self.front.points.len();
        if self.goal == Goal::Cheapest {
            self.front.keep_cheapest();
        }
        while self.front.points.len() > 2 + self.room / SHARES {
            self.front.thin();
            self.thinned = true;
        }
        work
    }

    /// The step that each begun chain did last.
    fn tips(&self) -> Steps {
        let done = self.moves.all & !self.left;
        done & !((done & !self.moves.heads) >> 1)
    }

    /// Files the state in hand, and frees the states that it was the last to read.
    fn store(&mut self) {
        let mut tips = self.tips();
        while let Some(tip) = take_step(&mut tips) {
            let (mut before, mut step) = (self.left, 1 << tip);
            loop {
                before |= step;
                let slot = &mut self.slots[before];
                if slot.readers == 1 {
                    self.room += slot.points.len().saturating_sub(2);
                    slot.points = Box::default();
                }
                slot.readers = slot.readers.saturating_sub(1);
                if step & self.moves.heads != 0 {
                    break;
                }
                step >>= 1;
            }
        }
        let points = &mut self.front.points;
        if !points.is_empty() {
            // Two points a state come free of charge, so that there is always room for both ends.
            self.room -= points.len().saturating_sub(2);
            // One jump leads from here to each step left.
            let readers = self.left.count_ones() as u8;
            self.slots[self.left] = Slot { points: points[..].into(), readers };
            points.clear();
        }
    }

    /// Goes on to the next state and lists the moves into it. Gives the work that it took.
    fn next_state(&mut self) -> usize {
        let visited = self.visited;
        loop {
            self.left = following(self.left, self.moves.all);
            self.visited += 1;
            // No step can be done while the one before it in its chain is left.
            if self.left << 1 & self.moves.all & !self.moves.heads & !self.left == 0 {
                break;
            }
        }
        let floor;
        (self.days_left, floor) = self.moves.outlook(self.left);
        let mut work = OVERHEAD + self.visited - visited;
        let mut tips = self.tips();
        while let Some(tip) = take_step(&mut tips) {
            let mut place = self.moves.ending[tip];
            while place < self.moves.ending[tip + 1] {
                let next = &self.moves.list[place];
                if next.floor <= floor && self.slots[self.left | next.steps()].readers > 0 {
                    self.pending.push(place);
                }
                place += 1;
                work += 1;
            }
        }
        work
    }
}

/// The next higher set of as many steps (Gosper's hack), or else the lowest with one step fewer.
/// In this order a state's readers come soon after it, so only about a fifth of all states are
/// held at once.
fn following(steps: Steps, all: Steps) -> Steps {
    let lowest = steps.trailing_zeros();
    let carried = steps + (1 << lowest);
    let next = carried | (steps ^ carried) >> (lowest + 2);
    if next <= all { next } else { (1 << (steps.count_ones() - 1)) - 1 }
}
