//! How many more seasons work in the lab may take.

use super::work::Work;
use crate::lab::fields::LEVEL;
use crate::lab::forecast::{Forecast, HORIZON};
use crate::lab::plans::job::rules::Position;

/// Seasons after any that is under way, if the storyguide changes no numbers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeasonsAhead {
    /// The fewest that are as likely as not to be enough.
    pub likely: i64,
    /// The chance of finishing in season 1, 2 and so on, restarts included. Empty with no dice.
    pub chances: Vec<f64>,
}

impl Work<'_> {
    pub fn seasons_ahead(&self) -> SeasonsAhead {
        let (job, state) = (self.job(), &self.state);
        let total = state.next_total;
        let afresh = Position { total, level: LEVEL.bounds.clamp(job.level()), points: 0 };
        let here = Position { total, level: state.level, points: state.progress() };
        let here = match state.season.map(|season| self.gain(season)) {
            Some(_) if state.is_ruined() => afresh,
            Some(gain) if gain.finishes => return SeasonsAhead::default(),
            Some(gain) => Position { points: here.points + gain.amount as i32, ..here },
            None => here,
        };
        let forecast = |from| job.forecast(from, self.next_experiment(), self.run.house);
        let first = forecast(here);
        if self.next_experiment().is_none() {
            let likely = if first.seasons.is_finite() { first.seasons as i64 } else { 1 };
            return SeasonsAhead { likely, chances: Vec::new() };
        }
        let chances = with_restarts(&first, &forecast(afresh));
        let mut so_far = 0.0;
        let median = chances.iter().position(|chance| {
            so_far += chance;
            so_far >= 0.5
        });
        SeasonsAhead { likely: median.unwrap_or(HORIZON) as i64 + 1, chances }
    }
}

/// A restart loses the points so far, so only the first attempt begins from where the work stands.
fn with_restarts(first: &Forecast, afresh: &Forecast) -> Vec<f64> {
    let (mut chances, mut under_way) = (first.first_attempt.to_vec(), 1.0);
    for season in 0..HORIZON {
        let ruined = under_way * first.restart_each_season;
        under_way = (under_way - ruined - first.first_attempt[season]).max(0.0);
        for (chance, again) in chances[season + 1..].iter_mut().zip(afresh.with_restarts) {
            *chance += ruined * again;
        }
    }
    chances
}
