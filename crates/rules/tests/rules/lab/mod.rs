//! The lab system against its source.

mod cards;
mod dice;
mod forecast;
mod forms;
mod library;
mod play;
mod quotes;
mod wording;

use enchantry_rules::base::{self, Holding, Id, Problems, Stock};
use enchantry_rules::kit::{Proposal, Work};
use enchantry_rules::lab::{
    Activity, Art, Asset, Effect, Estimate, Event, Fault, House, Invention, Move, Note, Plan,
    Project, Purpose, Roll, Ruling, Setup, State,
};
use enchantry_rules::present::Edit;
use enchantry_rules::systems::{Holdings, Log, Stocks};

crate::support::bench!();

fn flame(total: i32, level: i32) -> Setup {
    Setup::new(total, Effect::new("Flame", Art::Creo, Art::Ignem, level))
}

fn spell(setup: Setup) -> Invention {
    Invention { setup, ..Invention::default() }
}

fn power(setup: Setup) -> Invention {
    Invention { activity: Activity::Power, ..spell(setup) }
}

#[track_caller]
fn close(actual: f64, expected: f64, within: f64) {
    assert!((actual - expected).abs() <= within, "{actual} is not {expected}");
}

/// A calculator of this system, with `A` for its answer.
trait LabPlan<A>: base::Plan<House = House, Asset = Asset, Fault = Fault, Answer = A> {}

impl<A, P: base::Plan<House = House, Asset = Asset, Fault = Fault, Answer = A>> LabPlan<A> for P {}

fn answer<A>(plan: &impl LabPlan<A>) -> Result<A, Problems<Fault>> {
    plan.answer(&House::default(), Stock::default())
}

#[track_caller]
fn estimate(plan: impl LabPlan<Estimate>) -> Estimate {
    answer(&plan).unwrap()
}

#[track_caller]
fn faults<A>(answer: Result<A, Problems<Fault>>) -> Vec<Fault> {
    answer.err().expect("it is refused").faults().cloned().collect()
}

#[track_caller]
fn refusal(outcome: Result<(), Stop>) -> Problems<Fault> {
    match outcome {
        Err(Stop::Refused(problems)) => problems,
        other => panic!("{other:?} is no refusal"),
    }
}

fn rule(result: usize, ruling: Option<Ruling>, note: &str) -> Move {
    Move::Rule { ruling, note: Note { result, text: note.into() } }
}

impl Bench {
    fn answer<A>(&self, plan: &impl LabPlan<A>) -> Result<A, Problems<Fault>> {
        plan.answer(&self.house, self.stock())
    }

    fn work(&self, plan: &Plan) -> enchantry_rules::lab::Work<'_> {
        let Project::Work(work) = self.project(plan) else { panic!("it is copying") };
        work
    }

    fn state(&self, plan: &Plan) -> State {
        self.work(plan).state
    }

    fn pile(&self, plan: &Plan, purpose: Purpose) -> Option<Id> {
        self.work(plan).pile(purpose).map(|pile| pile.id)
    }

    /// The next experiment, with the answers that its prompt starts from.
    fn usual_experiment(&self, plan: &Plan) -> Move {
        let work = self.work(plan);
        Move::Experiment {
            total: work.state.next_total,
            pawns: work.next_experiment().unwrap_or(0),
            pile: self.pile(plan, Purpose::Experiment),
            power_pile: self.pile(plan, Purpose::Power),
        }
    }

    fn experiment(&mut self, plan: &Plan, dice: &[i32]) -> Result<(), Stop> {
        self.play(plan, self.usual_experiment(plan), dice)
    }

    fn end(&mut self, plan: &Plan) -> Result<(), Stop> {
        self.play(plan, Move::End { power_pile: self.pile(plan, Purpose::Power) }, &[])
    }

    /// An experiment with these dice, and the end of its season with no rulings.
    fn season(&mut self, plan: &Plan, dice: &[i32]) {
        self.experiment(plan, dice).unwrap();
        self.end(plan).unwrap();
    }

    /// Starts a new project, and plays a season that has no dice.
    fn start(&mut self, plan: impl Into<Plan>) -> Result<(), Stop> {
        let plan = plan.into();
        self.log.clear();
        let chosen = match self.project(&plan) {
            Project::Transcription(_) => Move::Copy,
            Project::Work(work) => Move::Work { total: work.state.next_total, power_pile: None },
        };
        self.play(&plan, chosen, &[])
    }

    /// The latest holding of a kind.
    fn newest<'a, T: 'a>(&'a self) -> (&'a Holding<Asset>, &'a T)
    where
        &'a T: TryFrom<&'a Asset>,
    {
        self.stock().all().last().unwrap()
    }

    /// The same stock, as the screens take it.
    fn with_stocks<T>(&self, then: impl FnOnce(Stocks) -> T) -> T {
        let holdings = Holdings { lab: self.holdings.clone(), ..Holdings::default() };
        then(Stocks { holdings: &holdings, reserved: &self.reserved })
    }

    /// Types into a plan's form, with this stock to pick from.
    fn typed(&self, plan: impl Into<enchantry_rules::Plan>, edits: &[Edit]) -> Proposal {
        self.with_stocks(|stocks| {
            crate::support::typed(Proposal::new(plan), stocks, edits).unwrap()
        })
    }

    /// The project, as the screens show it.
    fn shown<T>(&self, plan: &Plan, then: impl FnOnce(&dyn Work) -> T) -> T {
        let mut proposal = Proposal::new(enchantry_rules::Plan::Lab(plan.clone()));
        let log = Log::from(self.log.clone());
        self.with_stocks(|stocks| {
            proposal.plan = proposal.current_plan("The work", &log, stocks);
            then(&*proposal.work("The work", &log, stocks).unwrap())
        })
    }
}
