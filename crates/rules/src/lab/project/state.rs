//! Where work in the lab stands, folded from its log.

use super::event::{Event, Note};
use crate::base::Id;
use crate::lab::chart::{Outcome, Ruling};
use crate::lab::fields::LEVEL;
use crate::lab::names::merged;
use crate::lab::plans::job::rules::Job;
use crate::lab::plans::job::setup::Purpose;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub seasons: i32,
    /// Pawns used in all.
    pub vis: i32,
    pub experience: i32,
    pub restarts: i32,

    /// The Lab Total that the next season starts from: the latest, unless the magus has changed.
    pub next_total: i32,
    /// The latest season's pawns, if it experimented. At first, the plan's.
    pub experiment: Option<i32>,
    /// The pile that experiments last drew on. At first, the plan's.
    pub pile: Option<Id>,
    /// The same for the power.
    pub power_pile: Option<Id>,

    /// This attempt's level, after its rulings.
    pub level: i32,
    /// This attempt's points.
    pub points: i64,
    /// The pawns in this attempt's power.
    pub paid: i32,
    /// This attempt's rolls on the chart.
    pub results: Vec<ChartResult>,

    pub season: Option<Season>,
    /// Once finished, the doses or the bonus.
    pub finished: Option<i64>,
}

/// One roll on the chart, and what the storyguide made of it.
#[derive(Clone, Debug, PartialEq)]
pub struct ChartResult {
    pub outcome: Outcome,
    pub ruling: Option<Ruling>,
    pub note: String,
}

/// A season that has begun, but whose progress is not yet counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Season {
    /// The Lab Total, before dice.
    pub total: i32,
    /// Its first result, among those of the attempt.
    pub first_result: usize,
    /// The sum of its quality dice.
    pub dice: i64,
    pub dice_owed: i32,
    /// How many rulings have made it count once more.
    pub doubled: i64,
    pub wasted: bool,
}

impl State {
    pub(super) fn new(job: Job) -> Self {
        Self {
            next_total: job.total(),
            experiment: job.experiment(job.pawns()),
            pile: job.pile(Purpose::Experiment),
            power_pile: job.pile(Purpose::Power),
            level: LEVEL.bounds.clamp(job.level()),
            ..Self::default()
        }
    }

    pub(super) fn apply(&mut self, job: Job, event: &Event) {
        match *event {
            Event::Season { total, planned_total } => {
                self.seasons += 1;
                self.next_total = if planned_total == job.total() { total } else { job.total() };
                self.experiment = None;
                let first_result = self.results.len();
                self.season = Some(Season { total, first_result, ..Season::default() });
            }
            Event::Paid { pawns, pile } => {
                self.paid += pawns;
                self.vis += pawns;
                self.power_pile = pile;
            }
            Event::Experimented { pawns, pile } => {
                self.experiment = Some(pawns);
                self.vis += pawns;
                self.experience += 1;
                self.pile = pile;
            }
            Event::Charted { outcome, .. } => {
                self.results.push(ChartResult { outcome, ruling: None, note: String::new() });
            }
            Event::Ruled { ruling, ref note, .. } => self.rule(ruling, note),
            Event::Quality { sum } => {
                if let Some(season) = &mut self.season {
                    season.dice += sum;
                    season.dice_owed = (season.dice_owed - 1).max(0);
                }
            }
            Event::Earned { points } => (self.points, self.season) = (self.points + points, None),
            Event::Short => self.season = None,
            Event::Restarted { .. } => {
                self.level = LEVEL.bounds.clamp(job.level());
                (self.points, self.paid, self.season) = (0, 0, None);
                self.results.clear();
                self.restarts += 1;
            }
            Event::Finished { doses } => (self.finished, self.season) = (Some(doses), None),
            Event::Made { .. } | Event::Copied { .. } => {}
        }
    }

    fn rule(&mut self, ruling: Option<Ruling>, note: &Note) {
        let (Some(result), Some(season)) = (self.results.get_mut(note.result), &mut self.season)
        else {
            return;
        };
        result.ruling = ruling;
        result.note.clone_from(&note.text);
        self.level = LEVEL.bounds.clamp(self.level + ruling.map_or(0, Ruling::levels));
        match ruling {
            Some(Ruling::Wasted) => season.wasted = true,
            Some(Ruling::Doubled) => season.doubled += 1,
            Some(Ruling::ExtraDie) => season.dice_owed += 1,
            Some(Ruling::ExtraPoint) => self.experience += 1,
            _ => {}
        }
    }

    /// Whether this attempt has met a fatal problem or a disaster.
    pub fn is_ruined(&self) -> bool {
        self.results.iter().any(|result| result.outcome.ruins())
    }

    /// The points so far, no more than are needed.
    pub fn progress(&self) -> i32 {
        self.points.min(self.level.into()) as i32
    }

    /// A result that awaits the storyguide. In a ruined season only ruin does.
    pub fn open_result(&self, index: usize) -> Option<&ChartResult> {
        let (season, result) = (self.season?, self.results.get(index)?);
        let is_open = index >= season.first_result && result.ruling.is_none();
        (is_open && (result.outcome.ruins() || !self.is_ruined())).then_some(result)
    }

    /// The problems and benefits that stay with the effect, with repeats counted.
    pub fn quirks(&self) -> Vec<String> {
        merged(&self.results.iter().filter_map(ChartResult::quirk).collect::<Vec<_>>())
    }
}

impl ChartResult {
    /// A ruling that was spent on the season leaves only its note behind.
    fn quirk(&self) -> Option<String> {
        let lasting = self.ruling.filter(|ruling| ruling.levels() != 0);
        let leaves_a_mark = self.ruling == lasting || !self.note.is_empty();
        leaves_a_mark.then(|| self.outcome.quirk(lasting, &self.note))
    }
}
