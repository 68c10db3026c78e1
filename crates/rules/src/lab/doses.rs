//! How many doses a season's brewing gives.

use super::chart::SPARED;
use super::dice::{self, QUALITY_MEAN};

/// Points of Lab Total to a dose.
pub(super) const DOSE: i32 = 5;

/// The rule for one potion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Batch {
    pub level: i32,
    /// With a text the whole total counts. Without, only what is over the level does.
    pub text: bool,
}

/// The doses from one season's experiment. A fatal problem or a disaster gives none.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    /// In rising order. The last stands for that many or more.
    pub chances: Vec<DoseChance>,
    pub mean: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DoseChance {
    pub doses: i64,
    pub chance: f64,
}

impl Batch {
    pub fn doses(self, total: i64) -> i64 {
        if total < self.level.into() { 0 } else { self.fives(total) }
    }

    /// The least total that gives a dose.
    pub fn least(self) -> i32 {
        self.level.max(self.spent() + DOSE)
    }

    /// The part of the total that gives no doses.
    fn spent(self) -> i32 {
        if self.text { 0 } else { self.level - DOSE }
    }

    fn fives(self, total: i64) -> i64 {
        (total - i64::from(self.spent())).div_euclid(DOSE.into())
    }

    pub fn spread(self, total: i32, pawns: i32) -> Spread {
        let dice = 1 + pawns;
        let spared = SPARED.powi(dice);
        // The mean has no cut-off: take the mean total, less its mean remainder, in fives. Then
        // take back the fives of totals under the level.
        let counted = total - self.spent();
        let mut mean = f64::from(counted) + QUALITY_MEAN * f64::from(dice);
        for (rest, chance) in (0..).zip(dice::remainders(dice, DOSE as usize)) {
            mean -= chance * f64::from((counted + rest).rem_euclid(DOSE));
        }
        mean /= f64::from(DOSE);

        let cap = (self.level - total).max(0) + 15 + 10 * dice;
        let mut chances = vec![DoseChance { doses: 0, chance: 1.0 - spared }];
        for (total, chance) in (i64::from(total)..).zip(dice::sums(dice, cap as usize)) {
            let doses = self.doses(total);
            mean -= chance * (self.fives(total) - doses) as f64;
            match chances.last_mut() {
                Some(last) if last.doses == doses => last.chance += chance * spared,
                _ if chance > 0.0 => chances.push(DoseChance { doses, chance: chance * spared }),
                _ => {}
            }
        }
        Spread { chances, mean: mean.max(0.0) * spared }
    }
}
