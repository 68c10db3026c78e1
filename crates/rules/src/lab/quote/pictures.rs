//! The forecast as charts and tables.

use super::{Prospect, mean};
use crate::kit::units::{percent, whole};
use crate::kit::{Axis, Choice, Quote, Series, Stroke, Table, Tone};
use crate::lab::{House, Job, Outcome, Spread};

const CHANCE: Axis = Axis::linear("Chance (%)");
/// A chart of seasons stops once less than this is left.
const TAIL: f64 = 0.005;
const BY_PAWNS: [&str; 5] = ["Pawns a season", "0", "1", "2", "3"];

type Cell = fn(&Prospect) -> String;

/// The rows that compare pawns. Those marked `true` are only for work that builds up points.
const COMPARED: &[(&str, bool, Cell)] = &[
    ("Expected seasons", false, |it| mean(it.forecast.seasons)),
    ("Expected vis", false, |it| mean(it.vis)),
    ("Done in one season", false, |it| percent(it.forecast.one_season())),
    ("Done in a year", true, |it| percent(it.forecast.first_attempt[..4].iter().sum())),
    ("Done without restart", true, |it| percent(it.forecast.without_restart)),
    ("Restart each season", false, |it| percent(it.forecast.restart_each_season)),
    ("Disaster each season", false, |it| percent(it.forecast.disaster_each_season)),
    ("Disaster on the way", false, |it| percent(it.forecast.results[0])),
];

impl Job<'_> {
    pub(super) fn draw(self, quote: &mut Quote, plan: &Prospect, all: &[Prospect], house: &House) {
        let odds = &plan.forecast;
        if let Some(spread) = &plan.spread {
            doses(quote, self.measure()[0], spread);
        } else if plan.experiments {
            let disaster = odds.ends_in_disaster();
            quote.odds(
                "How the first attempt ends",
                &[
                    ("Finished", odds.without_restart, Tone::Good),
                    ("Fatal problem", 1.0 - odds.without_restart - disaster, Tone::Bad),
                    ("Disaster", disaster, Tone::Dire),
                ],
            );
            seasons_to_finish(quote, "Seasons to finish", &odds.with_restarts, 1.0);
        }
        quote.table(self.comparison(all));

        let mut results = Table::new("Chance of each result in the finished work", &BY_PAWNS);
        for row in &Outcome::ALL[2..] {
            // A phone has room for eight letters beside four columns.
            let label = match row {
                Outcome::Quirk => "Quirk",
                Outcome::SignificantBenefit => "Signifi\u{ad}cant benefit",
                Outcome::Discovery => "Discre\u{ad}tion",
                _ => row.label(),
            };
            side_by_side(&mut results, label, all, &|it| percent(it.forecast.results[row.index()]));
        }
        results.folded = !plan.experiments;
        quote.table(results);

        let mut chart = Table::new("The results chart", &["Result", "Roll", "Chance"]).folded();
        for (row, chance) in Outcome::ALL.iter().zip(Outcome::chances(house.botch_dice(plan.pawns)))
        {
            chart.row(vec![row.label().into(), row.rolls().into(), percent(chance)]);
        }
        quote.table(chart);
    }

    fn comparison(self, all: &[Prospect]) -> Table {
        let mut table = Table::new("Should I burn vis?", &BY_PAWNS);
        if self.doses().is_some() {
            side_by_side(&mut table, self.measure()[1], all, &|it| mean(it.doses));
        }
        for (label, long_work, cell) in COMPARED {
            if self.accumulates() || !long_work {
                side_by_side(&mut table, label, all, cell);
            }
        }
        table
    }
}

fn side_by_side(
    table: &mut Table,
    label: &str,
    all: &[Prospect],
    cell: &dyn Fn(&Prospect) -> String,
) {
    let cells = &mut table.row(vec![label.into()]).cells;
    for prospect in all {
        cells.push(cell(prospect));
    }
}

/// Bars for the likely seasons, and the chance of taking longer in the title and the table.
/// `ever` is what the chances would add up to with no horizon.
pub(in crate::lab) fn seasons_to_finish(
    quote: &mut Quote,
    title: &str,
    chances: &[f64],
    ever: f64,
) {
    let head = ["Season", "Done then", "Done by then"];
    let mut table = Table::new(&format!("{title}, in numbers"), &head).folded();
    let (mut points, mut sum) = (Vec::new(), 0.0);
    for (season, &chance) in (1..).zip(chances) {
        sum += chance;
        points.push((f64::from(season), 100.0 * chance));
        table.row(vec![whole(season), percent(chance), percent(sum)]);
        if season >= 4 && ever - sum < TAIL * ever {
            break;
        }
    }
    let mut title = String::from(title);
    if ever - sum > 1e-12 * ever {
        title += &format!(" ({} beyond {})", percent(ever - sum), points.len());
        table.row(vec!["Later".into(), percent(ever - sum), String::new()]);
    }
    let bars = Series::new("Done in that season", Stroke::Bars, points);
    quote.chart(&title, Axis::linear("Season"), CHANCE, vec![bars]);
    quote.table(table);
}

fn doses(quote: &mut Quote, measure: &'static str, spread: &Spread) {
    let title = format!("{measure} after the dice");
    let mut table = Table::new(&format!("{title}, in numbers"), &[measure, "Chance"]).folded();
    let mut points = Vec::new();
    for &(doses, chance) in &spread.chances {
        points.push((doses as f64, 100.0 * chance));
        let more = if points.len() == spread.chances.len() { " or more" } else { "" };
        table.row(vec![whole(doses) + more, percent(chance)]);
    }
    let bars = Series::new("Chance in one season", Stroke::Bars, points);
    quote.chart(&title, Axis::linear(measure), CHANCE, vec![bars]);
    quote.table(table);
}
