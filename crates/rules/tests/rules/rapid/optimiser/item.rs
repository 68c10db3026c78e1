//! Items for the optimiser, and a brute-force enumerator to hold it to. The benchmarks use both.

use enchantry_rules::gurps::rapid::optimiser::{Jump, Optimiser, Way};

#[derive(Clone, Debug)]
pub struct Item {
    pub price: f64,
    /// The ways of each jump, as `chains[chain][from][to - from - 1]`.
    pub chains: Vec<Vec<Vec<Vec<Way>>>>,
}

/// A plan's price, days and rolls.
pub type Total = (f64, u32, u32);

impl Item {
    pub fn new(price: f64, steps: &[usize], mut ways: impl FnMut(Jump) -> Vec<Way>) -> Self {
        let mut chains = Vec::new();
        for (chain, &top) in steps.iter().enumerate() {
            let jumps = |from| (from + 1..=top).map(|to| ways(Jump { chain, from, to })).collect();
            chains.push((0..top).map(jumps).collect());
        }
        Self { price, chains }
    }

    /// An item whose chains have these energies by level, with an enchanter of this skill.
    pub fn enchanted(price: f64, energies: &[Vec<u32>], skill: u32, focus: bool) -> Self {
        let steps: Vec<_> = energies.iter().map(Vec::len).collect();
        Self::new(price, &steps, |Jump { chain, from, to }| {
            let energy = |level: usize| level.checked_sub(1).map_or(0, |at| energies[chain][at]);
            methods(energy(to) - energy(from), skill, focus)
        })
    }

    pub fn ways(&self, jump: Jump) -> &[Way] {
        &self.chains[jump.chain][jump.from][jump.to - jump.from - 1]
    }

    pub fn optimiser(&self, deadline: Option<u32>) -> Option<Optimiser> {
        let steps: Vec<_> = self.chains.iter().map(Vec::len).collect();
        Optimiser::new(self.price, &steps, deadline, &mut |jump| self.ways(jump).to_vec())
    }

    /// Visits every order of every choice of jumps and ways. Plans share the sums for their
    /// common beginnings, and nothing else is saved.
    pub fn every_plan(&self, visit: &mut impl FnMut(Total)) {
        self.go_on(&mut vec![0; self.chains.len()], (self.price, 0, 0), visit);
    }

    fn go_on(&self, levels: &mut [usize], so_far: Total, visit: &mut impl FnMut(Total)) {
        let mut finished = true;
        for (chain, jumps) in self.chains.iter().enumerate() {
            let from = levels[chain];
            for (skipped, ways) in jumps.get(from).into_iter().flatten().enumerate() {
                finished = false;
                levels[chain] = from + skipped + 1;
                for way in ways {
                    self.go_on(levels, after(so_far, way), visit);
                }
            }
            levels[chain] = from;
        }
        if finished {
            visit(so_far);
        }
    }
}

pub fn after((price, days, rolls): Total, way: &Way) -> Total {
    let hopeless = way.multiplier.is_infinite();
    let price = if hopeless { f64::INFINITY } else { (price + way.cost) * way.multiplier };
    (price, days + way.days, rolls + way.rolls)
}

pub fn solved(mut optimiser: Optimiser) -> Optimiser {
    while !optimiser.advance() {}
    optimiser
}

/// The methods for some energy at third edition prices, where flawed items sell.
fn methods(energy: u32, skill: u32, focus: bool) -> Vec<Way> {
    let mut ways = Vec::new();
    let mut add = |cost, multiplier, days, rolls| {
        ways.push(Way { cost, multiplier, days, rolls, tag: ways.len() as u32 });
    };
    for (base, period, wage) in [(20, 1, 50.0), (50, 5, 30.0), (100, 20, 25.0)] {
        let alone = (15..=skill).map(|at| (10 + 2 * (at - 15), 0.4 * f64::from(skill) - 5.0));
        for (tenths, wages) in alone.chain([(40, 8.0)]) {
            let (work, rate) = (energy * 10, base * tenths);
            let labour = f64::from(work * period) / f64::from(rate) * wage * wages;
            let rolls = work.div_ceil(rate);
            add(labour, 1.0 / resale(rolls), (work * period).div_ceil(rate), rolls);
        }
    }
    let (points, once) = (f64::from(energy), 216.0 / 206.0);
    add(25.0 * points, once, energy, 1);
    if energy <= 100 {
        add(points, once, 1, 1);
    }
    if focus {
        add(10.0 * points, once, energy.div_ceil(40), 1);
    }
    ways
}

fn resale(rolls: u32) -> f64 {
    let (mut chance, mut worth) = ((206.0_f64 / 216.0).powf(rolls.into()), 0.0);
    for (flaws, share) in (0..=rolls).zip([1.0, 0.6, 0.4, 0.2]) {
        worth += chance * share;
        chance *= f64::from(rolls - flaws) / f64::from(flaws + 1) * 6.0 / 206.0;
    }
    worth
}
