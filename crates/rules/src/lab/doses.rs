//! How many doses a season's brewing gives.

use super::dice::{self, QUALITY_MEAN};

/// Points of Lab Total to a dose.
const DOSE: i32 = 5;

/// The rule for one potion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Batch {
    pub level: i32,
    /// With a text the whole total counts. Without, only what is over the level does.
    pub text: bool,
}

/// The doses from one season's experiment. A fatal problem or a disaster gives none.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    /// Counts in rising order, with their chances. The last stands for that many or more.
    pub chances: Vec<(i64, f64)>,
    pub mean: f64,
}

impl Batch {
    /// ```
    /// use enchantry_rules::lab::Batch;
    /// assert_eq!(Batch { level: 25, text: true }.doses(27), 5);
    /// assert_eq!(Batch { level: 25, text: false }.doses(27), 1);
    /// ```
    pub fn doses(self, total: i64) -> i64 {
        if total < self.level.into() { 0 } else { self.fives(total) }
    }

    /// The least total that gives a dose.
    pub(super) fn least(self) -> i32 {
        self.level.max(self.spent() + DOSE)
    }

    /// The part of the total that gives no doses.
    fn spent(self) -> i32 {
        if self.text { 0 } else { self.level - DOSE }
    }

    fn fives(self, total: i64) -> i64 {
        (total - i64::from(self.spent())).div_euclid(DOSE.into())
    }

    pub(super) fn spread(self, total: i32, pawns: i32) -> Spread {
        let dice = 1 + pawns;
        let spared = 0.9_f64.powi(dice);
        // The mean has no cut-off: take the mean total, less its mean remainder, in fives. Then
        // take back the fives of totals under the level.
        let counted = total - self.spent();
        let mut mean = f64::from(counted) + QUALITY_MEAN * f64::from(dice);
        for (rest, chance) in (0..).zip(dice::remainders(dice, DOSE as usize)) {
            mean -= chance * f64::from((counted + rest).rem_euclid(DOSE));
        }
        mean /= f64::from(DOSE);

        let cap = (self.level - total).max(0) + 15 + 10 * dice;
        let mut chances = vec![(0, 1.0 - spared)];
        for (total, chance) in (i64::from(total)..).zip(dice::sums(dice, cap as usize)) {
            let doses = self.doses(total);
            mean -= chance * (self.fives(total) - doses) as f64;
            match chances.last_mut() {
                Some(last) if last.0 == doses => last.1 += chance * spared,
                _ if chance > 0.0 => chances.push((doses, chance * spared)),
                _ => {}
            }
        }
        Spread { chances, mean: mean.max(0.0) * spared }
    }
}
