//! A project's figures, and the odds from here on.

use crate::lab::{Mode, Outlook, Transcription, Work};
use crate::present::lab::labels::measure;
use crate::present::lab::pictures;
use crate::present::units::count;
use crate::present::{Quote, Table, Value};

/// The figures that players see too.
pub(super) fn tally(work: &Work) -> Quote {
    let (job, state, mut sheet) = (work.job(), &work.state, Quote::default());
    if job.accumulates() {
        let goal = format!("of {}", state.level);
        sheet.figure("points", "Points", Value::whole(state.progress()), &goal);
    } else if let Some(doses) = state.finished.filter(|_| job.brews()) {
        sheet.figure("doses", measure(work.kind), Value::whole(doses), "");
    }
    sheet.figure("seasons", "Seasons spent", Value::whole(state.seasons), "");
    if work.mode != Mode::Learn {
        sheet.figure("vis", "Vis used", Value::whole(state.vis), "pawns");
        sheet.figure("experience", "Experience earned", Value::whole(state.experience), "EP");
    }
    sheet
}

pub(super) fn work(work: &Work) -> Quote {
    let (state, mut sheet) = (&work.state, tally(work));
    if state.restarts > 0 {
        sheet.figure("restarts", "Restarts", Value::whole(state.restarts), "");
    }
    let quirks = state.quirks();
    if !quirks.is_empty() && !state.is_ruined() {
        let mut table = Table::new("Problems and benefits", &["Staying with the effect"]);
        for quirk in quirks {
            table.row(vec![quirk]);
        }
        sheet.table(table);
    }
    if let Some(Outlook { pawns, forecast }) = work.outlook() {
        let (next, ever) = (forecast.one_season(), forecast.without_restart);
        let note = format!("with {} a season", count(pawns, "pawn"));
        sheet.figure("next_season", "Done next season", Value::chance(next), &note);
        sheet.figure("without_restart", "Done without restart", Value::chance(ever), "from here");
        pictures::seasons(
            &mut sheet,
            "More seasons, with no restart",
            &forecast.first_attempt,
            ever,
        );
    }
    sheet
}

pub(super) fn transcription(it: &Transcription) -> Quote {
    let (goal, mut sheet) = (format!("of {}", it.plan.recipients.len()), Quote::default());
    sheet.figure("copies", "Copies made", Value::whole(it.copies_made as i64), &goal);
    sheet.figure("seasons", "Seasons spent", Value::whole(it.seasons_spent as i64), "");
    sheet
}
