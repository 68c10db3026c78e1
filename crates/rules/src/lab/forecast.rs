//! Exact odds for lab work, exploding dice included.
//!
//! The chart and the quality dice are independent. So if the dice alone would finish in season N,
//! and each season is spared with chance s, an attempt succeeds with chance E[s^N]. That takes one
//! pass over the points still needed, with no limit on the number of seasons.

use strum::VariantArray;

use super::chart::{Outcome, SPARED};
use super::dice;
use super::house::House;

/// How many seasons a forecast lists one by one. Its other numbers have no horizon.
pub const HORIZON: usize = 24;
const SEASONS_A_YEAR: usize = 4;

/// What to expect of a project, if the storyguide changes no numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// The chance of finishing with no fatal problem or disaster.
    pub without_restart: f64,
    /// The chance of finishing in season 1, 2 and so on with no restart.
    pub first_attempt: [f64; HORIZON],
    /// The same, starting again after each fatal problem or disaster.
    pub with_restarts: [f64; HORIZON],
    /// The mean number of seasons, restarts included. Infinite if the work cannot finish.
    pub seasons: f64,
    /// The chance that one season brings a fatal problem or a disaster.
    pub restart_each_season: f64,
    pub disaster_each_season: f64,
    /// In the chart's order.
    results: [f64; Outcome::VARIANTS.len()],
}

impl Forecast {
    /// For work that needs some points, and earns `margin` and its dice each season. `experiment`
    /// is the pawns a season, if there are dice. It checks nothing, and is public to be benchmarked.
    #[doc(hidden)]
    pub fn new(margin: i32, needed: i32, experiment: Option<i32>, house: &House) -> Self {
        let Some(pawns) = experiment else { return Self::certain(margin, needed) };
        let rolls = 1 + pawns;
        let pace = Pace::new(margin, needed, rolls);
        let on_one_roll = |row: Outcome| row.chance(house.botch_dice(pawns));
        let in_a_season = |row| 1.0 - (1.0 - on_one_roll(row)).powi(rolls);
        let spared = SPARED.powi(rolls);
        let done = pace.finishes(spared);
        let seasons = (1.0 - done) / (1.0 - spared) / done;

        let results = std::array::from_fn(|index| {
            let row = Outcome::VARIANTS[index];
            let avoided = if row.ruins() {
                // Each attempt succeeds, fails by this row, or fails by the other and is repeated.
                1.0 / (1.0 + seasons * in_a_season(row))
            } else {
                pace.finishes((SPARED - on_one_roll(row)).powi(rolls)) / done
            };
            1.0 - avoided
        });

        let (mut first_attempt, mut fails) = ([0.0; HORIZON], [0.0; HORIZON]);
        let mut with_restarts = [0.0; HORIZON];
        let mut points = vec![0.0; pace.gains.len()];
        points[0] = 1.0;
        for season in 0..HORIZON {
            fails[season] = (1.0 - spared) * points.iter().sum::<f64>();
            first_attempt[season] = pace.advance(&mut points, spared);
            let restarted = (0..season).map(|at| fails[at] * with_restarts[season - 1 - at]);
            with_restarts[season] = first_attempt[season] + restarted.sum::<f64>();
        }
        Self {
            without_restart: done,
            first_attempt,
            with_restarts,
            seasons,
            restart_each_season: 1.0 - spared,
            disaster_each_season: in_a_season(Outcome::Disaster),
            results,
        }
    }

    fn certain(margin: i32, needed: i32) -> Self {
        if margin <= 0 {
            return Self { seasons: f64::INFINITY, ..Self::default() };
        }
        let seasons = (needed + margin - 1) / margin;
        let mut first_attempt = [0.0; HORIZON];
        if let Some(chance) = first_attempt.get_mut(seasons as usize - 1) {
            *chance = 1.0;
        }
        Self {
            without_restart: 1.0,
            first_attempt,
            with_restarts: first_attempt,
            seasons: seasons.into(),
            ..Self::default()
        }
    }

    /// The chance of finishing in the first season.
    pub fn one_season(&self) -> f64 {
        self.first_attempt[0]
    }

    /// The chance of finishing within some years, restarts included. It sees as far as [`HORIZON`].
    pub fn within_years(&self, years: usize) -> f64 {
        self.with_restarts.chunks(SEASONS_A_YEAR).take(years).flatten().sum()
    }

    /// The chance of one or more such results: at any time for a disaster or a fatal problem, and
    /// in the finished effect for the rest.
    pub fn chance_of(&self, row: Outcome) -> f64 {
        self.results[row as usize]
    }

    /// The chance that the first attempt ends in a fatal problem.
    pub fn ends_in_fatal_problem(&self) -> f64 {
        1.0 - self.without_restart - self.ends_in_disaster()
    }

    /// The chance that the first attempt ends in a disaster.
    pub fn ends_in_disaster(&self) -> f64 {
        if self.restart_each_season == 0.0 {
            return 0.0;
        }
        (1.0 - self.without_restart) * self.disaster_each_season / self.restart_each_season
    }

    /// The mean number of pawns used, at some each season and some for each attempt.
    pub(super) fn vis(&self, each_season: i32, each_attempt: i32) -> f64 {
        if self.without_restart == 0.0 {
            return each_attempt.into();
        }
        f64::from(each_season) * self.seasons + f64::from(each_attempt) / self.without_restart
    }
}

/// The points that one season earns.
struct Pace {
    /// The chance of each number of points short of all that are needed.
    gains: Vec<f64>,
    /// The chance of more than each number of points.
    beyond: Vec<f64>,
}

impl Pace {
    fn new(margin: i32, needed: i32, dice: i32) -> Self {
        let mut gains = vec![0.0; needed as usize + 1];
        for (sum, chance) in (0..).zip(dice::sums(dice, (needed - margin).max(0) as usize)) {
            gains[(margin + sum).clamp(0, needed) as usize] += chance;
        }
        // Summed from the top, so that tiny tails keep their precision.
        let mut beyond = gains[1..].to_vec();
        for points in (1..beyond.len()).rev() {
            beyond[points - 1] += beyond[points];
        }
        gains.pop();
        Self { gains, beyond }
    }

    /// The chance of finishing, if each season must also pass a test with chance `spared`.
    fn finishes(&self, spared: f64) -> f64 {
        // A season that earns nothing leaves the work where it was: a geometric series.
        let moves_on = spared / (1.0 - spared * self.gains[0]);
        let mut chances = self.beyond.clone();
        let mut chance = 0.0;
        for short in 0..chances.len() {
            chance = chances[short] * moves_on;
            add_scaled(&mut chances[short + 1..], &self.gains[1..], chance);
        }
        chance
    }

    /// Moves the chances of each number of points on by a season. Gives the chance of finishing.
    fn advance(&self, points: &mut [f64], spared: f64) -> f64 {
        let mut finished = 0.0;
        for (earned, &beyond) in (0..points.len()).rev().zip(&self.beyond) {
            let chance = std::mem::take(&mut points[earned]) * spared;
            if chance > 0.0 {
                finished += chance * beyond;
                add_scaled(&mut points[earned..], &self.gains, chance);
            }
        }
        finished
    }
}

fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
