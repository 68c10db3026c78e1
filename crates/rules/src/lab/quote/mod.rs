//! The quote for work in the lab.

mod advice;
mod pictures;
mod working;

pub(super) use pictures::seasons_to_finish;

use super::job::Mode;
use super::{Forecast, House, Job, Kind, MOST_PAWNS, Spread};
use crate::kit::units::{decimal, percent, whole};
use crate::kit::{Problems, Quote, Tone};

/// What some number of pawns a season would bring.
struct Prospect {
    pawns: i32,
    experiments: bool,
    forecast: Forecast,
    spread: Option<Spread>,
    /// The mean from one season, for a brew.
    doses: f64,
    /// The mean pawns used in all.
    vis: f64,
}

/// A mean, which hopeless work can make huge or infinite.
fn mean(number: f64) -> String {
    match number {
        ..=1000.0 => decimal(number, 1),
        f64::INFINITY => "Never".into(),
        _ => ">1,000".into(),
    }
}

impl Job<'_> {
    pub(super) fn quote(self, house: &House) -> Result<Quote, Problems> {
        let broken = self.broken_rules();
        if !broken.is_empty() && !self.setup.waived {
            return Err(broken);
        }
        let mut quote = Quote::default();
        if self.setup.waived && broken.is_empty() {
            quote.notice(Tone::Warning, "Waived by the storyguide: the limits on vis and texts.");
        }
        for rule in broken {
            quote.notice(Tone::Warning, format!("Waived by the storyguide: {}", rule.message));
        }
        if self.mode == Mode::Learn {
            quote.figure("Seasons", whole(1), "no dice, no vis");
            quote.figure("Lab Total needed", whole(self.level()), "the effect's level");
            quote.figure("To spare", whole(self.total() - self.level()), "of the Lab Total");
        } else {
            let mut all = Vec::new();
            for pawns in 0..1 + MOST_PAWNS {
                all.push(self.prospect(pawns, house));
            }
            let plan = &all[self.pawns() as usize];
            self.figures(&mut quote, plan);
            self.advise(&mut quote, plan, &all);
            self.draw(&mut quote, plan, &all, house);
        }
        self.explain(&mut quote, house);
        Ok(quote)
    }

    fn prospect(self, pawns: i32, house: &House) -> Prospect {
        let (total, level, experiment) = (self.total(), self.level(), self.experiment(pawns));
        let forecast = self.odds(total, level, 0, experiment, house);
        let spread = experiment.and(self.batch(level)).map(|batch| batch.spread(total, pawns));
        Prospect {
            pawns,
            experiments: experiment.is_some(),
            doses: spread.as_ref().map_or(self.doses().unwrap_or(0) as f64, |spread| spread.mean),
            spread,
            vis: forecast.vis(pawns, self.cost(level)),
            forecast,
        }
    }

    /// What a brew is measured in, and its mean.
    pub(super) fn measure(self) -> [&'static str; 2] {
        match self.kind {
            Kind::Longevity => ["Bonus", "Expected bonus"],
            _ => ["Doses", "Expected doses"],
        }
    }

    fn figures(self, quote: &mut Quote, plan: &Prospect) {
        let odds = &plan.forecast;
        let [measure, expected] = self.measure();
        match self.doses() {
            Some(doses) => {
                let note = if plan.experiments { "before dice" } else { "from one season" };
                quote.figure(measure, whole(doses), note);
            }
            None => {
                let note = if plan.experiments { "restarts included" } else { "" };
                quote.figure("Expected seasons", mean(odds.seasons), note);
            }
        }
        if let Some(spread) = &plan.spread {
            quote.figure(expected, mean(spread.mean), "from one season, failures included");
        }
        quote.figure("Done in one season", percent(odds.one_season()), "");
        if self.doses().is_none() {
            quote.figure(
                "Done without restart",
                percent(odds.without_restart),
                "however long it takes",
            );
        }
        quote.figure("Disaster each season", percent(odds.disaster_each_season), "");
        if plan.vis > 0.0 {
            quote.figure("Expected vis", mean(plan.vis), "pawns in all");
        }
    }
}
