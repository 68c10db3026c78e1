//! The chances of one roll, and the exact odds of many.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::gurps::RESALE;
use crate::gurps::{Critical, Outcome, RapidRules};

/// How an attempt can end: the columns of the source's chart, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Ending {
    Flawless,
    OneQuirk,
    TwoQuirks,
    ThreeQuirks,
    MoreQuirks,
    Botch,
    Disaster,
}

/// One ending with its chance, and the d100 rolls that stand for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub ending: Ending,
    pub chance: f64,
    /// Above `highest` where the ending is too rare for any roll.
    pub lowest: i32,
    pub highest: i32,
}

/// The chances of one roll. What is left over is a plain success.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances {
    pub quirk: f64,
    pub botch: f64,
    pub disaster: f64,
    pub improvement: f64,
    /// Of a success that does two periods' work. If there are any, improvements are among them.
    pub doubled: f64,
}

/// Chances by the number of quirks, from 0 to 3.
type Quirks = [f64; 4];

impl Chances {
    pub fn rapid(skill: i32, rules: &RapidRules) -> Self {
        let [improvement, critical, _, quirk, botch, disaster] =
            Outcome::ways(skill).map(|ways| f64::from(ways) / 216.0);
        let doubles = rules.critical == Critical::DoubleWork;
        let doubled = if doubles { improvement + critical } else { 0.0 };
        Self { quirk, botch, disaster, improvement, doubled }
    }

    /// The single roll of the other methods, which 16 to 18 botch.
    pub fn single() -> Self {
        Self { botch: 10.0 / 216.0, ..Self::default() }
    }

    /// The odds of work that needs this many periods.
    ///
    /// ```
    /// use enchantry_rules::gurps::{RapidRules, rapid::Chances};
    ///
    /// let odds = Chances::rapid(15, &RapidRules::default()).odds(5);
    /// assert!((odds.flawless() - (206.0_f64 / 216.0).powi(5)).abs() < 1e-12);
    /// ```
    pub fn odds(&self, periods: i64) -> Odds {
        let doubled_plain = (self.doubled - self.improvement).max(0.0);
        let plain = 1.0 - self.improvement - doubled_plain;
        Odds {
            quirks: self.quirks(periods),
            unspoilt: self.avoiding(self.botch + self.disaster, periods),
            safe: self.safe(periods),
            plain: finish(plain, 0.0, doubled_plain, periods)[0],
        }
    }

    /// The same as the [`Odds::multiplier`] of [`odds`](Self::odds), for a quarter of the work.
    pub fn multiplier(&self, periods: i64, flawed_sell: bool) -> f64 {
        Odds { quirks: self.quirks(periods), ..Odds::CERTAIN }.multiplier(flawed_sell)
    }

    /// The chance of no disaster.
    pub fn safe(&self, periods: i64) -> f64 {
        self.avoiding(self.disaster, periods)
    }

    fn quirks(&self, periods: i64) -> Quirks {
        let clean = 1.0 - self.quirk - self.botch - self.disaster - self.doubled;
        finish(clean, self.quirk, self.doubled, periods)
    }

    fn avoiding(&self, chance: f64, periods: i64) -> f64 {
        finish(1.0 - chance - self.doubled, 0.0, self.doubled, periods)[0]
    }

    /// The mean number of rolls, and the chance that double work does not skip the last period.
    pub(super) fn mean_rolls(&self, periods: i64) -> (f64, f64) {
        let skip = self.doubled;
        let swing = (-skip).powi(periods as i32);
        let mean = (periods as f64 + skip * (1.0 - swing) / (1.0 + skip)) / (1.0 + skip);
        (mean, (1.0 - swing) / (1.0 + skip))
    }
}

/// `a × b + c`, as polynomials whose exponents count quirks.
fn times_plus(a: &Quirks, b: &Quirks, c: Quirks) -> Quirks {
    [
        c[0] + a[0] * b[0],
        c[1] + a[0] * b[1] + a[1] * b[0],
        c[2] + a[0] * b[2] + a[1] * b[1] + a[2] * b[0],
        c[3] + a[0] * b[3] + a[1] * b[2] + a[2] * b[1] + a[3] * b[0],
    ]
}

/// The chance of getting through some periods on only the three kinds of roll given.
///
/// It obeys G(n) = step × G(n − 1) + doubled × G(n − 2), with G(0) = G(−1) = 1. Squaring
/// `u t + v` modulo `t² − step × t − doubled` reaches any n in logarithmic time.
fn finish(clean: f64, quirk: f64, doubled: f64, periods: i64) -> Quirks {
    const ZERO: Quirks = [0.0; 4];
    const ONE: Quirks = [1.0, 0.0, 0.0, 0.0];
    let (step, doubled) = ([clean, quirk, 0.0, 0.0], [doubled, 0.0, 0.0, 0.0]);
    let power = periods.max(0) + 1;
    let (mut u, mut v) = (ONE, ZERO);
    for bit in (0..power.ilog2()).rev() {
        let (square, cross) = (times_plus(&u, &u, ZERO), times_plus(&u, &v, ZERO));
        u = times_plus(&square, &step, times_plus(&cross, &ONE, cross));
        v = times_plus(&square, &doubled, times_plus(&v, &v, ZERO));
        if power >> bit & 1 == 1 {
            (u, v) = (times_plus(&u, &step, v), times_plus(&u, &doubled, ZERO));
        }
    }
    times_plus(&u, &ONE, v)
}

/// How a run of rolls ends. A disaster outranks a botch, and a botch outranks quirks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    quirks: Quirks,
    /// No botch and no disaster.
    unspoilt: f64,
    /// No disaster.
    safe: f64,
    /// No improvement.
    plain: f64,
}

impl Odds {
    /// Before any roll.
    pub const CERTAIN: Self =
        Self { quirks: [1.0, 0.0, 0.0, 0.0], unspoilt: 1.0, safe: 1.0, plain: 1.0 };

    /// These odds once a roll is known.
    #[must_use]
    pub fn after(self, outcome: Outcome) -> Self {
        let [none, one, two, _] = self.quirks;
        match outcome {
            Outcome::Improvement => Self { plain: 0.0, ..self },
            Outcome::Critical | Outcome::Success => self,
            Outcome::Quirk => Self { quirks: [0.0, none, one, two], ..self },
            Outcome::Botch => Self { quirks: [0.0; 4], unspoilt: 0.0, ..self },
            Outcome::Disaster => Self { quirks: [0.0; 4], unspoilt: 0.0, safe: 0.0, ..self },
        }
    }

    /// These rolls, and then more on the same item.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        Self {
            quirks: times_plus(&self.quirks, &next.quirks, [0.0; 4]),
            unspoilt: self.unspoilt * next.unspoilt,
            safe: self.safe * next.safe,
            plain: self.plain * next.plain,
        }
    }

    pub fn flawless(&self) -> f64 {
        self.quirks[0]
    }

    /// One quirk or more, and nothing worse.
    pub fn flawed(&self) -> f64 {
        gap(self.unspoilt, self.flawless())
    }

    pub fn botch(&self) -> f64 {
        gap(self.safe, self.unspoilt)
    }

    pub fn disaster(&self) -> f64 {
        gap(1.0, self.safe)
    }

    /// At least one 3, counted as if no disaster cut the rolls short.
    pub fn improved(&self) -> f64 {
        gap(1.0, self.plain)
    }

    /// The chance of each [`Ending`], in their order.
    pub fn chances(&self) -> [f64; 7] {
        let [none, one, two, three] = self.quirks;
        let more = gap(self.unspoilt, none + one + two + three);
        [none, one, two, three, more, self.botch(), self.disaster()]
    }

    /// One row of the source's chart.
    pub fn columns(&self) -> Vec<Column> {
        let (mut sum, mut highest) = (0.0, 0);
        let column = |(&ending, chance): (&Ending, f64)| {
            let lowest = highest + 1;
            sum += chance;
            highest = (sum * 100.0).round() as i32;
            Column { ending, chance, lowest, highest }
        };
        Ending::VARIANTS.iter().zip(self.chances()).map(column).collect()
    }

    /// The ending that a d100 stands for.
    pub fn ending_on(&self, d100: i32) -> Ending {
        let column = self.columns().into_iter().find(|column| d100 <= column.highest);
        column.map_or(Ending::Flawless, |column| column.ending)
    }

    /// What one attempt fetches on average, as a share of a flawless item's price.
    pub fn mean_resale(&self, flawed_sell: bool) -> f64 {
        let [none, one, two, three] = self.quirks;
        let flawed = RESALE[0] * one + RESALE[1] * two + RESALE[2] * three;
        none + if flawed_sell { flawed } else { 0.0 }
    }

    /// The source's cost1 if flawed items sell, and its cost2 if not. Capped, to stay finite.
    pub fn multiplier(&self, flawed_sell: bool) -> f64 {
        1.0 / self.mean_resale(flawed_sell).max(1e-100)
    }

    /// The fewest attempts that give a flawless item nine times in ten, up to a billion.
    pub fn attempts_to_be_sure(&self) -> Option<i32> {
        let enough = |attempts: i32| (1.0 - self.flawless()).powi(attempts) <= 0.1;
        let mut too_few = 0;
        for bit in (0..30).rev() {
            if !enough(too_few + (1 << bit)) {
                too_few += 1 << bit;
            }
        }
        enough(too_few + 1).then_some(too_few + 1)
    }
}

/// A difference of chances, in which rounding noise is no chance at all.
fn gap(whole: f64, part: f64) -> f64 {
    if whole - part > whole * 1e-14 { whole - part } else { 0.0 }
}
