//! Lab work passes a season at a time, as the last season was spent. An experiment's results wait
//! for the storyguide.

use super::timed::{Charge, Currency, Duration, Next, Purpose, Spend, Spent, Stage, Timed};
use crate::base::{Id, Pick, Project as _, Step};
use crate::lab::{self, Event, Move, Project, Work};

impl Timed for Project<'_> {
    fn next_step(&self) -> Option<Next> {
        let people = Vec::from_iter(magus(self));
        self.standing().open.then(|| match self {
            Self::Transcription(_) => Next::new(people, 1, Move::Copy),
            Self::Work(work) if work.state.season.is_some() => Next::decision(),
            Self::Work(work) => Next::new(people, 1, season(work)),
        })
    }

    fn stages_ahead(&self) -> Vec<Stage> {
        let people = Vec::from_iter(magus(self));
        let stage = || match self {
            Self::Transcription(it) => {
                Stage::certain(people, (it.seasons - it.seasons_spent) as i64)
            }
            Self::Work(work) => {
                let ahead = work.seasons_ahead();
                let duration = |(length, chance)| Duration { length, chance };
                let durations = (1..).zip(ahead.chances).map(duration).collect();
                Stage { people, length: ahead.likely, durations }
            }
        };
        Vec::from_iter(self.standing().open.then(stage))
    }

    fn spend_within(&self, time: i64) -> Spend {
        let pawns = match self {
            Self::Work(work) if time > 0 && self.standing().open => {
                i64::from(work.owed()) + time * i64::from(work.next_experiment().unwrap_or(0))
            }
            _ => 0,
        };
        Spend { pawns, ..Spend::default() }
    }

    fn spent(&self) -> Vec<Spent> {
        let person = magus(self);
        let spent = |Step { event, .. }: &Step<Event>| {
            let mut spent = Spent::working(event.takes_a_season().into(), Vec::from_iter(person));
            let (purpose, pawns, pile) = match *event {
                Event::Paid { pawns, pile } => (Purpose::Power, pawns, pile),
                Event::Experimented { pawns, pile } => (Purpose::Experiment, pawns, pile),
                _ => return spent,
            };
            let (currency, amount) = (Currency::Vis, pawns.into());
            spent.charge(Charge { purpose, currency, amount, person, pile });
            spent
        };
        self.log().iter().map(spent).collect()
    }
}

fn magus(project: &Project) -> Option<Id> {
    Pick::id(match project {
        Project::Work(work) => &work.setup.magus,
        Project::Transcription(transcription) => &transcription.plan.scribe,
    })
}

fn season(work: &Work) -> Move {
    let pile = |purpose| Pick::id(&work.pile(purpose));
    let (total, power_pile) = (work.state.next_total, pile(lab::Purpose::Power));
    match work.next_experiment() {
        Some(pawns) => {
            Move::Experiment { total, pawns, pile: pile(lab::Purpose::Experiment), power_pile }
        }
        None => Move::Work { total, power_pile },
    }
}
