//! Where a project stands, folded from its log.

use crate::kit::{Id, Money, Standing, Step, choice};
use crate::pattern::crew::MOST_CRAFTERS;

choice! {
    /// A step's note is its line for chat. In refining, its work is the size that went in.
    pub enum Event {
        Won = "Success",
        Lost = "Failure",
        Passed = "Passed on",
        Powdered = "Powdered",
        /// Its work is the number of preps, and its note is the player's own.
        Prepped = "Preps",
        KitLost = "Kit lost",
        KitReplaced = "New kit",
    }
}

/// What has become of one crafter's kit.
#[derive(Clone, Copy, Default)]
pub struct KitState {
    /// A kit from stock that took the place of the planned one.
    pub replacement: Option<Id>,
    pub used: i32,
    pub lost: bool,
}

#[derive(Clone, Default)]
pub struct State {
    /// Failures so far in the attempt under way, and so who rolls next.
    pub position: usize,
    /// Finished attempts, by the size that went in.
    pub won: [i32; 4],
    pub lost: [i32; 4],
    pub powdered: bool,
    pub preps: i32,
    pub gold: Money,
    pub kits: [KitState; MOST_CRAFTERS],
    /// What the latest success made or changed.
    pub made: Option<Id>,
    last_roller: usize,
}

impl State {
    pub fn of(log: &[Step]) -> Self {
        let mut state = Self::default();
        log.iter().for_each(|step| state.absorb(step));
        state
    }

    pub fn absorb(&mut self, step: &Step) {
        self.gold = self.gold + step.cost;
        let size = step.work.clamp(0, 3) as usize;
        match step.event() {
            Some(Event::Passed) => self.rolled((self.position + 1).min(MOST_CRAFTERS - 1)),
            Some(Event::Won) => {
                self.won[size] += 1;
                self.made = step.made;
                self.rolled(0);
            }
            Some(Event::Lost) => {
                self.lost[size] += 1;
                self.rolled(0);
            }
            Some(Event::Powdered) => self.powdered = true,
            Some(Event::Prepped) => self.preps += step.work.clamp(0, 10_000) as i32,
            Some(Event::KitLost) => self.kits[self.last_roller].lost = true,
            Some(Event::KitReplaced) => {
                self.kits[self.position] =
                    KitState { replacement: step.made, used: 0, lost: false };
            }
            None => {}
        }
    }

    fn rolled(&mut self, next: usize) {
        self.kits[self.position].used += 1;
        (self.last_roller, self.position, self.preps) = (self.position, next, 0);
    }

    /// For work that one attempt ends.
    pub fn standing(&self) -> Standing {
        let open = !self.succeeded() && (self.attempts() == 0 || self.position > 0);
        let text = match (open, self.position) {
            (true, 0) => "Ready for the witness".into(),
            (true, failures) => format!("Roll {} of the group", failures + 1),
            _ if self.succeeded() => "Succeeded".into(),
            _ => "Failed".into(),
        };
        Standing { open, progress: f64::from(u8::from(!open)), text }
    }

    pub fn succeeded(&self) -> bool {
        self.powdered || self.won != [0; 4]
    }

    pub fn attempts(&self) -> i32 {
        self.won.iter().chain(&self.lost).sum()
    }
}
