//! The best order and methods for an item's enchantments, as pure arithmetic.
//!
//! Each enchantment is a *chain* of levels. A *stage* takes one chain from one level to any higher
//! one, in one of several *ways*, and the price after it is (price before + cost) × multiplier.
//!
//! **The ranking.** The best plan is the cheapest one within the deadline. Prices that differ only
//! by float noise tie, and a tie goes to fewer days, then to fewer rolls.
//!
//! **The search** is exact, and is made of up to three kinds of pass over the levels reached:
//!
//! 1. The cheapest plan of all. This is quick, and settles the best plan unless the deadline bites.
//! 2. The whole price-days frontier, which holds the best plan for any deadline.
//! 3. Only if the frontier had to be thinned to fit in memory and the deadline bites: the plans that
//!    meet the deadline and might beat the best so far. If those do not fit either, they are split
//!    into parts by how the first stages are made, and each part is searched on its own.
//!
//! ```
//! use enchantry_rules::gurps::rapid::optimiser::{Jump, Optimiser, Way};
//!
//! // Two enchantments of one level each, made slowly and safely or quickly and riskily.
//! let mut ways = |jump: Jump| {
//!     let cost = [100.0, 400.0][jump.chain];
//!     vec![
//!         Way { cost, multiplier: 1.25, days: 10, rolls: 1, tag: 0 },
//!         Way { cost, multiplier: 2.0, days: 2, rolls: 4, tag: 1 },
//!     ]
//! };
//! let mut optimiser = Optimiser::new(60.0, &[1, 1], Some(12), &mut ways).unwrap();
//! while !optimiser.advance() {}
//!
//! let best = optimiser.best().unwrap();
//! assert_eq!((best.price, best.days), (900.0, 12));
//! assert_eq!(optimiser.stages(best)[0].way.tag, 1);
//! assert_eq!((optimiser.shortest(), optimiser.frontier().len()), (4, 3));
//! ```

mod front;
mod moves;
mod pass;

use moves::{Moves, Path};
use pass::{Goal, Pass};

/// The most levels, over all chains, that the optimiser takes.
pub const MOST_STEPS: usize = 16;

/// The most ways that a jump may have, not counting those that another of its ways beats outright.
pub const MOST_WAYS: usize = 256;

/// The most points held at once.
const ROOM: usize = 150_000_000 / size_of::<Point>();

/// The shares of the progress bar that the first two passes take. The third has the rest.
const CHEAPEST_SHARE: f64 = 0.05;
const FRONTIER_SHARE: f64 = 0.8;

/// One chain's rise. Levels count from 0, the level that the item starts with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub chain: usize,
    pub from: usize,
    pub to: usize,
}

/// One way to make a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    /// Added to the price: finite, and 0 or more.
    pub cost: f64,
    /// From 1 to infinity.
    pub multiplier: f64,
    pub days: u32,
    pub rolls: u32,
    /// The caller's name for this way. The optimiser only hands it back.
    pub tag: u32,
}

impl Way {
    /// The price after a stage made this way.
    #[inline(always)]
    pub fn price_after(&self, before: f64) -> f64 {
        let price = (before + self.cost) * self.multiplier;
        // Work that never succeeds is hopeless even when it is free.
        if price.is_nan() { f64::INFINITY } else { price }
    }
}

/// A jump, and the way that it is made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub jump: Jump,
    pub way: Way,
}

/// What a plan comes to. [`Optimiser::stages`] gives the plan itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Infinite if a multiplier is, or if the product overflows.
    pub price: f64,
    pub days: u32,
    /// Counted up to 65,535.
    pub rolls: u16,
    /// The rank of the last stage, which limits what may follow it.
    rank: u16,
    path: Path,
}

/// Some of the plans: those that begin their chains with these moves.
#[derive(Clone)]
struct Part {
    /// Places in the list of moves. Together they cover an unbroken run of steps from the first.
    fixed: Vec<usize>,
    /// Its share of the progress bar.
    share: f64,
}

/// A search for the best plan and for the whole price-days frontier.
pub struct Optimiser {
    price: f64,
    deadline: u32,
    moves: Moves,
    room: usize,
    pass: Option<Pass>,
    /// What the pass in hand covers.
    part: Part,
    waiting: Vec<Part>,
    done: f64,
    best: Option<Point>,
    frontier: Vec<Point>,
    thinned: bool,
}

impl Optimiser {
    /// Sets up a search from the object's `price`, the number of `steps` in each chain (0 is
    /// allowed) and a deadline in work days. `ways` is asked once about each jump. Of ways that
    /// come to the same, the first is used.
    ///
    /// Gives `None` beyond [`MOST_STEPS`] or [`MOST_WAYS`], or if the ways offered cannot finish
    /// some chain.
    pub fn new(
        price: f64,
        steps: &[usize],
        deadline: Option<u32>,
        ways: &mut dyn FnMut(Jump) -> Vec<Way>,
    ) -> Option<Self> {
        let moves = Moves::new(price, steps, ways)?;
        let optimiser = Self {
            price,
            deadline: deadline.unwrap_or(u32::MAX),
            room: ROOM,
            pass: Some(Pass::new(Goal::Cheapest, moves.clone(), price, 0)),
            moves,
            part: Part { fixed: Vec::new(), share: CHEAPEST_SHARE },
            waiting: Vec::new(),
            done: 0.0,
            best: None,
            frontier: Vec::new(),
            thinned: false,
        };
        (optimiser.shortest() < u32::MAX).then_some(optimiser)
    }

    /// Holds about this many bytes of unfinished plans at most, in place of the usual 150 MB.
    /// Less room thins the frontier sooner; the best plan is the same.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { room: bytes / size_of::<Point>(), ..self }
    }

    /// Works for about a millisecond at most. True once the search is over.
    pub fn advance(&mut self) -> bool {
        if self.pass.as_mut().is_some_and(Pass::advance) {
            self.pass = self.end_pass().map(|goal| {
                let mut moves = self.moves.clone();
                for &place in &self.part.fixed {
                    moves = moves.fixing(&self.moves.list[place]);
                }
                Pass::new(goal, moves, self.price, self.room)
            });
        }
        self.pass.is_none()
    }

    /// Takes in what a pass found, and gives the goal of the next.
    fn end_pass(&mut self) -> Option<Goal> {
        let Pass { goal, front, thinned, .. } = self.pass.take()?;
        let cheapest = front.points.last().copied();
        if !thinned || goal == Goal::Frontier {
            self.done += self.part.share;
        }
        match goal {
            Goal::Cheapest => {
                // If every plan is hopeless they all tie, and the frontier finds the quickest.
                self.best =
                    cheapest.filter(|point| point.days <= self.deadline && point.price.is_finite());
                self.part.share = FRONTIER_SHARE;
                return Some(Goal::Frontier);
            }
            Goal::Frontier => {
                (self.frontier, self.thinned) = (front.points, thinned);
                if thinned && self.best.is_none() {
                    self.waiting.push(Part { fixed: Vec::new(), share: 1.0 - self.done });
                }
            }
            Goal::Within { .. } if thinned => self.split(),
            Goal::Within { .. } => {
                if let Some(point) = cheapest {
                    self.frontier = front::with(&self.frontier, point);
                }
            }
        }
        let best = *self.frontier.iter().rfind(|point| point.days <= self.deadline)?;
        let Some(part) = self.waiting.pop() else {
            self.best = Some(best);
            return None;
        };
        self.part = part;
        Some(Goal::Within { days: self.deadline, price: best.price })
    }

    /// Replaces the part in hand by one for each move that can come after its fixed ones. With
    /// every move fixed a state has one point, so splitting comes to an end.
    fn split(&mut self) {
        let list = &self.moves.list;
        let step = self.part.fixed.last().map_or(0, |&place| list[place].last + 1);
        let count = list.iter().filter(|next| next.first == step).count();
        self.part.share /= count as f64;
        for (place, next) in list.iter().enumerate() {
            if next.first == step {
                let mut part = self.part.clone();
                part.fixed.push(place);
                self.waiting.push(part);
            }
        }
    }

    /// From 0 to 1, never falling.
    pub fn progress(&self) -> f64 {
        match &self.pass {
            None => 1.0,
            // Such a pass may yet give up and be split, so it counts only when it is over.
            Some(Pass { goal: Goal::Within { .. }, .. }) => self.done,
            Some(pass) => self.done + self.part.share * pass.progress(),
        }
    }

    /// The fewest work days that any plan takes. Known from the start.
    pub fn shortest(&self) -> u32 {
        self.moves.outlook(self.moves.all).0
    }

    /// The best plan, as soon as it is certain, which is often long before the search is over.
    /// It stays `None` if the deadline is under [`shortest`](Self::shortest).
    pub fn best(&self) -> Option<Point> {
        self.best
    }

    /// The best plan for every deadline, quickest and dearest first, whatever the deadline given.
    /// Empty until the search is over. It can hold thousands of points.
    pub fn frontier(&self) -> &[Point] {
        if self.pass.is_none() { &self.frontier } else { &[] }
    }

    /// Whether the frontier was too large to keep whole. Its points are then real plans, but some
    /// are missing and some can be bettered. Its two ends and [`best`](Self::best) are still exact.
    pub fn thinned(&self) -> bool {
        self.thinned
    }

    /// The stages, in order, of a point that this optimiser gave.
    pub fn stages(&self, point: Point) -> Vec<Stage> {
        self.moves.stages(point.path)
    }
}
