//! A project as the GM sees it, and as players do. Only the sheet and the timeline may read a secret.

mod periods;
mod prompts;
mod timeline;

use super::labels::{calendar, energy};
use super::odds;
use crate::gurps::rapid::{Move, Phase, Project};
use crate::present::gurps::stock::item::revealed;
use crate::present::units::{count, rounded, whole};
use crate::present::{Entry, PresentProject, Prompts, Quote, Report, Table, Value};

impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        let days = count(self.progress.total_days, "work day");
        match self.progress.phase {
            Phase::Working => periods::next(self),
            Phase::Struck => "Disaster: roll the energy released".into(),
            Phase::Released => "Disaster: decide the item's fate".into(),
            Phase::Wrecked => format!("Ended in disaster after {days}"),
            Phase::Finished if self.seems_destroyed() => format!("Destroyed after {days}"),
            Phase::Finished => format!("Finished in {days}"),
        }
    }

    fn sheet(&self) -> Quote {
        let (progress, mut quote) = (&self.progress, Quote::default());
        let done = Value::decimal(progress.total_work as f64 / 10.0, 1);
        quote.figure(
            "energy_done",
            "Energy done",
            done,
            &format!("of {}", energy(self.total_work())),
        );
        let days_left = self.days_left();
        let time = match days_left.iter().sum::<i64>() {
            0 => calendar(progress.total_days),
            left => format!("{} to go", whole(left)),
        };
        quote.figure("days", "Work days", Value::whole(progress.total_days), &time);
        let note = "wages, and what had to be bought";
        quote.figure("spent", "Money spent", Value::money(progress.spent), note);
        if let Some(ending) = self.ending() {
            quote.figure("result", "Result", Value::words(ending.to_string()), "as the dice fell");
            return quote;
        }

        let odds = self.odds();
        odds::figures(&odds, &mut quote);
        odds::bar(&odds, "How it ends, from here", &self.run.house.rapid, &mut quote);
        if self.order.tasks.len() > 1 {
            let mut table = Table::new("Stages", &["Stage", "Energy", "Skill", "Days left"]);
            for (index, (task, days)) in self.order.tasks.iter().zip(days_left).enumerate() {
                let (name, skill) = (task.goal.to_string(), whole(task.pace.skill));
                table.row(vec![name, whole(task.energy), skill, whole(days)]).current =
                    index == progress.task;
            }
            quote.table(table);
        }
        quote.table(odds::d100_table(&self.odds_ahead()).folded());
        quote
    }

    fn report(&self) -> Report {
        let (progress, mut report) = (&self.progress, Report::new(self.run.title));
        let (done, total) = (energy(progress.known_work()), energy(self.total_work()));
        report.figure("Energy done", format!("{done} of {total}"));
        report.figure("Work days", whole(progress.total_days));
        report.figure("Money spent", rounded(progress.spent));
        report.lines.push(self.status());
        // A disaster's aftermath is the last two steps at most.
        let last = &self.run.log[self.run.log.len().saturating_sub(2)..];
        report.lines.extend(last.iter().filter_map(timeline::aftermath));
        if let Some(item) = self.item().filter(|_| progress.item.is_some()) {
            report.lines.extend(revealed(item));
        }
        report
    }

    fn prompts(&self, prompts: &mut Prompts<Move>) {
        prompts::ask(self, prompts);
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        timeline::entries(self, first)
    }
}
