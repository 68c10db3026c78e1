//! Money, gold and vis, read from the logs and the entries made by hand. It holds no secret.

use std::collections::BTreeMap;

use enchantry_rules::base::Id;
use enchantry_rules::downtime::Currency;
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::present::units::count;
use enchantry_rules::systems::Game;
use strum::VariantArray;

use crate::model::{Campaign, Project};
use crate::spreadsheet::{self, Cell};
use crate::timekeeping::{HandEntry, Outlay, Span};

/// A regular entry's earlier payments are summed into the first of this many lines.
const MOST_PAYMENTS: i64 = 1200;
/// Between all of a game's regular entries.
const MOST_REGULAR_LINES: i64 = 24_000;

/// One game's accounts, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Ledger {
    pub game: Game,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The day, season or month in which it was paid, where that is known.
    pub date: Option<i64>,
    /// Or the shop that was paid. Empty for an entry by hand.
    pub project: String,
    /// Empty for a hired hand, or for nobody.
    pub person: String,
    pub what: String,
    pub currency: Currency,
    /// Hundredths, or pawns. An expense is negative.
    pub amount: i64,
    source: Source,
    pub(super) person_id: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Source {
    Project(Id),
    Single(Id),
    Regular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub currency: Currency,
    pub income: i64,
    pub spent: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Grouping {
    Date,
    Project,
    Person,
}

/// Some lines under a heading, newest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub heading: String,
    pub totals: Vec<Total>,
    pub lines: Vec<Line>,
}

impl Line {
    /// The entry that it is, if that can be cancelled by itself.
    pub fn entry(&self) -> Option<Id> {
        if let Source::Single(id) = self.source { Some(id) } else { None }
    }

    pub(super) fn of_outlay(outlay: &Outlay, names: &BTreeMap<Id, String>) -> Vec<Self> {
        let person = outlay.person.as_ref().map(|it| names.get(&it.id).unwrap_or(&it.name));
        let line = |&(date, amount)| Self {
            date,
            project: outlay.project.name.clone(),
            person: person.cloned().unwrap_or_default(),
            what: outlay.what.clone(),
            currency: outlay.currency,
            amount,
            source: Source::Project(outlay.project.id),
            person_id: outlay.person.as_ref().map(|person| person.id),
        };
        outlay.payments.iter().map(line).collect()
    }

    fn project_id(&self) -> Option<Id> {
        if let Source::Project(id) = self.source { Some(id) } else { None }
    }
}

impl Total {
    /// One for each currency that any of the lines is in.
    pub(super) fn of(lines: &[Line]) -> Vec<Self> {
        let total = |&currency: &Currency| {
            let amounts = lines.iter().filter(|it| it.currency == currency).map(|it| it.amount);
            let sum = |sign: i64| {
                let amounts = amounts.clone().map(|amount| amount.saturating_mul(sign).max(0));
                amounts.fold(0, i64::saturating_add)
            };
            let total = Self { currency, income: sum(1), spent: sum(-1) };
            (total.income > 0 || total.spent > 0).then_some(total)
        };
        Currency::VARIANTS.iter().filter_map(total).collect()
    }

    pub fn balance(self) -> i64 {
        self.income - self.spent
    }
}

impl Campaign {
    pub fn ledger(&self, game: Game) -> Ledger {
        let (names, today) = (self.roster_names(game), self.today(game));
        let regular = self.hand_entries(game).filter(|entry| entry.repeat.is_some()).count();
        let most = (MOST_REGULAR_LINES / regular.max(1) as i64).min(MOST_PAYMENTS);
        let mut lines = self.work_lines(game, &names);
        for entry in self.hand_entries(game) {
            lines.extend(payments(entry, self.entry_line(entry, &names), today, most));
        }
        lines.sort_by_key(|line| line.date);
        Ledger { game, lines }
    }

    /// The totals of the work that falls in some time, and those of regular entries.
    pub(super) fn totals_in(&self, game: Game, span: Span) -> [Vec<Total>; 2] {
        let names = self.roster_names(game);
        let mut work = self.work_lines(game, &names);
        work.retain(|line| line.date.is_some_and(|date| span.contains(date)));
        let paid = |entry: &HandEntry| Line {
            amount: entry
                .amount
                .saturating_mul(entry.payments_by(span.to) - entry.payments_by(span.from)),
            ..self.entry_line(entry, &names)
        };
        [Total::of(&work), Total::of(&Vec::from_iter(self.hand_entries(game).map(paid)))]
    }

    /// What projects have spent, deleted ones too.
    fn work_lines(&self, game: Game, names: &BTreeMap<Id, String>) -> Vec<Line> {
        let logged = self.projects_of(game).flat_map(|project| self.project_lines(project, names));
        let deleted = self.calendar.outlays.iter().filter(|outlay| outlay.game == game);
        logged.chain(deleted.flat_map(|outlay| Line::of_outlay(outlay, names))).collect()
    }

    pub(super) fn roster_names(&self, game: Game) -> BTreeMap<Id, String> {
        self.people(game).into_iter().map(|person| (person.id, person.name)).collect()
    }

    pub(super) fn project_lines(
        &self,
        project: &Project,
        names: &BTreeMap<Id, String>,
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for (step, spent) in project.work(self.stocks(&[])).timed().spent().into_iter().enumerate()
        {
            for charge in spent.charges {
                let person = charge.person.and_then(|id| names.get_key_value(&id));
                let pile = charge.pile.and_then(|id| self.title_of(id));
                lines.push(Line {
                    date: project.date_of(step).map(|date| (date - 1).max(0)),
                    project: project.title.clone(),
                    person: person.map(|(_, name)| name.clone()).unwrap_or_default(),
                    what: with_pile(charge.purpose.to_string(), pile),
                    currency: charge.currency,
                    amount: -charge.amount,
                    source: Source::Project(project.id),
                    person_id: person.map(|(&id, _)| id),
                });
            }
        }
        lines
    }

    fn entry_line(&self, entry: &HandEntry, names: &BTreeMap<Id, String>) -> Line {
        let person = entry.person.as_ref().map(|it| names.get(&it.id).unwrap_or(&it.name));
        let pile = entry.pile.as_ref().map(|it| self.title_of(it.id).unwrap_or(it.name.clone()));
        Line {
            date: entry.game.has_time().then_some(entry.date),
            project: entry.shop.clone(),
            person: person.cloned().unwrap_or_default(),
            what: with_pile(entry.name.clone(), pile),
            currency: entry.currency,
            amount: entry.amount,
            source: Source::Single(entry.id),
            person_id: entry.person.as_ref().map(|person| person.id),
        }
    }
}

/// An entry's line once for each time that it has been paid, but `most` times at most.
fn payments(entry: &HandEntry, once: Line, today: i64, most: i64) -> Vec<Line> {
    let Some(repeat) = entry.repeat else { return vec![once] };
    let last = entry.payments_by(today);
    let first = (last - most + 1).max(1);
    let payment = |number: i64| {
        let date = Some(entry.date + number * repeat.every - 1);
        let mut line = Line { date, source: Source::Regular, ..once.clone() };
        if number == first && first > 1 {
            line.amount = line.amount.saturating_mul(first);
            line.what += &format!(", {}", count(first, "payment"));
        }
        line
    };
    (first..=last).map(payment).collect()
}

fn with_pile(what: String, pile: Option<String>) -> String {
    match pile {
        Some(pile) => format!("{what} ({pile})"),
        None => what,
    }
}

impl Ledger {
    pub fn totals(&self) -> Vec<Total> {
        Total::of(&self.lines)
    }

    /// The group with the newest line comes first.
    pub fn groups(&self, grouping: Grouping) -> Vec<Group> {
        let (mut groups, mut places) = (Vec::<Group>::new(), BTreeMap::new());
        for line in self.lines.iter().rev() {
            let or =
                |name: &str, blank: &str| if name.is_empty() { blank } else { name }.to_owned();
            let key = match grouping {
                Grouping::Date => {
                    let date = line.date.map(|date| capitalised(&self.game.rough_date(date)));
                    (None, date.unwrap_or("No date".into()))
                }
                Grouping::Project => (line.project_id(), or(&line.project, "Entered by hand")),
                Grouping::Person => (line.person_id, or(&line.person, "Not on the roster")),
            };
            let place = *places.entry(key).or_insert_with_key(|(_, heading)| {
                groups.push(Group {
                    heading: heading.clone(),
                    totals: Vec::new(),
                    lines: Vec::new(),
                });
                groups.len() - 1
            });
            groups[place].lines.push(line.clone());
        }
        groups.iter_mut().for_each(|group| group.totals = Total::of(&group.lines));
        groups
    }

    /// One row for each line, with a column for each currency. `Time` sorts as the dates do.
    pub fn csv(&self) -> String {
        let head = ["Time", "Date", "Project", "Person", "What", "Money", "Gold", "Vis"];
        let row = |line: &Line| {
            let time = line.date.map(|date| (date + 1).to_string()).unwrap_or_default();
            let date = line.date.map(|date| capitalised(&self.game.date(date))).unwrap_or_default();
            let texts = [&date, &line.project, &line.person, &line.what].map(Cell::text);
            let amounts = Currency::VARIANTS.iter().map(|&currency| match currency {
                _ if currency != line.currency => Cell::text(""),
                Currency::Vis => Cell::number(line.amount),
                _ => Cell::number(format!("{:.2}", line.amount as f64 / 100.0)),
            });
            [Cell::number(time)].into_iter().chain(texts).chain(amounts).collect()
        };
        spreadsheet::write(
            [head.map(Cell::text).to_vec()].into_iter().chain(self.lines.iter().map(row)),
        )
    }
}
