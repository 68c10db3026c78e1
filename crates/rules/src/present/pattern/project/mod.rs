//! A project's status, sheet and report.

mod aims;
mod prompts;
mod timeline;

use super::plans::ladder::ladder;
use super::plans::odds::{roll_figures, success_figure};
use crate::base::Project as _;
use crate::pattern::{Event, InHand, Move, Plan, Planner, Project, Stage};
use crate::present::pattern::numbers::gold_value;
use crate::present::units::whole;
use crate::present::{Action, Entry, PresentProject, Prompts, Quote, Report, Table, Tone, Value};

impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        match self.stage() {
            Stage::Ready => "Ready for the witness".into(),
            Stage::GroupRoll(number) => format!("Roll {number} of the group"),
            Stage::Preps { done, of } if done < of => format!("{done} of {of} preps"),
            Stage::Preps { .. } => "Ready to roll".into(),
            Stage::Refining { made, wanted } => match self.task() {
                Some(task) => format!("{made} of {wanted} made. Next: {}", task.aim),
                None => format!("{made} of {wanted} made. Pieces are missing"),
            },
            Stage::RanOut { made, wanted } => format!("Ran out, with {made} of {wanted} made"),
            Stage::Succeeded => "Succeeded".into(),
            Stage::Failed => "Failed".into(),
        }
    }

    fn sheet(&self) -> Quote {
        let (mut sheet, state) = (Quote::default(), &self.state);
        if let (Plan::Planner(planner), Some(in_hand)) = (&self.plan, self.in_hand()) {
            pieces_in_hand(&mut sheet, planner, in_hand);
        }
        match self.follow_up() {
            Some(then) if state.succeeded => {
                let text = format!("It is ready for {}.", then.design.enchantment());
                sheet.offer(Tone::Good, text, vec![Action::open("Enchant it now", then)]);
            }
            Some(then) => {
                ladder(&mut sheet, "Once it is cleared", &self.ladder(), then.design.bonus, false);
            }
            None => {}
        }
        if let Some(task) = self.task() {
            if task.preps > 0 {
                let of = format!("of {}", task.preps);
                sheet.figure("preps", "Preps", Value::whole(state.preps), &of);
            }
            if let Some(attempt) = &task.attempt {
                if !task.series {
                    let note =
                        if state.is_under_way() { "from here" } else { "in the next attempt" };
                    success_figure(&mut sheet, attempt.chance_from(state.position), note);
                }
                roll_figures(&mut sheet, attempt.roll_at(state.position), "for the next roll");
            }
        }
        sheet.figure("attempts", "Attempts", Value::whole(state.attempts), "so far");
        if self.plan.crew().is_some() {
            sheet.figure(
                "gold_spent",
                "Gold spent",
                gold_value(state.gold),
                "at the plan's prices",
            );
        }
        sheet
    }

    /// The latest attempt's line, for chat, with any kit that it cost.
    fn report(&self) -> Report {
        let mut report = Report::new(self.title);
        let latest = self.log.iter().rposition(|step| step.event.witness().is_some());
        if let Some([attempt, after @ ..]) = latest.map(|index| &self.log[index..]) {
            let kit = after.first().filter(|step| matches!(step.event, Event::KitLost { .. }));
            report.lines.extend([attempt].into_iter().chain(kit).map(timeline::line));
        }
        if self.standing().open || report.lines.is_empty() {
            report.lines.push(self.status());
        }
        report
    }

    fn prompts(&self, prompts: &mut Prompts<Move>) {
        prompts::ask(self, prompts);
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        timeline::entries(self.log, first)
    }
}

fn pieces_in_hand(sheet: &mut Quote, planner: &Planner, in_hand: InHand) {
    if let Some(chance) = in_hand.chance {
        success_figure(sheet, chance, "from here");
    }
    let mut table = Table::new("In hand", &["Piece", "Count"]);
    for (size, held) in in_hand.pieces {
        table.row(vec![planner.piece.resized(size).name, whole(held)]).current =
            size == planner.want;
    }
    sheet.table(table);
}
