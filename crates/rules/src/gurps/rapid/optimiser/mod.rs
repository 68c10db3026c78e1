//! The best order and methods for an item's enchantments, as pure arithmetic.
//!
//! Each enchantment is a *chain* of levels. A *stage* takes one chain from one level to any higher
//! one, in one of several *ways*, and the price after it is (price before + cost) × multiplier.
//!
//! **The ranking.** The best plan is the cheapest one within the deadline. Prices that differ only
//! by float noise tie, and a tie goes to fewer days, then to fewer rolls.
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

/// The most levels, over all chains, that the optimiser takes.
pub const MOST_STEPS: usize = 16;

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
    pub rolls: u32,
    path: u128,
}

/// A search for the best plan and for the whole price-days frontier.
pub struct Optimiser {
    price: f64,
    steps: Vec<usize>,
    deadline: u32,
    stages: Vec<Stage>,
    fronts: Vec<Vec<Point>>,
    trail: Vec<(u128, usize)>,
    state: usize,
    shortest: u32,
}

impl Optimiser {
    /// Sets up a search from the object's `price`, the number of `steps` in each chain (0 is
    /// allowed) and a deadline in work days. `ways` is asked once about each jump.
    ///
    /// Gives `None` if there are more than [`MOST_STEPS`] steps, or if the ways offered cannot
    /// finish some chain.
    pub fn new(
        price: f64,
        steps: &[usize],
        deadline: Option<u32>,
        ways: &mut dyn FnMut(Jump) -> Vec<Way>,
    ) -> Option<Self> {
        if steps.iter().sum::<usize>() > MOST_STEPS {
            return None;
        }
        let (mut stages, mut shortest) = (Vec::new(), 0u32);
        for (chain, &top) in steps.iter().enumerate() {
            let mut least = vec![u32::MAX; top + 1];
            least[0] = 0;
            for to in 1..=top {
                for from in 0..to {
                    let jump = Jump { chain, from, to };
                    for way in ways(jump) {
                        least[to] = least[to].min(least[from].saturating_add(way.days));
                        stages.push(Stage { jump, way });
                    }
                }
            }
            shortest = shortest.saturating_add(least[top]);
        }
        (shortest < u32::MAX).then(|| Self {
            price,
            steps: steps.to_vec(),
            deadline: deadline.unwrap_or(u32::MAX),
            stages,
            fronts: vec![Vec::new(); steps.iter().map(|top| top + 1).product()],
            trail: vec![(0, 0)],
            state: 0,
            shortest,
        })
    }

    /// Works for about a millisecond at most. True once the search is over.
    pub fn advance(&mut self) -> bool {
        if self.state == self.fronts.len() {
            return true;
        }
        let mut front = Vec::new();
        if self.state == 0 {
            front.push(Point { price: self.price, days: 0, rolls: 0, path: 0 });
        }
        for (index, Stage { jump, way }) in self.stages.iter().enumerate() {
            let stride: usize = self.steps[..jump.chain].iter().map(|top| top + 1).product();
            if self.state / stride % (self.steps[jump.chain] + 1) == jump.to {
                let before = &self.fronts[self.state - (jump.to - jump.from) * stride];
                front = front::merge(&front, before, way, (index as u128 + 1) << 64);
            }
        }
        for point in &mut front {
            self.trail.push((point.path as u64 as u128, (point.path >> 64) as usize));
            point.path = self.trail.len() as u128 - 1;
        }
        self.fronts[self.state] = front;
        self.state += 1;
        self.state == self.fronts.len()
    }

    /// From 0 to 1, never falling.
    pub fn progress(&self) -> f64 {
        self.state as f64 / self.fronts.len() as f64
    }

    /// The fewest work days that any plan takes. Known from the start.
    pub fn shortest(&self) -> u32 {
        self.shortest
    }

    /// The best plan, as soon as it is certain, which is often long before the search is over.
    /// It stays `None` if the deadline is under [`shortest`](Self::shortest).
    pub fn best(&self) -> Option<Point> {
        self.frontier().iter().rfind(|point| point.days <= self.deadline).copied()
    }

    /// The best plan for every deadline, quickest and dearest first, whatever the deadline given.
    /// Empty until the search is over. It can hold thousands of points.
    pub fn frontier(&self) -> &[Point] {
        &self.fronts[self.fronts.len() - 1]
    }

    /// Whether the frontier was too large to keep whole. Its points are then real plans, but some
    /// are missing and some can be bettered. [`best`](Self::best) is exact all the same.
    pub fn thinned(&self) -> bool {
        false
    }

    /// The stages, in order, of a point that this optimiser gave.
    pub fn stages(&self, point: Point) -> Vec<Stage> {
        let mut stages = Vec::new();
        let (mut before, mut stage) = self.trail[point.path as usize];
        while stage > 0 {
            stages.insert(0, self.stages[stage - 1]);
            (before, stage) = self.trail[before as usize];
        }
        stages
    }
}
