//! Running a plan at the table.
//!
//! A project is its frozen plan and a log that only grows. Everything else is read from those.

mod dice;
mod prompt;
mod turn;

pub use dice::{Ask, Dice};
pub use prompt::{Move, Prompt};
pub use turn::{Played, Stop, Turn};

use super::{Choice, Id, Money, Problems, Quote, Stock, Tone};
use crate::House;
use crate::record;

/// The most steps that one project's log takes.
pub const MOST_STEPS: usize = 20_000;

/// The [`KEYS`](Choice::KEYS) of one or more enums.
pub type Events = &'static [&'static [&'static str]];

/// A plan that can be carried out. Logs come from files too, so nothing here may panic on one.
pub trait Work {
    /// The keys of the events that its log can hold. A file with any other is refused.
    fn events(&self) -> Events;

    /// What the work still needs from the campaign. Asked only while it is open.
    fn claims(&self, run: &Run) -> Vec<Claim>;

    /// Whether the campaign meets what the plan takes for granted. Claims are checked apart.
    fn ready(&self, _run: &Run) -> Result<(), Problems> {
        Ok(())
    }

    /// Where the work stands. Lists ask this of every project, so it must be quick.
    fn standing(&self, run: &Run) -> Standing;

    /// The GM's view: progress, time, money and the odds from here on.
    fn sheet(&self, run: &Run) -> Quote;

    /// What players may know.
    fn report(&self, run: &Run) -> Report;

    /// What can be done next.
    fn prompts(&self, run: &Run) -> Vec<Prompt>;

    /// Carries out a move from `prompts`. Nothing is kept unless it returns `Ok`.
    fn apply(&self, run: &Run, turn: &mut Turn) -> Result<(), Stop>;

    /// The log in words, one entry for each step.
    fn tell(&self, run: &Run) -> Vec<Entry>;
}

/// A project as its rules see it.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub title: &'a str,
    pub house: &'a House,
    pub log: &'a [Step],
    pub stock: Stock<'a>,
}

/// Something that happened: the dice and what came of them, so that no later rule can change it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Step {
    /// The key of one of the system's own events.
    pub event: String,
    /// The faces rolled. A typed total stands alone.
    pub dice: Vec<i32>,
    /// Progress, in the system's own unit.
    pub work: i64,
    /// Game time, in the system's own unit.
    pub time: i64,
    pub cost: Money,
    /// What the numbers do not tell: a name, a witness, a note.
    pub note: String,
    /// The holding that this step made or began to work on. The project shows its card.
    pub made: Option<Id>,
}

record!(Step: event, dice, work, time, cost, note, made);

impl Step {
    /// No number in a step is larger, so that sums over a whole log cannot overflow.
    pub const LARGEST: i64 = 100_000_000_000_000;

    pub fn new(event: impl Choice) -> Self {
        Self { event: event.key().into(), ..Self::default() }
    }

    pub fn event<E: Choice>(&self) -> Option<E> {
        E::from_key(&self.event)
    }

    pub fn is(&self, event: impl Choice) -> bool {
        self.event == event.key()
    }
}

/// A holding that a project needs. Stock is reserved; people are booked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: Id,
    /// 0 for something that is used but not used up.
    pub count: i32,
}

impl Claim {
    /// Adds to a list of claims, if there is a link. Claims on one holding are summed.
    pub fn add(claims: &mut Vec<Self>, link: Option<Id>, count: i32) {
        let Some(id) = link else { return };
        match claims.iter_mut().find(|claim| claim.id == id) {
            Some(claim) => claim.count += count,
            None => claims.push(Self { id, count }),
        }
    }
}

/// A project at a glance. Players see this, so it holds no secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Whether anything is left to do.
    pub open: bool,
    /// From 0 to 1.
    pub progress: f64,
    /// What comes next, or how it ended: "Week 3 of 5".
    pub text: String,
}

/// One step in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// "Week 3".
    pub when: String,
    pub text: String,
    pub tone: Tone,
}

/// What players may see of a project or a holding. It has no field for a secret roll.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub title: String,
    /// Labels and values.
    pub figures: Vec<[String; 2]>,
    /// A few sentences, not the whole log: a report travels as a link.
    pub lines: Vec<String>,
}

record!(Report: title, figures, lines);

impl Report {
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn figure(&mut self, label: &str, value: String) {
        self.figures.push([label.into(), value]);
    }

    /// The report of work that keeps no secrets: its figures and its latest step.
    pub fn open_book(work: &dyn Work, run: &Run) -> Self {
        let mut report = Self::new(run.title);
        for figure in work.sheet(run).figures {
            report.figure(&figure.label, figure.value);
        }
        report.lines.push(work.standing(run).text);
        report
            .lines
            .extend(work.tell(run).pop().map(|last| format!("{}: {}", last.when, last.text)));
        report
    }
}
