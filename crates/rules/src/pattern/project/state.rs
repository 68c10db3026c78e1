//! Where a project stands, folded from its log.

use super::aim::{Aim, Refinement};
use super::event::{Event, Outcome, Rolled};
use crate::base::{Id, Money, Step};
use crate::pattern::fields::MOST_CRAFTERS;
use crate::pattern::refine::Operation;
use crate::pattern::route::Heap;

/// What has become of one crafter's kit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum KitState {
    #[default]
    Planned,
    Lost,
    /// By a kit in stock, or by a new one like the last.
    Replaced(Option<Id>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    /// Failures so far in the attempt under way, and so who rolls next.
    pub position: usize,
    /// Those that are over.
    pub attempts: i32,
    /// Whether any attempt has worked, or anything was powdered.
    pub succeeded: bool,
    pub powdered: bool,
    /// Since the last roll.
    pub preps: i32,
    pub gold: Money,
    /// What it has made or changed in stock, the latest last.
    pub made: Vec<Id>,
    /// The latest.
    pub witness: String,
    /// The refining that a group is in the middle of.
    pub(super) refining: Option<Refinement>,
    /// What refining has added to each size, or taken from it.
    pub(super) refined: Heap,
    /// Pieces that the log counts on, but that the stock no longer has.
    pub(super) missing: Heap,
    /// By place in the crew.
    pub(super) kits: [KitState; MOST_CRAFTERS],
    /// The rolls that each place has made with its present kit.
    pub(super) kit_uses: [i32; MOST_CRAFTERS],
    last_roller: usize,
}

impl State {
    pub(super) fn of(log: &[Step<Event>]) -> Self {
        let mut state = Self::default();
        log.iter().for_each(|step| state.absorb(&step.event));
        state
    }

    /// Whether an attempt has spent its stake, and has rolls to go.
    pub fn is_under_way(&self) -> bool {
        self.position > 0
    }

    pub(super) fn absorb(&mut self, event: &Event) {
        self.gold += event.gold();
        if let Some(witness) = event.witness() {
            witness.clone_into(&mut self.witness);
        }
        match event {
            Event::Rolled(rolled) => self.absorb_roll(rolled),
            Event::Powdered(powdered) => {
                (self.succeeded, self.powdered) = (true, true);
                self.refine(&powdered.refinement, true);
                self.make(powdered.made);
            }
            Event::Prepped { preps, .. } => self.preps += preps,
            Event::KitLost { .. } => self.kits[self.last_roller] = KitState::Lost,
            Event::KitBought { kit, .. } => self.replace_kit(*kit),
            Event::KitTaken { kit, .. } => self.replace_kit(Some(kit.id)),
        }
    }

    fn absorb_roll(&mut self, rolled: &Rolled) {
        self.kit_uses[self.position] += 1;
        (self.last_roller, self.preps) = (self.position, 0);
        self.make(rolled.made);
        let refinement = if let Aim::Refine(it) = &rolled.aim { Some(it) } else { None };
        if let Outcome::PassedTo(_) = rolled.outcome {
            self.position = (self.position + 1).min(MOST_CRAFTERS - 1);
            self.refining = refinement.cloned();
            return;
        }
        let won = rolled.outcome == Outcome::Success;
        (self.position, self.refining) = (0, None);
        self.attempts += 1;
        self.succeeded |= won;
        if let Some(refinement) = refinement {
            self.refine(refinement, won);
        }
    }

    pub(super) fn refine(&mut self, refinement: &Refinement, won: bool) {
        let Refinement { operation, size, takes, gives, keeps, .. } = *refinement;
        if won || !keeps {
            self.refined[size] -= takes;
        }
        if let Some(next) =
            operation.resizes(size).filter(|_| won && operation != Operation::Powder)
        {
            self.refined[next] += gives;
        }
    }

    fn make(&mut self, made: Option<Id>) {
        self.made.retain(|&id| Some(id) != made);
        self.made.extend(made);
    }

    fn replace_kit(&mut self, kit: Option<Id>) {
        (self.kits[self.position], self.kit_uses[self.position]) = (KitState::Replaced(kit), 0);
    }
}
