//! The schedule in a sentence or two: for a quote, a project, and the campaign's first screen.

use enchantry_rules::base::{Bounded, Id};
use enchantry_rules::kit::Proposal;
use enchantry_rules::systems::Log;

use super::schedule::{Planned, Schedule};
use crate::model::Campaign;
use crate::timekeeping::{Booking, Commission};

/// Something that is going to happen.
#[derive(Clone, Debug, PartialEq)]
pub struct Upcoming {
    pub date: i64,
    /// "week 15".
    pub when: String,
    pub what: String,
}

impl Campaign {
    /// A plan as it would go at the end of the queue, if its work takes time.
    fn planned(&self, proposal: &Proposal) -> Option<Planned> {
        let system = proposal.out_of_bounds().is_empty().then(|| proposal.plan.system())?;
        let (log, mut schedule) = (Log::new(system), self.schedule(system.game()));
        let work = proposal.work("", &log, self.stocks(&[]))?;
        schedule.add(Id::default(), &Booking::default(), work.timed()).cloned()
    }

    /// When a plan's people are free, and when they would finish. `None` for hired hands in a
    /// campaign in which no time has passed, since the quote says as much.
    pub fn availability(&self, proposal: &Proposal) -> Option<String> {
        let (game, planned) = (proposal.plan.system().game(), self.planned(proposal)?);
        let (people, today) = (planned.people(), self.today(game));
        let verb = if planned.depends_on_dice() { "would probably finish" } else { "would finish" };
        let end = format!("{verb} in {}", game.rough_date((planned.end() - 1).max(today)));
        if people.is_empty() {
            return (today > 0).then(|| format!("Begun now, hired hands {end}."));
        }
        // A wait for leave is part of the job.
        let first = planned.stages.first()?;
        let duty = first.fitted.duty.iter().map(|span| span.from);
        let start = match duty.fold(planned.start(), i64::min) {
            start if start == today => "now".into(),
            start => format!("from {}", game.start(start)),
        };
        // Those who join at a later stage may be free later.
        let who = if first.stage.people.is_empty() { &people } else { &first.stage.people };
        let are = if who.len() == 1 { "is" } else { "are" };
        Some(format!("{} {are} free {start}, and {end}.", self.names(who)))
    }

    /// The time that a plan's people have between the end of their queues and a date.
    pub fn time_before(&self, proposal: &Proposal, date: i64) -> i64 {
        let game = proposal.plan.system().game();
        let (schedule, picks) = (self.schedule(game), proposal.picks());
        let from = schedule.free_from(&picks);
        let work = schedule.diary.fit(&picks, from, date - from, None).work;
        work.iter().map(|span| (span.to.min(date) - span.from).max(0)).sum()
    }

    /// Where an open project stands in the calendar.
    pub fn timing(&self, id: Id) -> Option<String> {
        let game = self.project(id)?.game();
        let schedule = self.schedule(game);
        let place = schedule.projects.iter().position(|planned| planned.id == id)?;
        let planned = &schedule.projects[place];
        if planned.end() <= schedule.today() || planned.stages.is_empty() {
            return None;
        }
        let people = &planned.stages[0].stage.people;
        let shared = |other: &Planned| other.people().into_iter().find(|it| people.contains(it));
        let before =
            schedule.projects[..place].iter().rev().find_map(|it| Some((it.id, shared(it)?)));
        let end = format!("{} in {}", finishes(planned), game.rough_date(planned.end() - 1));
        Some(match before {
            None => format!("On the calendar, it {end}."),
            Some((other, person)) => format!(
                "It waits in {}'s queue, behind {}. It starts in {}, and {end}.",
                self.title_of(person)?,
                self.title_of(other)?,
                game.rough_date(planned.start()),
            ),
        })
    }

    /// The ends of projects, deliveries, and the starts and ends of activities, soonest first.
    pub fn upcoming(&self, schedule: &Schedule) -> Vec<Upcoming> {
        let (game, today, mut upcoming) = (schedule.game, schedule.today(), Vec::new());
        let mut add = |date: i64, what| {
            upcoming.push(Upcoming { date, when: game.rough_date(date.max(today)), what });
        };
        for planned in &schedule.projects {
            let title = self.title_of(planned.id).unwrap_or_default();
            match planned.end() > today {
                true => add(planned.end() - 1, format!("{title} {}.", finishes(planned))),
                false => add(today - 1, format!("{title} is waiting for the table.")),
            }
        }
        for Commission { shop, name, span, .. } in self.commissions(game) {
            add(span.to - 1, format!("{shop} delivers {name}."));
        }
        let roster = self.people(game);
        for activity in &self.calendar.activities {
            if roster.iter().any(|person| activity.people.contains(&person.id)) {
                let (name, who) = (&activity.name, self.names(&activity.people));
                if activity.span.from > today {
                    add(activity.span.from, format!("{name} begins for {who}."));
                } else if activity.span.to > today {
                    add(activity.span.to - 1, format!("{name} ends for {who}."));
                }
            }
        }
        upcoming.sort_by_key(|it| it.date);
        upcoming
    }

    /// "Mirelle, Aldo and Bex".
    fn names(&self, people: &[Id]) -> String {
        let names: Vec<_> = people.iter().filter_map(|&person| self.title_of(person)).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => {
                format!("{} and {last}", others.join(", "))
            }
            _ => names.concat(),
        }
    }
}

fn finishes(planned: &Planned) -> &'static str {
    if planned.depends_on_dice() { "probably finishes" } else { "finishes" }
}
