//! The forecast as charts and tables.

use super::{Prospect, mean};
use crate::kit::units::{percent, whole};
use crate::kit::{Axis, Choice, Quote, Series, Stroke, Table, Tone};
use crate::lab::{Forecast, House, Job, Outcome, Spread};

const CHANCE: Axis = Axis::linear("Chance (%)");
/// A chart of seasons stops once less than this is left.
const TAIL: f64 = 0.005;
const BY_PAWNS: [&str; 5] = ["Pawns a season", "0", "1", "2", "3"];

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
        if let Some(doses) = self.doses() {
            side_by_side(&mut table, self.measure()[1], all, &|it| {
                mean(it.spread.as_ref().map_or(doses as f64, |spread| spread.mean))
            });
        }
        side_by_side(&mut table, "Expected seasons", all, &|it| mean(it.forecast.seasons));
        side_by_side(&mut table, "Expected vis", all, &|it| mean(it.vis));
        let mut chances = |label, chance: fn(&Forecast) -> f64| {
            side_by_side(&mut table, label, all, &|it| percent(chance(&it.forecast)));
        };
        chances("Done in one season", Forecast::one_season);
        if self.accumulates() {
            chances("Done in a year", |odds| odds.first_attempt[..4].iter().sum());
            chances("Done without restart", |odds| odds.without_restart);
        }
        chances("Restart each season", |odds| odds.restart_each_season);
        chances("Disaster each season", |odds| odds.disaster_each_season);
        chances("Disaster on the way", |odds| odds.results[0]);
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
