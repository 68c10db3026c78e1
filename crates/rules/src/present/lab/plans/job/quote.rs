//! The quote for work that makes something.

use super::{advice, figures, tables, working};
use crate::lab::{Estimate, House, Job, Kind};
use crate::present::lab::labels::measure;
use crate::present::lab::pictures;
use crate::present::units::{count, whole};
use crate::present::{Quote, Tone};

pub fn title(Job { kind, setup, .. }: Job) -> String {
    let (name, vessel) = (setup.effect.title(kind), &setup.effect.vessel);
    match (kind, &setup.item, &setup.magus) {
        (Kind::Power, Some(item), _) => format!("{name} in {}", item.name),
        (Kind::Power, None, _) if !vessel.shape.is_empty() => format!("{name} ({})", vessel.name()),
        (Kind::Longevity, _, Some(magus)) => format!("{name} by {}", magus.name),
        _ => name,
    }
}

pub fn quote(job: Job, estimate: &Estimate, house: &House) -> Quote {
    let mut quote = Quote::default();
    figures::lead(&mut quote, estimate, job.kind);
    quote.summary.push(summary(job, estimate));
    advice::waivers(&mut quote, job.setup, &estimate.waived);
    advice::advise(&mut quote, job, estimate);
    draw(&mut quote, estimate, job.kind);
    quote.table(tables::comparison(estimate, job.kind));
    quote.table(tables::results(estimate));
    quote.table(tables::chart(estimate.planned().botch_dice));
    working::explain(&mut quote, job, estimate, house);
    quote
}

fn summary(job: Job, estimate: &Estimate) -> String {
    let (total, planned) = (whole(estimate.total), estimate.planned());
    let goal = match job.kind {
        Kind::Longevity => String::new(),
        _ => format!(" against level {}", estimate.level),
    };
    let how = if planned.experiments() {
        format!("experimenting with {} a season", count(planned.pawns, "pawn"))
    } else {
        "with no experiment".into()
    };
    format!("Lab Total {total}{goal}, {how}.")
}

fn draw(quote: &mut Quote, estimate: &Estimate, kind: Kind) {
    let planned = estimate.planned();
    let odds = &planned.forecast;
    if let Some(spread) = &planned.spread {
        pictures::doses(quote, measure(kind), spread);
    } else if planned.experiments() {
        let outcomes = [
            ("Finished", odds.without_restart, Tone::Good),
            ("Fatal problem", odds.ends_in_fatal_problem(), Tone::Bad),
            ("Disaster", odds.ends_in_disaster(), Tone::Dire),
        ];
        quote.odds("How the first attempt ends", &outcomes);
        pictures::seasons(quote, "Seasons to finish", &odds.with_restarts, 1.0);
    }
}
