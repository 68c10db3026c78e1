//! A project in figures and words.

use super::{Event, Project, amounts};
use crate::kit::units::{count, whole};
use crate::kit::{Entry, Quote, Report, Standing, Step, Table, Tone};
use crate::rhand::Item;

impl Project<'_> {
    /// The points that count towards the cost.
    fn done(&self) -> i64 {
        self.points.min(self.cost())
    }

    pub(super) fn standing(&self) -> Standing {
        let (open, cost) = (self.open(), self.cost());
        let text = if open {
            let waiting = if self.clock.leave_left() == 0 { ", waiting for leave" } else { "" };
            format!("{} of {}{waiting}", whole(self.done()), count(cost, "point"))
        } else {
            format!("Finished in {}", count(self.elapsed, "month"))
        };
        Standing { open, progress: self.done() as f64 / cost.max(1) as f64, text }
    }

    pub(super) fn sheet(&self) -> Quote {
        let (enchanter, clock) = (&self.order.enchanter, self.clock);
        let mut quote = Quote::default();
        quote.figure("Points done", whole(self.done()), &format!("of {}", whole(self.cost())));
        let so_far = if self.open() { "so far" } else { "in all" };
        quote.figure("Work months", whole(self.worked), so_far);
        quote.figure("Elapsed months", whole(self.elapsed + self.away()), so_far);
        if !self.open() {
            quote.figure("Spare points", whole(self.points - self.done()), "in the last month");
            return quote;
        }
        if enchanter.mgsl > 0 {
            let work = self.to_go();
            let elapsed = clock.elapsed(work);
            let note = format!("{} of work, to {}", whole(work), clock.end(elapsed.max(1)));
            quote.figure("Months to go", whole(elapsed), &note);
            let title = "The months ahead".into();
            quote.table(Table { title, ..clock.table(work) });
        }
        if enchanter.orca {
            quote.figure("Leave left", whole(clock.leave_left()), "months this year, for all jobs");
        }
        if enchanter.link.is_some() && self.mage.is_none() {
            let text = "The mage has left the roster, so the work keeps its own calendar.";
            quote.notice(Tone::Warning, text);
        }
        for subject in self.order.work[self.made..].iter().filter_map(|it| it.augments()) {
            for old in Item::devices(self.run.stock.holdings, enchanter.link, subject) {
                quote.notice(Tone::Warning, Item::retirement(old));
            }
        }
        if self.order.work.len() > 1 {
            quote.table(self.queue());
        }
        quote
    }

    fn queue(&self) -> Table {
        let mut table = Table::new("In order", &["Enchantment", "Points done"]);
        let mut left = self.points;
        for (index, enchantment) in self.order.work.iter().enumerate() {
            let cost = enchantment.points(&self.run.house.rhand);
            let done = format!("{} of {}", whole(left.clamp(0, cost)), whole(cost));
            table.row(vec![enchantment.title(), done]).current = index == self.made;
            left -= cost;
        }
        table
    }

    /// There are no secrets here, but the whole sheet would make a long link.
    pub(super) fn report(&self) -> Report {
        let mut report = Report::new(self.run.title);
        for figure in self.sheet().figures.iter().take(4) {
            report.figure(&figure.label, figure.value.clone());
        }
        report.lines.push(self.standing().text);
        report
    }
}

pub(super) fn tell(log: &[Step]) -> Vec<Entry> {
    let mut now = 0;
    let entry = |step: &Step| {
        let [time, work] = amounts(step);
        let (months, event) = (count(time, "month"), step.event());
        let (at, passed, text) = match event {
            Some(Event::Begun) => (time, time - now, "The job begins.".into()),
            Some(Event::Worked) => {
                (now, time, format!("{months} of work: {}.", count(work, "point")))
            }
            Some(Event::Duty) => (now, time, format!("{months} on duty, waiting for leave.")),
            Some(Event::Waited) => (now, time, format!("{months} away from the work.")),
            Some(Event::Skill) => (now, 0, format!("MGSL is now {}.", whole(work))),
            Some(Event::Made) => (now - 1, 0, format!("{} is finished.", step.note)),
            Some(Event::Retired) => (now - 1, 0, format!("{} is retired.", step.note)),
            None => (now, 0, "An unknown step.".into()),
        };
        now += passed;
        let when = match event {
            Some(Event::Duty) => "Between".into(),
            _ => format!("Year {}, month {}", whole(at / 12 + 1), at % 12 + 1),
        };
        Entry {
            when,
            text,
            tone: if event == Some(Event::Made) { Tone::Good } else { Tone::Plain },
        }
    };
    log.iter().map(entry).collect()
}
