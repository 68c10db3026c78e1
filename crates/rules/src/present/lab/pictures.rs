//! A forecast's seasons and doses, as charts with their tables.

use crate::lab::Spread;
use crate::present::units::{percent, whole};
use crate::present::{Axis, Quote, Series, Stroke, Table};

const CHANCE: Axis = Axis::linear("Chance (%)");
/// A chart of seasons stops once less than this is left, and is not drawn if no bar reaches it.
const SLIGHT: f64 = 0.005;

/// Bars for the likely seasons, and the chance of taking longer in the title and the table.
/// `ever` is what the chances would add up to with no horizon.
pub(super) fn seasons(quote: &mut Quote, title: &str, chances: &[f64], ever: f64) {
    let head = ["Season", "Done then", "Done by then"];
    let mut table = Table::new(&format!("{title}, in numbers"), &head).folded();
    let (mut points, mut sum) = (Vec::new(), 0.0);
    for (season, &chance) in (1..).zip(chances) {
        sum += chance;
        points.push((f64::from(season), 100.0 * chance));
        table.row(vec![whole(season), percent(chance), percent(sum)]);
        if season >= 4 && ever - sum < SLIGHT * ever {
            break;
        }
    }
    let mut title = String::from(title);
    if ever - sum > 1e-12 * ever {
        title += &format!(" ({} beyond {})", percent(ever - sum), points.len());
        table.row(vec!["Later".into(), percent(ever - sum), String::new()]);
    }
    if chances.iter().any(|&chance| chance >= SLIGHT) {
        let bars = Series::new("Done in that season", Stroke::Bars, points);
        quote.chart(&title, Axis::linear("Season"), CHANCE, vec![bars]);
    }
    quote.table(table);
}

pub(super) fn doses(quote: &mut Quote, measure: &'static str, spread: &Spread) {
    let title = format!("{measure} after the dice");
    let mut table = Table::new(&format!("{title}, in numbers"), &[measure, "Chance"]).folded();
    let mut points = Vec::new();
    for bar in &spread.chances {
        points.push((bar.doses as f64, 100.0 * bar.chance));
        let more = if points.len() == spread.chances.len() { " or more" } else { "" };
        table.row(vec![whole(bar.doses) + more, percent(bar.chance)]);
    }
    let bars = Series::new("Chance in one season", Stroke::Bars, points);
    quote.chart(&title, Axis::linear(measure), CHANCE, vec![bars]);
    quote.table(table);
}
