//! Where a project stands, read from its log.

use crate::kit::{Step, choice};
use crate::lab::{Job, MOST_LEVEL, MOST_PAWNS, MOST_TOTAL, Outcome, Ruling};

choice! {
    /// The steps of a log, besides each [`Outcome`] (its `work` is the roll) and each [`Ruling`]
    /// (its `work` is which result of the attempt). The label says what `work` holds.
    pub enum Event {
        Season = "Lab Total",
        Paid = "Pawns for the power",
        Experiment = "Pawns for the experiment",
        Quality = "Quality dice",
        Earned = "Points earned",
        Short = "",
        Restart = "Points lost",
        Finished = "Doses",
        Made = "",
    }
}

/// One roll on the chart.
pub(super) struct Drawn<'a> {
    pub outcome: Outcome,
    pub ruling: Option<Ruling>,
    pub note: &'a str,
}

/// A season whose dice are down, but whose progress is not yet counted.
#[derive(Clone, Default)]
pub(super) struct Season {
    /// Its first result, among those of the attempt.
    pub first: usize,
    pub dice: i64,
    pub dice_owed: i32,
    pub doubled: i64,
    pub wasted: bool,
}

#[derive(Default)]
pub(super) struct State<'a> {
    pub seasons: i32,
    pub vis: i32,
    pub experience: i32,
    pub restarts: i32,
    /// The latest choices, which the next season starts from.
    pub total: i32,
    pub experiment: Option<i32>,
    /// These four belong to the attempt, and go with a restart.
    pub level: i32,
    pub points: i64,
    pub paid: i32,
    pub results: Vec<Drawn<'a>>,
    pub season: Option<Season>,
    /// Once finished, the doses or the bonus.
    pub finished: Option<i64>,
}

impl<'a> State<'a> {
    pub fn of(job: Job, log: &'a [Step]) -> Self {
        let (total, level, experiment) = (job.total(), job.level(), job.experiment(job.pawns()));
        let mut state = Self { total, level, experiment, ..Self::default() };
        for step in log {
            state.take(job, step);
        }
        state
    }

    /// Numbers are clamped, because a log can come from a file.
    pub fn take(&mut self, job: Job, step: &'a Step) {
        let small = |min: i32, max: i32| step.work.clamp(min.into(), max.into()) as i32;
        let large = step.work.clamp(0, Step::LARGEST);
        if let Some(outcome) = step.event() {
            self.results.push(Drawn { outcome, ruling: None, note: "" });
        } else if let Some(ruling) = step.event() {
            self.rule(small(0, i32::MAX) as usize, ruling, &step.note);
        }
        match step.event() {
            Some(Event::Season) => {
                self.seasons += 1;
                (self.total, self.experiment) = (small(-MOST_TOTAL, MOST_TOTAL), None);
                self.season = Some(Season { first: self.results.len(), ..Season::default() });
            }
            Some(Event::Paid) => {
                self.paid += small(0, MOST_LEVEL);
                self.vis += small(0, MOST_LEVEL);
            }
            Some(Event::Experiment) => {
                self.experiment = Some(small(0, MOST_PAWNS));
                self.vis += small(0, MOST_PAWNS);
                self.experience += 1;
            }
            Some(Event::Quality) => {
                if let Some(season) = &mut self.season {
                    season.dice += large;
                    season.dice_owed = (season.dice_owed - 1).max(0);
                }
            }
            Some(Event::Earned) => (self.points, self.season) = (self.points + large, None),
            Some(Event::Short) => self.season = None,
            Some(Event::Restart) => {
                (self.level, self.points, self.paid, self.season) = (job.level(), 0, 0, None);
                self.results.clear();
                self.restarts += 1;
            }
            Some(Event::Finished) => (self.finished, self.season) = (Some(large), None),
            Some(Event::Made) | None => {}
        }
    }

    fn rule(&mut self, result: usize, ruling: Ruling, note: &'a str) {
        let (Some(drawn), Some(season)) = (self.results.get_mut(result), &mut self.season) else {
            return;
        };
        (drawn.ruling, drawn.note) = (Some(ruling), note);
        self.level = (self.level + ruling.levels()).clamp(1, MOST_LEVEL);
        match ruling {
            Ruling::Wasted => season.wasted = true,
            Ruling::Doubled => season.doubled += 1,
            Ruling::ExtraDie => season.dice_owed += 1,
            Ruling::ExtraPoint => self.experience += 1,
            _ => {}
        }
    }

    pub fn ruined(&self) -> bool {
        self.results.iter().any(|drawn| drawn.outcome.ruins())
    }

    /// The points so far, no more than are needed.
    pub fn progress(&self) -> i32 {
        self.points.min(self.level.into()) as i32
    }

    /// The problems and benefits that stay with the effect, with repeats counted.
    pub fn quirks(&self) -> Vec<String> {
        let (mut quirks, mut times) = (Vec::new(), Vec::new());
        for drawn in &self.results {
            let mut text = drawn.outcome.to_string();
            match drawn.ruling {
                Some(ruling) if ruling.levels() != 0 => text += &format!(" ({ruling})"),
                Some(Ruling::Noted) | None => {}
                // It was spent on the season, and left nothing behind.
                _ if drawn.note.is_empty() => continue,
                _ => {}
            }
            if !drawn.note.is_empty() {
                text += &format!(": {}", drawn.note);
            }
            match quirks.iter().position(|quirk| *quirk == text) {
                Some(at) => times[at] += 1,
                None => {
                    quirks.push(text);
                    times.push(1);
                }
            }
        }
        for (quirk, &times) in quirks.iter_mut().zip(&times) {
            if times > 1 {
                *quirk += &format!(" × {times}");
            }
        }
        quirks
    }
}
