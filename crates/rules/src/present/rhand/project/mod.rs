//! A job under way, in figures and words.

mod prompts;
mod timeline;

use super::calendar::{calendar, leave_drawn_ahead};
use super::enchantment::words::{retirement, title};
use crate::present::units::{count, whole};
use crate::present::{Entry, PresentProject, Prompts, Quote, Report, Table, Tone, Value};
use crate::rhand::{Move, Project};

impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        if !self.is_open() {
            return format!("Finished in {}", count(self.elapsed_months(), "month"));
        }
        let waiting = if self.clock.is_waiting() { ", waiting for leave" } else { "" };
        format!("{} of {}{waiting}", whole(self.points_done()), count(self.cost(), "point"))
    }

    fn sheet(&self) -> Quote {
        let mut quote = figures(self);
        let Some(ahead) = self.ahead().filter(|_| self.is_open()) else { return quote };
        quote.blocks.extend(calendar("The months ahead", &ahead.schedule));
        if let Some(leave) = self.clock.leave() {
            let note = "months this year, for all jobs";
            quote.figure("leave_left", "Leave left", Value::whole(leave.left), note);
        }
        let retirements = self.retires().into_iter().map(|old| retirement(&old.name));
        for warning in retirements.chain(leave_drawn_ahead(self.clock.leave())) {
            quote.notice(Tone::Warning, warning);
        }
        if self.order.work.len() > 1 {
            quote.table(queue(self));
        }
        quote
    }

    /// There are no secrets here, but the whole sheet would make a long link.
    fn report(&self) -> Report {
        let figures = figures(self).figures.iter().map(Into::into).collect();
        Report { title: self.run.title.into(), figures, lines: vec![self.status()] }
    }

    fn prompts(&self, prompts: &mut Prompts<Move>) {
        prompts::ask(self, prompts);
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        self.run.log.iter().skip(first).map(|step| timeline::entry(&step.event)).collect()
    }
}

fn figures(project: &Project) -> Quote {
    let mut quote = Quote::default();
    let cost = format!("of {}", whole(project.cost()));
    quote.figure("points_done", "Points done", Value::whole(project.points_done()), &cost);
    let so_far = if project.is_open() { "so far" } else { "in all" };
    let (work, elapsed) = (project.progress.work_months, project.elapsed_months());
    quote.figure("work_months", "Work months", Value::whole(work), so_far);
    quote.figure("elapsed_months", "Elapsed months", Value::whole(elapsed), so_far);
    if !project.is_open() {
        let spare = Value::whole(project.spare_points());
        quote.figure("spare_points", "Spare points", spare, "in the last month");
    } else if let Some(ahead) = project.ahead() {
        let note = format!("{} of work, to {}", whole(ahead.work_months), ahead.last_month);
        quote.figure("months_to_go", "Months to go", Value::whole(ahead.elapsed_months), &note);
    }
    quote
}

fn queue(project: &Project) -> Table {
    let mut table = Table::new("In order", &["Enchantment", "Points done"]);
    for (index, stage) in project.stages().enumerate() {
        let done = format!("{} of {}", whole(stage.done), whole(stage.cost));
        let row = table.row(vec![title(stage.enchantment), done]);
        row.current = index == project.progress.made.len();
    }
    table
}
