//! Refining at the table: one change, or a planner's route step by step.

use crate::base::{Claim, Money, Pick, Picks, Problems, Shortage, Stock};
use crate::pattern::crew::Crew;
use crate::pattern::fault::Fault;
use crate::pattern::fields::NUMBER_WANTED;
use crate::pattern::house::House;
use crate::pattern::plans::planner::Planner;
use crate::pattern::plans::refining::Refining;
use crate::pattern::project::aim::{Aim, Refinement};
use crate::pattern::project::job::{Finished, Job, Stage, Task, Turn};
use crate::pattern::project::state::State;
use crate::pattern::refine::{Change, Operation};
use crate::pattern::route::Heap;
use crate::pattern::stock::asset::Asset;
use crate::pattern::stock::stuff::Size;

/// A change, and how it stands to the stock.
struct Handling {
    change: Change,
    /// Whether what goes in is from stock.
    stocked: bool,
    /// Whether what comes out is the aim. Of pieces that were only typed, no others are stored.
    wanted: bool,
}

impl Handling {
    fn begin(&self, turn: &mut Turn) -> Result<(), Shortage> {
        if self.stocked { self.change.input.take(turn, self.change.takes) } else { Ok(()) }
    }

    fn finish(&self, aim: &Aim, won: bool, turn: &mut Turn) -> Finished {
        let Self { change, stocked, wanted } = self;
        if !won && matches!(aim, Aim::Refine(Refinement { keeps: true, .. })) {
            if *stocked {
                change.input.store(turn, change.takes);
            }
            return Finished { gold: Money::ZERO, made: None };
        }
        let made = (won && (*stocked || *wanted)).then(|| change.output.store(turn, change.gives));
        Finished { gold: change.stake(), made: made.filter(|_| *wanted) }
    }
}

fn task(change: &Change, crew: &Crew, house: &House) -> Task {
    let attempt = change.bcr().map(|bcr| crew.attempt(bcr, house));
    Task::new(Aim::Refine(Refinement::of(change, house)), attempt)
}

impl Refining {
    fn handling(&self) -> Option<Handling> {
        Some(Handling { change: self.change()?, stocked: self.pick.is_some(), wanted: true })
    }
}

impl Job for Refining {
    fn crew(&self) -> Option<&Crew> {
        self.is_rolled().then_some(&self.crew)
    }

    fn crew_mut(&mut self) -> Option<&mut Crew> {
        self.is_rolled().then_some(&mut self.crew)
    }

    fn read_ahead(&mut self, state: &State, _: &House, picks: &mut Picks<Asset>) {
        // How many are left is a matter for its claims.
        let held = self.held;
        if !state.is_under_way() {
            self.read_pieces(picks);
        }
        self.held = held;
    }

    fn check(&self, _: &State, _: &House, _: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules().map(drop)
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        self.change().filter(|_| !state.succeeded).map(|change| task(&change, &self.crew, house))
    }

    fn claims(&self, state: &State, stock: Stock<Asset>) -> Vec<Claim> {
        let mut claims = Vec::new();
        if self.pick.is_some() && !state.is_under_way() {
            self.piece.claim(&mut claims, self.operation.takes(), stock);
            Claim::add(&mut claims, Pick::id(&self.pick), 0);
            Claim::add(&mut claims, self.second.as_ref().and_then(|it| Pick::id(&it.pick)), 0);
        }
        claims
    }

    fn begin(&self, _: &Aim, turn: &mut Turn) -> Result<(), Shortage> {
        self.handling().map_or(Ok(()), |handling| handling.begin(turn))
    }

    fn finish(&self, aim: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        Ok(self.handling().map(|handling| handling.finish(aim, won, turn)).unwrap_or_default())
    }
}

/// What a planner's project has to work with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InHand {
    /// With any that are in an attempt under way.
    pub pieces: Heap,
    /// That they are enough, while there are rolls to make.
    pub chance: Option<f64>,
}

impl Planner {
    /// The pieces that it began with and has made, less any that have left the stock.
    fn heap(&self, state: &State) -> Heap {
        Heap::from_fn(|size| {
            let held = self.have[size] + state.refined[size] - state.missing[size];
            // One split can pass a field's bound, and a log from a file can claim anything.
            held.clamp(0, Self::have_field(size).bounds.max + Operation::Split.gives())
        })
    }

    /// The same, less those in an attempt under way.
    fn unspent(&self, state: &State) -> Heap {
        let mut heap = self.heap(state);
        if let Some(Refinement { size, takes, .. }) = state.refining {
            heap[size] = (heap[size] - takes).max(0);
        }
        heap
    }

    /// What the log counts on, and the stock cannot give.
    pub(in crate::pattern::project) fn missing(&self, state: &State, stock: Stock<Asset>) -> Heap {
        let counted = if self.pick.is_some() { self.unspent(state) } else { Heap::default() };
        counted.map(|size, held| (held - self.piece.resized(size).free(stock)).max(0))
    }

    /// The size to work on next.
    fn next(&self, state: &State, house: &House) -> Option<Size> {
        let heap = self.heap(state);
        let powdering = self.powders() && heap[self.want] >= self.count;
        let under_way = state.refining.as_ref().map(|refinement| refinement.size);
        let next = under_way.or_else(|| self.route(house).next(heap));
        next.or(powdering.then_some(self.want)).filter(|_| !state.powdered)
    }

    fn handling(&self, aim: &Aim) -> Option<Handling> {
        let Aim::Refine(refinement) = aim else { return None };
        let change = self.change(refinement.size)?;
        let (made, result) = (&change.output.stuff, self.result().stuff);
        let wanted = (made.nature, made.size) == (result.nature, result.size);
        Some(Handling { change, stocked: self.pick.is_some(), wanted })
    }

    pub(in crate::pattern::project) fn in_hand(&self, state: &State, house: &House) -> InHand {
        let route = self.route(house);
        let after = |refinement, won| {
            let mut state = state.clone();
            state.refine(refinement, won);
            route.chance(self.heap(&state))
        };
        let attempt = self.task(state, house).and_then(|task| task.attempt);
        let chance = attempt.map(|attempt| match &state.refining {
            // Part of the group has failed already, so this attempt has its own odds.
            Some(refinement) => {
                let wins = attempt.chance_from(state.position);
                wins * after(refinement, true) + (1.0 - wins) * after(refinement, false)
            }
            None => route.chance(self.heap(state)),
        });
        InHand { pieces: self.heap(state), chance }
    }
}

impl Job for Planner {
    fn crew(&self) -> Option<&Crew> {
        Some(&self.crew)
    }

    fn crew_mut(&mut self) -> Option<&mut Crew> {
        Some(&mut self.crew)
    }

    /// It keeps to the pieces that it began with, and takes up none that come later.
    fn read_ahead(&mut self, state: &State, _: &House, picks: &mut Picks<Asset>) {
        if !state.is_under_way() {
            self.read_piece(picks);
        }
    }

    fn check(&self, state: &State, house: &House, _: Stock<Asset>) -> Result<(), Problems<Fault>> {
        self.check_rules()?;
        if self.next(state, house).is_some() {
            return Ok(());
        }
        let fault = match self.stage(state, house) {
            Stage::Refining { .. } => return Err(Problems::of([], Fault::PiecesGone)),
            Stage::RanOut { .. } => Fault::OutOfReach { name: self.result().name },
            _ => Fault::AlreadyInHand { held: self.have[self.want], name: self.result().name },
        };
        Err(Problems::of([NUMBER_WANTED.into()], fault))
    }

    fn task(&self, state: &State, house: &House) -> Option<Task> {
        let change = self.change(self.next(state, house)?)?;
        Some(Task { series: true, ..task(&change, &self.crew, house) })
    }

    /// Only the log can close it, so that what happens to the stock later changes nothing.
    fn stage(&self, state: &State, house: &House) -> Stage {
        let mut logged = state.clone();
        logged.missing = Heap::default();
        let (made, wanted) = (self.heap(&logged)[self.want].min(self.count), self.count);
        match self.next(&logged, house) {
            Some(_) => Stage::Refining { made, wanted },
            None if made == wanted || state.powdered => Stage::Succeeded,
            None => Stage::RanOut { made, wanted },
        }
    }

    fn claims(&self, state: &State, stock: Stock<Asset>) -> Vec<Claim> {
        let mut claims = Vec::new();
        if let Some(pick) = &self.pick {
            for (size, held) in self.unspent(state) {
                self.piece.resized(size).claim(&mut claims, held, stock);
            }
            Claim::add(&mut claims, pick.id, 0);
        }
        claims
    }

    fn begin(&self, aim: &Aim, turn: &mut Turn) -> Result<(), Shortage> {
        self.handling(aim).map_or(Ok(()), |handling| handling.begin(turn))
    }

    fn finish(&self, aim: &Aim, won: bool, turn: &mut Turn) -> Result<Finished, Shortage> {
        Ok(self.handling(aim).map(|handling| handling.finish(aim, won, turn)).unwrap_or_default())
    }
}
