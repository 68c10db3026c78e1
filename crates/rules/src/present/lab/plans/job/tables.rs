//! The forecast for each number of pawns, and the results chart.

use strum::VariantArray;

use super::figures::{expected_measure, mean};
use crate::base::Between;
use crate::lab::{Estimate, Kind, Outcome, Prospect};
use crate::present::units::percent;
use crate::present::{Table, Value};

const BY_PAWNS: [&str; 5] = ["Pawns a season", "0", "1", "2", "3"];

pub(super) fn comparison(estimate: &Estimate, kind: Kind) -> Table {
    let mut table = Table::new("Should I burn vis?", &BY_PAWNS);
    let mut row = |label: &str, cell: fn(&Prospect) -> Value| {
        side_by_side(&mut table, label, estimate, &cell);
    };
    if estimate.doses.is_some() {
        row(&expected_measure(kind), |it| mean(it.doses));
    }
    row("Expected seasons", |it| mean(it.forecast.seasons));
    row("Expected vis", |it| mean(it.vis));
    row("Done in one season", |it| Value::chance(it.forecast.one_season()));
    if estimate.points_a_season.is_some() {
        row("Done in a year", |it| Value::chance(it.forecast.within_years(1)));
        row("Done without restart", |it| Value::chance(it.forecast.without_restart));
    }
    row("Restart each season", |it| Value::chance(it.forecast.restart_each_season));
    row("Disaster each season", |it| Value::chance(it.forecast.disaster_each_season));
    row("Disaster on the way", |it| Value::chance(it.forecast.chance_of(Outcome::Disaster)));
    table
}

pub(super) fn results(estimate: &Estimate) -> Table {
    let mut table = Table::new("Chance of each result in the finished work", &BY_PAWNS).folded();
    for &row in Outcome::VARIANTS.iter().filter(|row| !row.ruins()) {
        // A phone has room for eight letters beside four columns.
        let label = match row {
            Outcome::Quirk => "Quirk",
            Outcome::SignificantBenefit => "Signifi\u{ad}cant benefit",
            Outcome::Discovery => "Discre\u{ad}tion",
            _ => row.name(),
        };
        side_by_side(&mut table, label, estimate, &|it| Value::chance(it.forecast.chance_of(row)));
    }
    table
}

fn side_by_side(table: &mut Table, label: &str, of: &Estimate, cell: &dyn Fn(&Prospect) -> Value) {
    let cells = of.prospects.iter().map(|prospect| cell(prospect).brief());
    table.row([label.into()].into_iter().chain(cells).collect());
}

pub(super) fn chart(botch_dice: i32) -> Table {
    let mut table = Table::new("The results chart", &["Result", "Roll", "Chance"]).folded();
    for row in Outcome::VARIANTS {
        let rolls = match row.rolls() {
            None => "Botch".into(),
            Some(Between { min, max }) if min == max => min.to_string(),
            Some(Between { min, max: i64::MAX }) => format!("{min}+"),
            Some(Between { min, max }) => format!("{min}–{max}"),
        };
        table.row(vec![row.to_string(), rolls, percent(row.chance(botch_dice))]);
    }
    table
}
