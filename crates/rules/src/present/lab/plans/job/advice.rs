//! A quote's notices.

use super::figures::mean;
use crate::lab::fields::{EXPERIMENT, RITUAL};
use crate::lab::{Estimate, Fault, Hopeless, Job, Mode, Outcome, Prospect, Reason, Setup};
use crate::present::lab::faults::{try_total, use_pawns};
use crate::present::units::{count, percent, whole};
use crate::present::{Action, Edit, Quote, Tone};

pub fn waivers(quote: &mut Quote, setup: &Setup, waived: &[Fault]) {
    if setup.waived && waived.is_empty() {
        quote.notice(Tone::Warning, "Waived by the storyguide: the limits on vis and texts.");
    }
    for rule in waived {
        quote.notice(Tone::Warning, format!("Waived by the storyguide: {rule}"));
    }
}

pub(super) fn advise(quote: &mut Quote, job: Job, estimate: &Estimate) {
    let (setup, advice) = (job.setup, &estimate.advice);
    match advice.hopeless {
        Some(Hopeless::WithoutDice { needed_total }) => {
            let text = format!("Hopeless without dice: this needs a Lab Total of {needed_total}.");
            let mut actions = vec![Action::edit("Experiment", [Edit::tick(EXPERIMENT, true)])];
            actions.extend(total_to_try(setup, needed_total));
            quote.offer(Tone::Bad, text, actions);
        }
        Some(Hopeless::Remote) => {
            let text = format!(
                "All but hopeless: expect more than 25 years. The chance of finishing within six \
                 is {}. Raise the total or lower the level.",
                percent(estimate.planned().forecast.within_years(6))
            );
            quote.notice(Tone::Bad, text);
        }
        None => {}
    }
    if let Some(total) = advice.total_for_text {
        let text = format!(
            "The bonus follows the Lab Total. The text's own bonus takes a total of {}.",
            whole(total)
        );
        quote.offer(Tone::Warning, text, total_to_try(setup, total));
    }
    say_why(quote, setup, estimate);
    if let Some(pawns) = advice.quicker_pawns {
        weigh_vis(quote, estimate.with_pawns(pawns), estimate.planned());
    }
    if job.mode == Mode::FromText && !setup.effect.quirks.is_empty() {
        let quirks = setup.effect.quirks.join("; ");
        quote.notice(Tone::Plain, format!("Carried over from the text: {quirks}"));
    }
}

/// A button for another total, where one can be typed.
fn total_to_try(setup: &Setup, total: i32) -> Vec<Action> {
    setup.total.accepts(total).then(|| try_total(total)).into_iter().collect()
}

fn say_why(quote: &mut Quote, setup: &Setup, estimate: &Estimate) {
    let reason = match estimate.advice.reason {
        Reason::Forced { safe_total, safe_level, ritual_would_do } => {
            let text = format!(
                "The magus must experiment, because {} is under twice the level. A Lab Total of \
                 {safe_total} would avoid it{}.",
                whole(estimate.total),
                safe_level.map(|level| format!(", and so would level {level}")).unwrap_or_default()
            );
            let mut actions = total_to_try(setup, safe_total);
            if ritual_would_do {
                actions.push(Action::edit("Make it a needless Ritual", [Edit::tick(RITUAL, true)]));
            }
            return quote.offer(Tone::Plain, text, actions);
        }
        Reason::TwiceTheLevel => "the total is at least twice the level",
        Reason::Ritual => "a needless Ritual is exempt",
        Reason::FromText => "following a text is not invention",
        Reason::Longevity => "the whole Order knows this secret",
    };
    if estimate.planned().experiments() {
        quote.notice(Tone::Plain, format!("This experiment is a choice: {reason}."));
    } else if !matches!(estimate.advice.hopeless, Some(Hopeless::WithoutDice { .. })) {
        quote.notice(Tone::Good, format!("No experiment, so no dice and no risk: {reason}."));
    }
}

fn weigh_vis(quote: &mut Quote, quicker: &Prospect, planned: &Prospect) {
    let (then, now) = (&quicker.forecast, &planned.forecast);
    let text = format!(
        "Quicker with {} a season. Expected seasons: {}, against {} now. Expected vis: {}, against \
         {}. Chance of a disaster on the way: {}, against {}.",
        count(quicker.pawns, "pawn"),
        mean(then.seasons).exact(),
        mean(now.seasons).exact(),
        mean(quicker.vis).exact(),
        mean(planned.vis).exact(),
        percent(then.chance_of(Outcome::Disaster)),
        percent(now.chance_of(Outcome::Disaster)),
    );
    quote.offer(Tone::Plain, text, vec![use_pawns(quicker.pawns)]);
}
