//! What came of the last advance.

use enchantry_rules::base::{LONGEST_NAME, clipped};
use enchantry_rules::downtime::{Charge, Currency};
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::present::units::count;
use enchantry_rules::present::{Entry, Report, Tone};
use enchantry_rules::systems::Game;

use super::ledger::Total;
use crate::model::{Campaign, Project};
use crate::timekeeping::{Span, Study};

/// The most lines that the players' version has.
const MOST_LINES: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub struct Digest {
    /// Empty until time has passed.
    pub span: Span,
    /// What players may see. It is the same for clean and cursed rolls.
    pub report: Report,
    /// The rolls that did anything but succeed, in order. These are secrets.
    pub rolls: Vec<Entry>,
}

/// The steps of one project that an advance has played.
#[derive(Clone, Copy)]
struct Steps<'a> {
    project: &'a Project,
    span: Span,
    /// The first, if its work was done before the advance. It then has the advance's first date.
    due: Option<usize>,
}

impl Steps<'_> {
    /// `None` for a step that is not among them.
    fn date_of(self, step: usize) -> Option<i64> {
        let was_due = |date| date == self.span.from && self.due.is_some_and(|due| step >= due);
        self.project.date_of(step).filter(|&date| self.span.contains(date - 1) || was_due(date))
    }
}

impl Campaign {
    pub fn digest(&self, game: Game) -> Digest {
        let (advance, today) = (self.last_advance(game), self.today(game));
        let span = advance.map_or(Span::default(), |it| Span {
            to: it.span.to.min(today).max(it.span.from),
            ..it.span
        });
        let title = match span.length() {
            0 if advance.is_none() => "No advance yet".into(),
            0 => "No time has passed".into(),
            _ => capitalised(&game.dates(span.from, span.to)),
        };
        let mut report = Report::new(&clipped(&title, LONGEST_NAME));
        report.figure("Time passed", game.time(span.length()));
        let (mut finished, mut rolls, mut overdue) = (Vec::new(), Vec::new(), Vec::new());
        for project in self.projects_of(game) {
            let due = advance.and_then(|it| it.due.iter().find(|(id, _)| *id == project.id));
            let steps = Steps { project, span, due: due.map(|&(_, step)| step) };
            if due.is_some() || project.dates.iter().any(|stamp| span.contains(stamp.date - 1)) {
                finished.extend(self.finished_in(steps));
                rolls.extend(self.rolls_in(steps));
            }
            if due.is_some() {
                let spent = project.work(self.stocks(&[])).timed().spent().into_iter().enumerate();
                let spent = spent.filter(|(step, _)| steps.date_of(*step) == Some(span.from));
                overdue.extend(spent.flat_map(|(_, spent)| spent.charges));
            }
        }
        finished.extend(self.delivered_in(game, span));
        finished.sort_by_key(|(date, _)| *date);
        rolls.sort_by_key(|(date, _)| *date);
        report.lines.extend(finished.into_iter().map(|(_, line)| line));
        self.add_accounts(game, span, &overdue, &mut report);
        let study = advance.iter().flat_map(|advance| &advance.study);
        report.lines.extend(study.filter_map(|study| self.study_line(game, *study)));
        report.lines.truncate(MOST_LINES);
        Digest { span, report, rolls: rolls.into_iter().map(|(_, roll)| roll).collect() }
    }

    /// A line for the project if it ended, and for each thing that it finished on the way.
    fn finished_in(&self, steps: Steps) -> Vec<(i64, String)> {
        let project = steps.project;
        let work = project.work(self.stocks(&[]));
        let when = |date: i64| project.game().rough_date((date - 1).max(0));
        let made = work.timed().spent().into_iter().enumerate().filter_map(|(step, spent)| {
            let name = self.title_of(spent.made?).filter(|name| *name != project.title)?;
            let date = steps.date_of(step)?;
            Some((date, format!("{name} was finished in {}.", when(date))))
        });
        let last = project.log.len().checked_sub(1).filter(|_| !work.standing().open);
        let end = last.and_then(|step| steps.date_of(step)).map(|date| {
            (date, format!("{}, {}: {}.", project.title, when(date), self.status(project)))
        });
        made.chain(end).collect()
    }

    fn rolls_in(&self, steps: Steps) -> Vec<(i64, Entry)> {
        let project = steps.project;
        let roll = |(step, entry): (usize, Entry)| {
            let date = steps.date_of(step)?;
            let is_news = entry.throw.is_some() && entry.tone != Tone::Plain;
            is_news.then(|| {
                let when = format!("{}, {}", project.title, project.game().end(date));
                (date, Entry { when, ..entry })
            })
        };
        let timeline = project.work(self.stocks(&[])).timeline(0);
        timeline.into_iter().enumerate().filter_map(roll).collect()
    }

    fn add_accounts(&self, game: Game, span: Span, overdue: &[Charge], report: &mut Report) {
        let [work, regular] = self.totals_in(game, span);
        let currency = match game {
            Game::Gurps => Some(Currency::Money),
            Game::Lab => Some(Currency::Vis),
            Game::Pattern | Game::Rhand => None,
        };
        if let Some(currency) = currency {
            let spent = work.iter().find(|it| it.currency == currency).map_or(0, |it| it.spent);
            let overdue = overdue.iter().filter(|it| it.currency == currency).map(|it| it.amount);
            let spent = overdue.fold(spent, i64::saturating_add);
            report.figure(&format!("{currency} spent"), currency.brief(spent));
        }
        for Total { currency, income, spent } in regular {
            for (kind, amount) in [("income", income), ("expenses", spent)] {
                let line = format!("Regular {kind}: {}.", currency.brief(amount));
                report.lines.extend((amount > 0).then_some(line));
            }
        }
    }

    fn study_line(&self, game: Game, Study { person, earned }: Study) -> Option<String> {
        let earned = match game {
            Game::Lab => count(earned, "experience point"),
            _ => format!("{} of study", count(earned, "hour")),
        };
        Some(format!("{} earned {earned}.", self.title_of(person)?))
    }
}
