//! What is played at the table: projects, and the people and things that they use.

use super::check::Bounded;
use super::picks::Picks;
use super::problem::Problems;
use super::stock::{Claim, Holding, Id, Kept, Stock};
use super::turn::{Played, Step, Stop, Turn};

/// All that a project stands on, apart from its plan.
#[derive(Debug)]
pub struct Run<'a, House, Asset, Event> {
    pub title: &'a str,
    pub house: &'a House,
    pub log: &'a [Step<Event>],
    pub stock: Stock<'a, Asset>,
}

/// A project at a glance. Players see this, so it holds no secret.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// Whether anything is left to do.
    pub open: bool,
    /// From 0 to 1.
    pub progress: f64,
}

/// A plan and a log that only grows, folded into where the work stands. Each system has one.
///
/// Logs come from files too, so no order of events that are in bounds may cause a panic.
pub trait Project<'a>: Sized {
    /// Any of the system's plans.
    type Plan: Clone;
    type House: 'a;
    type Asset: Kept + 'a;
    /// What its log holds.
    type Event: Bounded + 'a;
    /// What the table can do, with its answers.
    type Move: Bounded;
    /// What its dice are for.
    type Roll;
    type Fault;

    /// Reads again the picks that the work ahead depends on. What the project has itself spent or
    /// changed is left as it was, so that a plan differs afterwards only if the campaign moved on.
    fn read(plan: &mut Self::Plan, run: &Run<Self::House, Self::Asset, Self::Event>);

    /// `None` for a plan with no work to track. Lists open every project, so this must be quick.
    fn open(plan: Self::Plan, run: Run<'a, Self::House, Self::Asset, Self::Event>) -> Option<Self>;

    fn standing(&self) -> Standing;

    /// What the work still needs from the campaign. Asked only while it is open.
    fn claims(&self) -> Vec<Claim>;

    /// The holdings that it made or is working on.
    fn made(&self) -> Vec<Id>;

    /// Whether the work can go on as the campaign stands. Asked before it starts or resumes, and
    /// before every move.
    fn ready(&self) -> Result<(), Problems<Self::Fault>>;

    /// Whether such a move is open now. Its typed answers are judged when it is applied.
    fn allows(&self, chosen: &Self::Move) -> bool;

    /// Carries out a move that is open and in bounds. Call [`play`](Self::play), which sees to that.
    fn apply(
        &mut self,
        chosen: Self::Move,
        turn: &mut Turn<Self::Asset, Self::Event>,
    ) -> Result<(), Stop<Self::Fault, Self::Roll>>;

    /// Takes unfinished work off the things in stock, as the project is deleted.
    fn abandon(&self, _turn: &mut Turn<Self::Asset, Self::Event>) {}

    /// What a move does.
    #[expect(clippy::type_complexity, reason = "an alias would need the same four types")]
    fn play(
        mut self,
        chosen: Self::Move,
        mut turn: Turn<Self::Asset, Self::Event>,
    ) -> Result<Played<Self::Asset, Self::Event>, Stop<Self::Fault, Self::Roll>> {
        admit(&chosen, |chosen| self.allows(chosen))?;
        self.ready()?;
        self.apply(chosen, &mut turn)?;
        turn.finish().map_err(Stop::BadRoll)
    }
}

/// A game's enum of people and things, and what can be done with them outside a project.
pub trait Asset: Kept {
    type House;
    type Move: Bounded;
    type Roll;
    type Fault;

    /// Takes each value that comes from a pick, such as its owner's name.
    fn read(&mut self, _picks: &mut Picks<Self>) {}

    /// Whether such a move is open now. Its typed answers are judged when it is applied.
    fn allows(holding: &Holding<Self>, chosen: &Self::Move, house: &Self::House) -> bool;

    /// Carries out a move that is open and in bounds. Call [`play`](Self::play), which sees to that.
    fn apply(
        holding: &Holding<Self>,
        chosen: Self::Move,
        house: &Self::House,
        turn: &mut Turn<Self>,
    ) -> Result<(), Stop<Self::Fault, Self::Roll>>;

    /// What a move on a holding's card does.
    fn play(
        holding: &Holding<Self>,
        chosen: Self::Move,
        house: &Self::House,
        mut turn: Turn<Self>,
    ) -> Result<Played<Self, ()>, Stop<Self::Fault, Self::Roll>> {
        admit(&chosen, |chosen| Self::allows(holding, chosen, house))?;
        Self::apply(holding, chosen, house, &mut turn)?;
        turn.finish().map_err(Stop::BadRoll)
    }
}

fn admit<Move: Bounded, Fault, Roll>(
    chosen: &Move,
    allows: impl FnOnce(&Move) -> bool,
) -> Result<(), Stop<Fault, Roll>> {
    Problems::from_iter(chosen.out_of_bounds()).into_result()?;
    if allows(chosen) { Ok(()) } else { Err(Stop::NotOpen) }
}

// Derives would ask the same of each parameter.
impl<House, Asset, Event> Copy for Run<'_, House, Asset, Event> {}

impl<House, Asset, Event> Clone for Run<'_, House, Asset, Event> {
    fn clone(&self) -> Self {
        *self
    }
}
