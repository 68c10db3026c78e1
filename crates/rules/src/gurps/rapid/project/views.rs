//! A project as the GM sees it, and as players do. Only `sheet` and `tell` may read a secret.

use super::Project;
use super::progress::{Event, Phase, Progress};
use crate::gurps::focus::Item;
use crate::gurps::rapid::order::odds_figures;
use crate::gurps::rapid::pace::{calendar, energy_text, tenths};
use crate::gurps::rapid::{Critical, Odds, Outcome, Task, chart};
use crate::kit::units::{count, whole};
use crate::kit::{Entry, Quote, Report, Standing, Step, Table, Tone};

impl Project<'_> {
    fn total_work(&self) -> i64 {
        self.order.tasks.iter().map(|task| tenths(task.energy)).sum()
    }

    /// The work that players can count on. Double work would tell of a roll, so it shows only
    /// when it ends a task early.
    fn known_work(&self) -> i64 {
        let (at, task) = (&self.at, self.order.tasks.get(self.at.task));
        let task = task.filter(|_| at.phase == Phase::Working);
        at.total_work - task.map_or(0, |task| (at.work - at.periods * task.pace.rate).max(0))
    }

    /// The work that is left in a task.
    fn left_in(&self, index: usize) -> i64 {
        if self.at.phase != Phase::Working || index < self.at.task {
            return 0;
        }
        tenths(self.order.tasks[index].energy)
            - if index == self.at.task { self.at.work } else { 0 }
    }

    /// The odds of the rolls that are still to come.
    pub fn ahead(&self) -> Odds {
        let tasks = self.order.tasks.iter().enumerate();
        tasks.fold(Odds::CERTAIN, |odds, (index, task)| {
            odds.then(task.pace.odds(self.left_in(index)))
        })
    }

    /// "Week 3", or "Accuracy 1, week 3" where there are stages.
    fn period_at(&self, at: &Progress) -> String {
        let Some(task) = self.order.tasks.get(at.task) else { return "Afterwards".into() };
        if task.pace.single_roll {
            return task.title.clone();
        }
        let mut text = format!("{} {}", task.pace.period, whole(at.periods + 1));
        if self.order.tasks.len() > 1 {
            return format!("{}, {text}", task.title);
        }
        text[..1].make_ascii_uppercase();
        text
    }

    pub fn next_period(&self) -> String {
        let Task { pace, energy, .. } = self.order.tasks[self.at.task];
        let mut text = self.period_at(&self.at);
        if !pace.single_roll {
            text += &format!(" of {}", whole(pace.rolls(tenths(energy))));
        }
        match self.order.tasks.len() {
            1 => text,
            stages => format!("Stage {} of {stages}: {text}", self.at.task + 1),
        }
    }

    pub fn standing(&self) -> Standing {
        let days = count(self.at.total_days, "work day");
        let (open, text) = match self.at.phase {
            Phase::Working => (true, self.next_period()),
            Phase::Struck => (true, "Disaster: roll the energy released".into()),
            Phase::Released => (true, "Disaster: decide the item's fate".into()),
            Phase::Wrecked => (false, format!("Ended in disaster after {days}")),
            Phase::Finished => (false, format!("Finished in {days}")),
        };
        Standing {
            open,
            progress: self.known_work() as f64 / self.total_work().max(1) as f64,
            text,
        }
    }

    pub fn sheet(&self) -> Quote {
        let (at, mut quote) = (&self.at, Quote::default());
        let mut table = Table::new("Stages", &["Stage", "Energy", "Skill", "Days left"]);
        let mut days_left = 0;
        for (index, task) in self.order.tasks.iter().enumerate() {
            let days = task.pace.effort(self.left_in(index)).days;
            let cells =
                vec![task.title.clone(), whole(task.energy), whole(task.pace.skill), whole(days)];
            table.row(cells).current = index == at.task;
            days_left += days;
        }
        let total = format!("of {}", energy_text(self.total_work()));
        quote.figure("Energy done", energy_text(at.total_work), &total);
        let time = if days_left > 0 {
            format!("{} to go", whole(days_left))
        } else {
            calendar(at.total_days)
        };
        quote.figure("Work days", whole(at.total_days), &time);
        quote.figure("Money spent", at.spent.to_string(), "object, materials and wages");

        let ahead = self.ahead();
        let odds = at.rolled.then(ahead);
        if at.phase == Phase::Working {
            odds_figures(&odds, &mut quote);
            odds.draw(&mut quote, "How it ends, from here", &self.run.house.rapid);
            if table.rows.len() > 1 {
                quote.table(table);
            }
            quote.table(chart::outcomes(&ahead).folded());
        } else if let Some(column) = odds.columns().iter().position(|&chance| chance > 0.5) {
            quote.figure("Result", Odds::COLUMNS[column].into(), "as the dice fell");
        }
        quote
    }

    pub fn report(&self) -> Report {
        let (at, mut report) = (&self.at, Report::new(self.run.title));
        let (done, total) = (energy_text(self.known_work()), energy_text(self.total_work()));
        report.figure("Energy done", format!("{done} of {total}"));
        report.figure("Work days", whole(at.total_days));
        report.figure("Money spent", at.spent.to_string());
        report.lines.push(self.standing().text);
        for step in self.run.log {
            if step.event().is_some_and(|event: Event| event >= Event::Released) {
                report.lines.push(self.say(step).0);
            }
        }
        if let Some(item) = self.run.stock.get::<Item>(at.item) {
            report.lines.append(&mut item.revealed());
        }
        report
    }

    pub fn tell(&self) -> Vec<Entry> {
        let mut at = Progress::new(&self.order);
        let mut entries = Vec::new();
        for step in self.run.log {
            let when =
                if at.phase == Phase::Working { self.period_at(&at) } else { "Disaster".into() };
            let (mut text, tone) = self.say(step);
            if !step.dice.is_empty() && !step.is(Event::Released) {
                let roll: i64 = step.dice.iter().map(|&face| i64::from(face)).sum();
                text = format!("Rolled {}. {text}", whole(roll));
            }
            entries.push(Entry { when, text, tone });
            at.take(step, &self.order);
        }
        entries
    }

    fn say(&self, step: &Step) -> (String, Tone) {
        let (mut text, tone) = match (step.event::<Outcome>(), step.event::<Event>()) {
            (Some(outcome), _) => {
                let counts = self.run.house.rapid.critical != Critical::Nothing;
                let tone = match outcome {
                    Outcome::Improvement => Tone::Good,
                    Outcome::Critical if counts => Tone::Good,
                    Outcome::Critical | Outcome::Success => Tone::Plain,
                    Outcome::Quirk => Tone::Warning,
                    Outcome::Botch => Tone::Bad,
                    Outcome::Disaster => Tone::Dire,
                };
                (format!("{outcome}."), tone)
            }
            (_, Some(event @ (Event::Settled | Event::Worked))) => {
                (format!("{event}."), Tone::Plain)
            }
            (_, Some(event)) => (format!("{event}."), Tone::Bad),
            _ => (String::new(), Tone::Plain),
        };
        if step.work > 0 {
            text += &format!(
                " {} energy in {}, {}.",
                energy_text(step.work),
                count(step.time, "day"),
                step.cost
            );
        }
        if !step.note.is_empty() {
            text.pop();
            text += &format!(": {}", step.note);
        }
        (text, tone)
    }
}
