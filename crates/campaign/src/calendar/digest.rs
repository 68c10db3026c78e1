//! What came of the last advance.

use enchantry_rules::base::{LONGEST_NAME, clipped};
use enchantry_rules::downtime::Currency;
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

impl Campaign {
    pub fn digest(&self, game: Game) -> Digest {
        let (advance, today) = (self.last_advance(game), self.today(game));
        let span = advance.map_or(Span::default(), |it| Span {
            to: it.span.to.min(today).max(it.span.from),
            ..it.span
        });
        let title = match span.length() {
            0 => "No time has passed".into(),
            _ => capitalised(&game.dates(span.from, span.to)),
        };
        let mut report = Report::new(&clipped(&title, LONGEST_NAME));
        report.figure("Time passed", game.time(span.length()));
        let (mut finished, mut rolls) = (Vec::new(), Vec::new());
        for project in self.projects_of(game) {
            if project.dates.iter().any(|stamp| span.contains(stamp.date - 1)) {
                finished.extend(self.finished_in(project, span));
                rolls.extend(self.rolls_in(project, span));
            }
        }
        finished.extend(self.delivered_in(game, span));
        finished.sort_by_key(|(date, _)| *date);
        rolls.sort_by_key(|(date, _)| *date);
        report.lines.extend(finished.into_iter().map(|(_, line)| line));
        self.add_accounts(game, span, &mut report);
        let study = advance.iter().flat_map(|advance| &advance.study);
        report.lines.extend(study.filter_map(|study| self.study_line(game, *study)));
        report.lines.truncate(MOST_LINES);
        Digest { span, report, rolls: rolls.into_iter().map(|(_, roll)| roll).collect() }
    }

    /// A line for the project if it ended, and for each thing that it finished on the way.
    fn finished_in(&self, project: &Project, span: Span) -> Vec<(i64, String)> {
        let (work, game) = (project.work(self.stocks(&[])), project.game());
        let in_span = |date: &i64| span.contains(date - 1);
        let made = work.timed().spent().into_iter().enumerate().filter_map(|(step, spent)| {
            let name = self.title_of(spent.made?).filter(|name| *name != project.title)?;
            let date = project.date_of(step).filter(in_span)?;
            Some((date, format!("{name} was finished in {}.", game.rough_date(date - 1))))
        });
        let end = project.last_date().filter(|date| in_span(date) && !work.standing().open);
        let end = end.map(|date| {
            (
                date,
                format!(
                    "{}, {}: {}.",
                    project.title,
                    game.rough_date(date - 1),
                    self.status(project)
                ),
            )
        });
        made.chain(end).collect()
    }

    fn rolls_in(&self, project: &Project, span: Span) -> Vec<(i64, Entry)> {
        let roll = |(step, entry): (usize, Entry)| {
            let date = project.date_of(step).filter(|date| span.contains(date - 1))?;
            let is_news = entry.throw.is_some() && entry.tone != Tone::Plain;
            is_news.then(|| {
                let when = format!("{}, {}", project.title, project.game().end(date));
                (date, Entry { when, ..entry })
            })
        };
        let timeline = project.work(self.stocks(&[])).timeline(0);
        timeline.into_iter().enumerate().filter_map(roll).collect()
    }

    fn add_accounts(&self, game: Game, span: Span, report: &mut Report) {
        let [work, regular] = self.ledger(game).passing(span).map(|lines| Total::of(&lines));
        let currency = match game {
            Game::Gurps => Some(Currency::Money),
            Game::Lab => Some(Currency::Vis),
            Game::Pattern | Game::Rhand => None,
        };
        if let Some(currency) = currency {
            let spent = work.iter().find(|it| it.currency == currency).map_or(0, |it| it.spent);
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
