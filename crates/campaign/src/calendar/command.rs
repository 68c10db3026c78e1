//! Every way that the calendar and the ledger are changed by hand.

use enchantry_rules::base::{Entropy, Id};
use enchantry_rules::present::Edit;
use enchantry_rules::systems::Game;
use strum::VariantArray;

use crate::model::{Campaign, Patch};
use crate::refusal::Refusal;
use crate::timekeeping::Part;
use crate::write::Write;

/// Those that pass time expect a revision, so that a double tap cannot pass it twice.
#[derive(Clone, Debug, PartialEq)]
pub enum CalendarCommand {
    /// With no length, it runs to the next finish.
    Advance {
        game: Game,
        length: Option<i64>,
        table_dice: bool,
        revision: u32,
    },
    /// Carries on with an advance that has stopped.
    GoOn {
        game: Game,
        table_dice: bool,
        revision: u32,
    },
    /// Ends it where it has stopped.
    StopHere(Game),
    /// Moves a project up the queue, to just before another.
    Prefer {
        project: Id,
        over: Id,
    },
    AddActivity(Game, Vec<Edit>),
    /// One that has begun is cut short. It cancels an order from a shop too, with a refund.
    CancelActivity(Game, Id),
    AddEntry(Game, Vec<Edit>),
    /// A regular one that has been paid is ended. A deleted project's id removes its lines.
    CancelEntry(Id),
    /// Of an Ars Magica saga.
    SetDate(Vec<Edit>),
}

impl Campaign {
    pub(crate) fn apply_to_calendar(
        &mut self,
        command: CalendarCommand,
        entropy: Entropy,
    ) -> Result<(), Refusal> {
        let write = match command {
            CalendarCommand::Advance { game, length, table_dice, revision } => {
                self.expect(revision)?;
                return self.advance(game, length, table_dice, entropy);
            }
            CalendarCommand::GoOn { game, table_dice, revision } => {
                self.expect(revision)?;
                return self.go_on(game, table_dice, entropy);
            }
            CalendarCommand::StopHere(game) => return self.stop_advance(game),
            CalendarCommand::Prefer { project, over } => self.prefer(project, over)?,
            CalendarCommand::AddActivity(game, edits) => {
                self.add_activity(Id(entropy()), game, &edits)?
            }
            CalendarCommand::CancelActivity(game, id) => match self.cancel_commission(game, id) {
                Some(write) => write,
                None => self.cancel_activity(game, id)?,
            },
            CalendarCommand::AddEntry(game, edits) => {
                self.add_entry(Id(entropy()), game, &edits)?
            }
            CalendarCommand::CancelEntry(id) => match self.strike_out(id) {
                Some(write) => write,
                None => self.cancel_entry(id)?,
            },
            CalendarCommand::SetDate(edits) => self.set_date(&edits)?,
        };
        self.commit(write).map(drop)
    }

    fn prefer(&self, project: Id, over: Id) -> Result<Write, Refusal> {
        let queued = Game::VARIANTS.iter().flat_map(|&game| self.queue(game));
        let mut queue: Vec<_> = queued.map(|at| self.projects[at].id).collect();
        let place = |id| queue.iter().position(|&other| other == id);
        let (from, to) =
            place(project).zip(place(over)).filter(|(from, to)| to < from).ok_or(Refusal::Stale)?;
        queue[to..=from].rotate_right(1);
        let [first, second] = [project, over].map(|id| self.title_of(id).unwrap_or_default());
        let label = format!("Put {first} before {second}");
        Ok(Write::new(None, label, Patch::Calendar(Part::Queue(queue))))
    }
}
