//! The calendar as it is stored. Dates count each game's least unit of time from 0.

use std::mem::{replace, swap};

use enchantry_rules::base::{
    Bounded, Check, Field, Id, List, MOST_IN_A_PILE, MOST_STEPS, Money, Pick, Text,
};
use enchantry_rules::downtime::Currency;
use enchantry_rules::gurps::Item;
use enchantry_rules::systems::Game;
use serde::{Deserialize, Serialize};

/// No date is later, so that sums of dates and lengths cannot overflow.
pub const LAST_DATE: i64 = 1_000_000_000_000;
pub const MOST_ROWS: usize = 2000;
pub const NAME: Text = Field::name("name");
const ROWS: List = Field::list("calendar", MOST_ROWS);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Calendar {
    pub clocks: Clocks,
    /// Projects in the order that they are worked. Any others follow, oldest first.
    pub queue: Vec<Id>,
    pub activities: Vec<Activity>,
    pub entries: Vec<HandEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub commissions: Vec<Commission>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outlays: Vec<Outlay>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Clocks {
    gurps: Clock,
    lab: Clock,
    rhand: Clock,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub today: i64,
    /// The latest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub advance: Option<Advance>,
}

/// Time that was told to pass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    pub span: Span,
    /// Whether it ends as soon as a project does.
    pub to_finish: bool,
    pub table_dice: bool,
    /// The project that it is waiting for.
    pub waiting: Option<Id>,
    pub study: Vec<Study>,
    /// The projects that were only waiting for a roll or a decision as it began, and their next step.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub due: Vec<(Id, usize)>,
}

/// Hours or experience points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub person: Id,
    pub earned: i64,
}

/// The time from one date up to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span {
    pub from: i64,
    pub to: i64,
}

/// A journey, a mission or the like, during which its people do no work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub id: Id,
    pub name: String,
    pub people: Vec<Id>,
    pub span: Span,
}

/// Something that a shop has been paid to make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Commission {
    /// The item takes it in stock.
    pub id: Id,
    pub shop: String,
    pub name: String,
    pub span: Span,
    /// With its secrets. `None` once it has been delivered.
    pub item: Option<Item>,
}

/// Income or an expense that no project logged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandEntry {
    pub id: Id,
    pub game: Game,
    pub date: i64,
    pub name: String,
    pub currency: Currency,
    /// Hundredths, or pawns. An expense is negative.
    pub amount: i64,
    pub person: Option<Pick>,
    /// The pile of vis that it goes into or comes out of.
    pub pile: Option<Pick>,
    pub repeat: Option<Repeat>,
    /// The shop that was paid, if any.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub shop: String,
}

/// A payment at the end of each period.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    pub every: i64,
    /// The date on which it was ended.
    pub until: Option<i64>,
}

/// What a deleted project paid one person, or for one purpose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outlay {
    pub project: Pick,
    pub game: Game,
    pub person: Option<Pick>,
    pub what: String,
    pub currency: Currency,
    /// Dates and amounts, as the ledger's lines have them.
    pub payments: Vec<(Option<i64>, i64)>,
}

/// When a project was worked on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Booking {
    /// The time that has gone into its next step.
    pub banked: i64,
    /// In order.
    pub shifts: Vec<Shift>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shift {
    pub span: Span,
    pub people: Vec<Id>,
}

/// The date on which a step of a log was over, and so were those after it up to the next stamp.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stamp {
    pub step: usize,
    pub date: i64,
}

/// One part of the calendar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Clocks(Box<Clocks>),
    Queue(Vec<Id>),
    Activities(Vec<Activity>),
    Entries(Vec<HandEntry>),
    Commissions(Vec<Commission>),
    Outlays(Vec<Outlay>),
}

impl Calendar {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Replaces a part's rows from a position on. Gives those that were there, from the first that
    /// differs, so that undoing one more row does not keep them all.
    pub fn replace(&mut self, from: usize, mut part: Part) -> (usize, Part) {
        let from = match &mut part {
            Part::Clocks(clocks) => {
                swap(&mut self.clocks, clocks);
                0
            }
            Part::Queue(rows) => swap_rows(&mut self.queue, from, rows),
            Part::Activities(rows) => swap_rows(&mut self.activities, from, rows),
            Part::Entries(rows) => swap_rows(&mut self.entries, from, rows),
            Part::Commissions(rows) => swap_rows(&mut self.commissions, from, rows),
            Part::Outlays(rows) => swap_rows(&mut self.outlays, from, rows),
        };
        (from, part)
    }
}

fn swap_rows<T: PartialEq>(list: &mut Vec<T>, from: usize, rows: &mut Vec<T>) -> usize {
    let from = from.min(list.len());
    let alike = list[from..].iter().zip(&*rows).take_while(|(old, new)| old == new).count();
    let old = list.split_off(from + alike);
    list.extend(replace(rows, old).into_iter().skip(alike));
    from + alike
}

impl Clocks {
    pub fn get(&self, game: Game) -> Option<&Clock> {
        match game {
            Game::Gurps => Some(&self.gurps),
            Game::Pattern => None,
            Game::Lab => Some(&self.lab),
            Game::Rhand => Some(&self.rhand),
        }
    }

    pub fn get_mut(&mut self, game: Game) -> Option<&mut Clock> {
        match game {
            Game::Gurps => Some(&mut self.gurps),
            Game::Pattern => None,
            Game::Lab => Some(&mut self.lab),
            Game::Rhand => Some(&mut self.rhand),
        }
    }
}

impl Span {
    pub fn length(self) -> i64 {
        self.to - self.from
    }

    /// Whether the day, season or month that begins at a date is in it.
    pub fn contains(self, date: i64) -> bool {
        (self.from..self.to).contains(&date)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.from < other.to && other.from < self.to
    }
}

impl Booking {
    /// The date up to which the project has been worked.
    pub fn worked_until(&self) -> i64 {
        self.shifts.last().map_or(0, |shift| shift.span.to)
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn add(&mut self, span: Span, people: &[Id]) {
        let span = Span { from: span.from.min(LAST_DATE), to: span.to.min(LAST_DATE) };
        let is_full = self.shifts.len() >= MOST_STEPS;
        match self.shifts.last_mut() {
            Some(last) if is_full || last.span.to == span.from && last.people == people => {
                last.span.to = last.span.to.max(span.to);
            }
            _ => self.shifts.push(Shift { span, people: people.to_vec() }),
        }
    }
}

fn check_date(check: &mut Check, date: i64) {
    check.that("date", (0..=LAST_DATE).contains(&date));
}

impl Bounded for Calendar {
    fn check(&self, check: &mut Check) {
        self.clocks.check(check);
        check.list(ROWS, &self.activities);
        check.list(ROWS, &self.entries);
        check.list(ROWS, &self.commissions);
        self.outlays.iter().for_each(|outlay| outlay.check(check));
    }
}

impl Bounded for Part {
    fn check(&self, check: &mut Check) {
        match self {
            Self::Clocks(clocks) => clocks.check(check),
            Self::Queue(_) => {}
            Self::Activities(activities) => check.list(ROWS, activities),
            Self::Entries(entries) => check.list(ROWS, entries),
            Self::Commissions(commissions) => check.list(ROWS, commissions),
            Self::Outlays(outlays) => outlays.iter().for_each(|outlay| outlay.check(check)),
        }
    }
}

impl Bounded for Clocks {
    fn check(&self, check: &mut Check) {
        for clock in [&self.gurps, &self.lab, &self.rhand] {
            check_date(check, clock.today);
            if let Some(advance) = &clock.advance {
                advance.span.check(check);
                advance.study.iter().for_each(|study| check.amount("study", study.earned));
            }
        }
    }
}

impl Bounded for Span {
    fn check(&self, check: &mut Check) {
        check.that("span", 0 <= self.from && self.from <= self.to && self.to <= LAST_DATE);
    }
}

impl Bounded for Activity {
    fn check(&self, check: &mut Check) {
        check.required(NAME, &self.name);
        self.span.check(check);
    }
}

impl Bounded for Commission {
    fn check(&self, check: &mut Check) {
        check.required(NAME, &self.shop);
        check.required(NAME, &self.name);
        self.span.check(check);
        self.item.iter().for_each(|item| item.check(check));
    }
}

impl Bounded for HandEntry {
    fn check(&self, check: &mut Check) {
        let most =
            if self.currency == Currency::Vis { MOST_IN_A_PILE.into() } else { Money::MAX.0 };
        check.required(NAME, &self.name);
        check.text(NAME, &self.shop);
        check.that("amount", (-most..=most).contains(&self.amount));
        check_date(check, self.date);
        if let Some(Repeat { every, until }) = self.repeat {
            check.that("every", (1..=LAST_DATE).contains(&every));
            check_date(check, until.unwrap_or(0));
        }
    }
}

impl Bounded for Outlay {
    fn check(&self, check: &mut Check) {
        check.required(NAME, &self.project.name);
        for &(date, amount) in &self.payments {
            check_date(check, date.unwrap_or(0));
            check.that("amount", amount <= 0);
        }
    }
}

impl Bounded for Booking {
    fn check(&self, check: &mut Check) {
        check_date(check, self.banked);
        self.shifts.iter().for_each(|shift| shift.span.check(check));
    }
}

impl Bounded for Stamp {
    fn check(&self, check: &mut Check) {
        check_date(check, self.date);
    }
}
