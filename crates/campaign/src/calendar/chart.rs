//! The calendar as it is drawn: a lane for each person, and a bar for each use of their time.
//! Players may see all of it.

use std::collections::BTreeMap;

use enchantry_rules::base::Id;
use enchantry_rules::downtime::Unit;
use enchantry_rules::present::units::count;
use enchantry_rules::systems::Game;

use super::schedule::Schedule;
use crate::model::Campaign;
use crate::timekeeping::{Commission, LAST_DATE, Span};

/// As many headings as a phone has room for.
const COLUMNS: i64 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lane {
    /// Someone on the roster, or else a project that has only hired hands, or an order from a shop.
    pub id: Id,
    pub is_hired: bool,
    pub name: String,
    /// What they are doing today.
    pub doing: String,
    /// An Orca mage's leave.
    pub note: String,
    /// In order.
    pub bars: Vec<Bar>,
    /// Their projects in the order of the queue, and then their activities.
    pub queue: Vec<Queued>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    /// The project or the activity.
    pub id: Id,
    pub kind: BarKind,
    pub name: String,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarKind {
    Worked,
    Planned,
    /// Planned, with a length that dice will decide.
    Likely,
    Activity,
    /// An Orca mage's wait for leave.
    Duty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Queued {
    pub id: Id,
    /// Or an order. Either has fixed dates, and can only be cancelled.
    pub is_activity: bool,
    pub name: String,
    /// "week 3 to week 7".
    pub dates: String,
}

/// The part of the calendar that is in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    game: Game,
    from: i64,
    /// The time that one column stands for.
    column: i64,
}

impl Campaign {
    pub fn lanes(&self, schedule: &Schedule) -> Vec<Lane> {
        let game = schedule.game;
        let lane = |id, name| Lane { id, name, ..Lane::default() };
        let mut lanes: Vec<_> =
            self.people(game).into_iter().map(|it| lane(it.id, it.name)).collect();
        let hired = schedule
            .projects
            .iter()
            .filter(|it| it.stages.iter().any(|it| it.stage.people.is_empty()));
        lanes.extend(hired.map(|it| Lane { is_hired: true, ..lane(it.id, "Hired hands".into()) }));
        let ordered = || self.commissions(game);
        lanes.extend(ordered().map(|it| Lane { is_hired: true, ..lane(it.id, it.shop.clone()) }));
        let mut lanes =
            Lanes { game, places: lanes.iter().map(|it| it.id).zip(0..).collect(), lanes };

        let mut titles = BTreeMap::new();
        for project in self.projects_of(game) {
            titles.insert(project.id, &project.title);
            for shift in &project.booking.shifts {
                lanes.draw(&shift.people, project.id, BarKind::Worked, &project.title, shift.span);
            }
        }
        for planned in &schedule.projects {
            let (id, title) = (planned.id, titles[&planned.id]);
            for stage in &planned.stages {
                let (people, fitted) = (&stage.stage.people, &stage.fitted);
                let has_dice = !stage.stage.durations.is_empty();
                let kind = if has_dice { BarKind::Likely } else { BarKind::Planned };
                fitted.work.iter().for_each(|&span| lanes.draw(people, id, kind, title, span));
                fitted
                    .duty
                    .iter()
                    .for_each(|&it| lanes.draw(people, id, BarKind::Duty, "On duty", it));
            }
            let span = Span { from: planned.start(), to: planned.end() };
            lanes.enqueue(&[planned.people(), vec![id]].concat(), id, false, title, span);
        }
        for Commission { id, name, span, .. } in ordered() {
            lanes.draw(&[], *id, BarKind::Planned, name, *span);
            lanes.enqueue(&[*id], *id, true, name, *span);
        }
        for activity in &self.calendar.activities {
            let (id, people, name) = (activity.id, &activity.people, &activity.name);
            lanes.draw(people, id, BarKind::Activity, name, activity.span);
            if activity.span.to > schedule.today() {
                lanes.enqueue(people, id, true, name, activity.span);
            }
        }
        for (mage, clock) in self.holdings.clocks(&self.house) {
            if let Some((leave, &place)) = clock.leave().zip(lanes.places.get(&mage)) {
                let (left, year) = (count(leave.left, "month"), clock.now().year());
                lanes.lanes[place].note = format!("{left} of leave left in year {year}");
            }
        }
        lanes.lanes.iter_mut().for_each(|lane| lane.finish(schedule.today()));
        lanes.lanes
    }
}

struct Lanes {
    game: Game,
    lanes: Vec<Lane>,
    places: BTreeMap<Id, usize>,
}

impl Lanes {
    /// Work that has nobody from the roster goes into its own lane.
    fn draw(&mut self, people: &[Id], id: Id, kind: BarKind, name: &str, span: Span) {
        for lane in people.iter().chain(people.is_empty().then_some(&id)) {
            let Some(&place) = self.places.get(lane) else { continue };
            let bars = &mut self.lanes[place].bars;
            match bars.last_mut() {
                Some(last) if (last.id, last.kind, last.span.to) == (id, kind, span.from) => {
                    last.span.to = span.to;
                }
                _ => bars.push(Bar { id, kind, name: name.into(), span }),
            }
        }
    }

    fn enqueue(&mut self, lanes: &[Id], id: Id, is_activity: bool, name: &str, span: Span) {
        let dates = self.game.dates(span.from, span.to);
        for &place in lanes.iter().filter_map(|lane| self.places.get(lane)) {
            let (name, dates) = (name.into(), dates.clone());
            self.lanes[place].queue.push(Queued { id, is_activity, name, dates });
        }
    }
}

impl Lane {
    /// The project that is so many places later in the queue than another.
    pub fn neighbour(&self, project: Id, places: isize) -> Option<Id> {
        let place = self.queue.iter().position(|queued| queued.id == project)?;
        self.queue
            .get(place.checked_add_signed(places)?)
            .filter(|it| !it.is_activity)
            .map(|it| it.id)
    }

    fn finish(&mut self, today: i64) {
        self.bars.sort_by_key(|bar| bar.span.from);
        let next = self.queue.iter().find(|queued| !queued.is_activity);
        self.doing = match (self.bars.iter().find(|bar| bar.span.contains(today)), next) {
            (Some(bar), _) => bar.name.clone(),
            (None, Some(next)) => format!("Waiting for {}", next.name),
            (None, None) => "Free".into(),
        };
    }
}

impl Window {
    /// The narrowest that runs from today to the end of all the bars, or for four years.
    pub fn around(game: Game, today: i64, lanes: &[Lane]) -> Self {
        let ends = lanes.iter().flat_map(|lane| &lane.bars).map(|bar| bar.span.to);
        let end = ends.max().unwrap_or(0).min(today + 4 * game.length(Unit::Year));
        let mut window = Self { game, from: today, column: game.length(Unit::Week) }.aligned();
        while window.span().to < end {
            window = window.wider();
        }
        // With nothing ahead, what has just been done is of more interest.
        if end <= today { window.moved(1 - COLUMNS) } else { window }
    }

    pub fn span(self) -> Span {
        Span { from: self.from, to: self.from + COLUMNS * self.column }
    }

    /// A heading for each column.
    pub fn headings(self) -> Vec<String> {
        let game = self.game;
        // GURPS plans go by weeks, so months would only have to be converted.
        let units = game.units().iter().filter(|&&it| game != Game::Gurps || it != Unit::Month);
        let unit =
            units.copied().rfind(|&it| self.column % game.length(it) == 0).unwrap_or(Unit::Day);
        (0..COLUMNS).map(|at| game.column(unit, self.from + at * self.column)).collect()
    }

    /// Where a date falls, from 0 at the left to 1 at the right.
    pub fn position(self, date: i64) -> f64 {
        ((date - self.from) as f64 / self.span().length() as f64).clamp(0.0, 1.0)
    }

    #[must_use]
    pub fn moved(self, columns: i64) -> Self {
        Self { from: (self.from + columns * self.column).clamp(0, LAST_DATE), ..self }.aligned()
    }

    #[must_use]
    pub fn wider(self) -> Self {
        let column = self.scales().find(|&it| it > self.column).unwrap_or(self.column);
        Self { column, ..self }.aligned()
    }

    #[must_use]
    pub fn narrower(self) -> Self {
        Self { column: self.scales().filter(|&it| it < self.column).last().unwrap_or(1), ..self }
            .aligned()
    }

    fn scales(self) -> impl Iterator<Item = i64> {
        let within_a_year: &[i64] = match self.game {
            Game::Gurps => &[1, 5, 10, 15, 20, 30, 40, 60, 120],
            Game::Lab => &[1, 2],
            Game::Pattern | Game::Rhand => &[1, 3, 6],
        };
        let year = self.game.length(Unit::Year);
        let years = [1, 2, 5, 10, 25, 100, 1000].into_iter().map(move |years| years * year);
        within_a_year.iter().copied().chain(years)
    }

    /// Columns begin with a week or a year, where they are that long.
    fn aligned(self) -> Self {
        let unit = if self.game == Game::Gurps { Unit::Week } else { Unit::Year };
        let step = self.column.min(self.game.length(unit));
        Self { from: self.from / step * step, ..self }
    }
}
