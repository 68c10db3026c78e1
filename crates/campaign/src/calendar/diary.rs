//! When people are free to work.

use std::collections::BTreeMap;

use enchantry_rules::base::{Id, Pick, Shelf};
use enchantry_rules::rhand::{Clock, Date};
use enchantry_rules::systems::{Game, GameAsset, Holdings};
use enchantry_rules::{gurps, lab, pattern, rhand};

use crate::model::{Campaign, Project};
use crate::timekeeping::{Activity, LAST_DATE, Span};

/// Past this many years, an Orca mage's work and duty are no longer told apart.
const YEARS_IN_DETAIL: usize = 120;

/// What is already fixed in one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Diary {
    pub today: i64,
    /// How far each person's work has been played.
    worked_until: BTreeMap<Id, i64>,
    /// In order, and apart.
    activities: BTreeMap<Id, Vec<Span>>,
}

/// Where some work falls.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Fitted {
    pub work: Vec<Span>,
    /// The waits for leave.
    pub duty: Vec<Span>,
    pub end: i64,
}

impl Campaign {
    /// A game's date. Rhand's is never behind all of its mages.
    pub fn today(&self, game: Game) -> i64 {
        let today = self.calendar.clocks.get(game).map_or(0, |clock| clock.today);
        today.max(self.earliest_mage(game).unwrap_or(0))
    }

    /// The same in words: "day 3 of week 10". `None` for a game in which work takes no time.
    pub fn date(&self, game: Game) -> Option<String> {
        game.has_time().then(|| game.date(self.today(game)))
    }

    /// The games that it has anything of, and whose work takes time.
    pub fn games_with_time(&self) -> Vec<Game> {
        let mut games: Vec<_> = self.systems().into_iter().map(|system| system.game()).collect();
        games.dedup();
        games.retain(|game| game.has_time());
        games
    }

    pub(super) fn earliest_mage(&self, game: Game) -> Option<i64> {
        let clocks = self.holdings.clocks(&self.house).filter(|_| game == Game::Rhand);
        clocks.map(|(_, clock)| clock.now().0).min()
    }

    /// A game's roster.
    pub(super) fn people(&self, game: Game) -> Vec<Pick> {
        fn roster<A: GameAsset>(holdings: &Holdings) -> Vec<Pick> {
            let people = A::list(holdings).iter().filter(|it| it.asset.shelf() == Shelf::Roster);
            people.map(Pick::of).collect()
        }
        match game {
            Game::Gurps => roster::<gurps::Asset>(&self.holdings),
            Game::Pattern => roster::<pattern::Asset>(&self.holdings),
            Game::Lab => roster::<lab::Asset>(&self.holdings),
            Game::Rhand => roster::<rhand::Asset>(&self.holdings),
        }
    }

    pub(super) fn projects_of(&self, game: Game) -> impl Iterator<Item = &Project> {
        self.projects.iter().filter(move |project| project.game() == game)
    }

    pub(super) fn diary(&self, game: Game) -> Diary {
        let mut diary = Diary { today: self.today(game), ..Diary::default() };
        let shifts = self.projects_of(game).flat_map(|project| &project.booking.shifts);
        let worked = shifts.flat_map(|it| it.people.iter().map(|&person| (person, it.span.to)));
        let mages = self.holdings.clocks(&self.house).map(|(mage, clock)| (mage, clock.now().0));
        for (person, date) in worked.chain(mages) {
            let until = diary.worked_until.entry(person).or_default();
            *until = date.max(*until);
        }
        let mut activities = Vec::from_iter(&self.calendar.activities);
        activities.sort_by_key(|activity| activity.span.from);
        for Activity { people, span, .. } in activities {
            for &person in people.iter().filter(|_| span.length() > 0) {
                let away = diary.activities.entry(person).or_default();
                match away.last_mut() {
                    Some(last) if last.to >= span.from => last.to = last.to.max(span.to),
                    _ => away.push(*span),
                }
            }
        }
        diary
    }
}

impl Diary {
    /// The first date that is neither past nor played for any of some people.
    pub fn unplayed(&self, people: &[Id]) -> i64 {
        let played = people.iter().filter_map(|person| self.worked_until.get(person));
        played.fold(self.today, |date, &until| date.max(until))
    }

    /// The first activity of any of some people that is not over by a date.
    fn next_away(&self, people: &[Id], date: i64) -> Option<Span> {
        let diaries = people.iter().filter_map(|person| self.activities.get(person));
        let next = diaries.filter_map(|away| away.get(away.partition_point(|it| it.to <= date)));
        next.min_by_key(|span| span.from).copied()
    }

    /// Fits work in as early as it can go from a date, around its people's activities. A Rhand
    /// mage's clock adds the waits for leave, and is run on to the work's end.
    pub fn fit(
        &self,
        people: &[Id],
        from: i64,
        length: i64,
        mut clock: Option<&mut Clock>,
    ) -> Fitted {
        let mut now = from.max(self.unplayed(people));
        let (mut left, mut fitted, mut years) = (length.min(LAST_DATE), Fitted::default(), 0);
        while left > 0 && now < LAST_DATE {
            let away = self.next_away(people, now);
            if let Some(activity) = away.filter(|span| span.contains(now)) {
                now = activity.to;
                continue;
            }
            let free = away.map_or(LAST_DATE, |span| span.from) - now;
            let (mut worked, mut end) = (left.min(free), now + left.min(free));
            if let Some(clock) = clock.as_deref_mut() {
                clock.wait_until(Date(now));
                let rest_of_year = clock.rest_of_year().min(free);
                if clock.is_waiting() {
                    fitted.duty.push(Span { from: now, to: now + rest_of_year });
                    now += rest_of_year;
                    continue;
                }
                years += 1;
                let horizon = if years > YEARS_IN_DETAIL { free } else { rest_of_year };
                worked = left.min(clock.workable(horizon));
                clock.work(worked);
                end = clock.now().0;
            }
            match fitted.work.last_mut() {
                Some(last) if last.to == now => last.to = end,
                _ => fitted.work.push(Span { from: now, to: end }),
            }
            (now, left) = (end, left - worked);
        }
        Fitted { end: now.min(LAST_DATE), ..fitted }
    }
}
