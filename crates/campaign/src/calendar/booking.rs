//! The dates of a project's steps, and what playing one by itself does to the calendar.

use enchantry_rules::base::{Holding, Id};
use enchantry_rules::downtime::Spent;
use enchantry_rules::systems::{Game, GameAsset, Holdings, Log};

use super::diary::{Diary, Fitted};
use crate::model::{Campaign, Patch, Project, Record};
use crate::refusal::Refusal;
use crate::timekeeping::{LAST_DATE, Part, Stamp};

/// Where a holding came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    pub project: Id,
    /// "day 5 of week 3". `None` in a game with no time, or for work from before the calendar.
    pub date: Option<String>,
    /// Those on the roster who worked on it.
    pub makers: Vec<String>,
}

impl Project {
    pub fn game(&self) -> Game {
        self.proposal.plan.system().game()
    }

    /// The date on which a step was over. Steps from before the calendar have none.
    pub fn date_of(&self, step: usize) -> Option<i64> {
        let stamps = self.dates.partition_point(|stamp| stamp.step <= step);
        Some(self.dates[stamps.checked_sub(1)?].date)
    }

    pub(super) fn last_date(&self) -> Option<i64> {
        self.dates.last().map(|stamp| stamp.date)
    }

    pub(super) fn stamp(&mut self, step: usize, date: i64) {
        let date = date.min(LAST_DATE);
        if self.game().has_time() && self.last_date() != Some(date) {
            self.dates.push(Stamp { step, date });
        }
    }
}

impl Campaign {
    /// The latest project that finished work on a holding.
    pub fn origin(&self, holding: Id) -> Option<Origin> {
        self.origin_among(holding, &self.projects.iter().collect::<Vec<_>>())
    }

    pub(crate) fn origin_among(&self, holding: Id, projects: &[&Project]) -> Option<Origin> {
        let origin = |project: &Project| {
            let work =
                Some(project.work(self.stocks(&[]))).filter(|it| it.made().contains(&holding))?;
            let spent = work.timed().spent();
            let last = project.log.len().checked_sub(1).filter(|_| !work.standing().open);
            let step = spent.iter().position(|it| it.made == Some(holding)).or(last)?;
            let game = project.game();
            let mut makers = self.people(game);
            makers.retain(|person| spent.iter().any(|it| it.people.contains(&person.id)));
            Some(Origin {
                project: project.id,
                date: project.date_of(step).map(|date| game.date((date - 1).max(0))),
                makers: makers.into_iter().map(|person| person.name).collect(),
            })
        };
        projects.iter().copied().rev().find_map(origin)
    }

    /// Logs steps that were played by themselves, in the first time that their people have free.
    /// Gives what takes back all but the steps.
    pub(crate) fn log_steps(&mut self, id: Id, steps: Log) -> Result<Vec<Patch>, Refusal> {
        let log = &mut self.project_mut(id).ok_or(Refusal::Stale)?.log;
        let first = log.len();
        log.append(steps);
        let Some(project) = self.project(id).filter(|it| it.game().has_time()) else {
            return Ok(Vec::new());
        };
        let (game, mut booking) = (project.game(), project.booking.clone());
        let diary = self.diary(game);
        let spent = project.work(self.stocks(&[])).timed().spent();
        // A Rhand mage's move has already run their own clock on, and perhaps the date with it.
        let own_clock = spent.iter().skip(first).find_map(|step| step.clock);
        let today = own_clock.map_or(diary.today, |clock| clock.now().0);
        let (mut now, mut dates) = (today.max(booking.worked_until()), Vec::new());
        for step in spent.iter().skip(first) {
            let banked = booking.banked.min(step.time);
            booking.banked -= banked;
            if step.time > banked {
                let fitted = self.fit_step(&diary, step, now, step.time - banked)?;
                fitted.work.iter().for_each(|&span| booking.add(span, &step.people));
                now = fitted.end;
            }
            dates.push(now);
        }
        let mut inverses = self.write_all(vec![Patch::Booking { project: id, booking }]);
        if let Some(project) = self.project_mut(id) {
            (first..).zip(dates).for_each(|(step, date)| project.stamp(step, date));
        }
        if self.waiting_for(game).is_none() {
            inverses.extend(self.catch_up(game, now));
        }
        Ok(inverses)
    }

    fn fit_step(
        &self,
        diary: &Diary,
        step: &Spent,
        from: i64,
        length: i64,
    ) -> Result<Fitted, Refusal> {
        let Some(mut clock) = step.clock else {
            return Ok(diary.fit(&step.people, from, length, None));
        };
        let fitted = Diary::default().fit(&[], clock.now().0, length, Some(&mut clock));
        for &span in &fitted.work {
            self.check_not_away(Game::Rhand, &step.people, span)?;
        }
        Ok(fitted)
    }

    /// Moves the date on towards another, as far as leaves nobody's work behind.
    fn catch_up(&mut self, game: Game, date: i64) -> Vec<Patch> {
        let schedule = self.schedule(game);
        let starts = schedule.projects.iter().map(|planned| planned.start());
        let date = starts.chain(self.earliest_mage(game)).fold(date, i64::min);
        self.move_date(game, date.max(schedule.today()))
    }

    /// Sets a later date, and pays the regular vis that falls due on the way.
    pub(super) fn move_date(&mut self, game: Game, date: i64) -> Vec<Patch> {
        let mut clocks = self.calendar.clocks.clone();
        let Some(clock) = clocks.get_mut(game).filter(|clock| clock.today < date) else {
            return Vec::new();
        };
        let mut patches = self.regular_vis(game, clock.today, date);
        clock.today = date;
        patches.push(Patch::Calendar(Part::Clocks(Box::new(clocks))));
        self.write_all(patches)
    }

    /// Brings each Rhand mage who has been left behind up to the date.
    pub(crate) fn mage_patches(&self) -> Vec<Patch> {
        let today = self.today(Game::Rhand);
        let mages = self.holdings.rhand.iter();
        mages.filter_map(|mage| mage.brought_up_to(today, &self.house)).map(put).collect()
    }

    /// The people and stock as a new plan would find them: each Rhand mage has the date and the
    /// leave at the end of their queue.
    pub fn holdings_when_free(&self) -> Holdings {
        let mut holdings = self.holdings.clone();
        let clocks = self.schedule(Game::Rhand).clocks;
        for mage in &mut holdings.rhand {
            if let Some(later) = clocks.get(&mage.id).and_then(|&clock| mage.with_clock(clock)) {
                *mage = later;
            }
        }
        holdings
    }
}

/// The patch that stores one game's holding.
pub(super) fn put<A: GameAsset>(holding: Holding<A>) -> Patch {
    Record::Holding(holding.with(holding.asset.clone().into())).into()
}
