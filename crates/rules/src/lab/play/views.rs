//! A project in figures and in words.

use super::state::{Event, State};
use crate::kit::units::{count, percent, whole};
use crate::kit::{Entry, Quote, Report, Run, Standing, Step, Table, Tone};
use crate::lab::job::Mode;
use crate::lab::quote::seasons_to_finish;
use crate::lab::{Job, Kind, Outcome, Ruling};

impl Job<'_> {
    pub(in crate::lab) fn standing(self, run: &Run) -> Standing {
        let state = State::of(self, run.log);
        if state.finished.is_some() {
            let text = format!("Finished in {}", count(state.seasons, "season"));
            return Standing { open: false, progress: 1.0, text };
        }
        let mut text = format!("Season {}", state.seasons + i32::from(state.season.is_none()));
        if self.accumulates() {
            text += &format!(", {} of {}", state.progress(), count(state.level, "point"));
        }
        let progress = f64::from(state.progress()) / f64::from(state.level.max(1));
        Standing { open: true, progress, text }
    }

    fn tally(self, state: &State) -> Quote {
        let mut sheet = Quote::default();
        if self.accumulates() {
            sheet.figure("Points", whole(state.progress()), &format!("of {}", state.level));
        } else if let (Some(amount), Some(_)) = (state.finished, self.doses()) {
            sheet.figure(self.measure()[0], whole(amount), "");
        }
        sheet.figure("Seasons spent", whole(state.seasons), "");
        if self.mode != Mode::Learn {
            sheet.figure("Vis used", whole(state.vis), "pawns");
            sheet.figure("Experience earned", whole(state.experience), "EP");
        }
        sheet
    }

    pub(in crate::lab) fn sheet(self, run: &Run) -> Quote {
        let state = State::of(self, run.log);
        let mut sheet = self.tally(&state);
        if state.restarts > 0 {
            sheet.figure("Restarts", whole(state.restarts), "");
        }
        let quirks = state.quirks();
        if !quirks.is_empty() && !state.ruined() {
            let mut table = Table::new("Problems and benefits", &["Staying with the effect"]);
            for quirk in quirks {
                table.row(vec![quirk]);
            }
            sheet.table(table);
        }
        let experiment = state.experiment.or(self.forces(state.total, state.level).then_some(0));
        if let (None, None, Some(pawns)) = (state.finished, &state.season, experiment) {
            let odds =
                self.odds(state.total, state.level, state.progress(), experiment, &run.house.lab);
            let note = format!("with {} a season", count(pawns, "pawn"));
            sheet.figure("Done next season", percent(odds.one_season()), &note);
            sheet.figure("Done without restart", percent(odds.without_restart), "from here");
            let title = "More seasons, with no restart";
            seasons_to_finish(&mut sheet, title, &odds.first_attempt, odds.without_restart);
        }
        sheet
    }

    pub(in crate::lab) fn report(self, run: &Run) -> Report {
        let mut report = Report::new(run.title);
        for figure in self.tally(&State::of(self, run.log)).figures {
            report.figure(&figure.label, figure.value);
        }
        report.lines.push(self.standing(run).text);
        report
    }

    pub(in crate::lab) fn tell(self, run: &Run) -> Vec<Entry> {
        let mut state = State::of(self, &[]);
        let mut entries = Vec::new();
        for step in run.log {
            state.take(self, step);
            let (text, tone) = self.describe(step, &state);
            entries.push(Entry { when: format!("Season {}", state.seasons), text, tone });
        }
        entries
    }

    /// `state` is as the step left it.
    fn describe(self, step: &Step, state: &State) -> (String, Tone) {
        let (number, pawns) = (whole(step.work), count(step.work, "pawn"));
        if let Some(outcome) = step.event::<Outcome>() {
            return (format!("Chart roll {number}: {outcome}."), outcome.tone());
        }
        let (parts, tone) = match step.event() {
            Some(Event::Season) => (["Set to work with Lab Total ", &number, "."], Tone::Plain),
            Some(Event::Paid) => (["Put ", &pawns, " into the power."], Tone::Plain),
            Some(Event::Experiment) => (["Experimented with ", &pawns, ", for 1 EP."], Tone::Plain),
            Some(Event::Quality) => (["Quality dice added ", &number, "."], Tone::Plain),
            Some(Event::Earned) => (["Points earned: ", &number, "."], Tone::Plain),
            Some(Event::Short) => (["Nothing came of the season.", "", ""], Tone::Warning),
            Some(Event::Restart) => (["The work starts again.", "", ""], Tone::Bad),
            Some(Event::Finished) => (self.triumph(&number), Tone::Good),
            Some(Event::Made) => (["See ", &step.note, " in the stock."], Tone::Plain),
            None => return (ruling(step, state), Tone::Plain),
        };
        let [before, value, after] = parts;
        (format!("{before}{value}{after}"), tone)
    }

    fn triumph(self, amount: &str) -> [&str; 3] {
        match self.kind {
            _ if self.mode == Mode::Learn => ["Learned the text.", "", ""],
            Kind::Spell => ["Invented the spell.", "", ""],
            Kind::Power => ["Instilled the power.", "", ""],
            Kind::Potion => ["Brewed the potion. Doses: ", amount, "."],
            Kind::Longevity => ["Brewed the potion, with a bonus of ", amount, "."],
        }
    }
}

fn ruling(step: &Step, state: &State) -> String {
    let drawn = state.results.get(step.work as usize);
    let mut text = drawn.map_or("Ruling".into(), |drawn| drawn.outcome.to_string());
    if let Some(ruling) = step.event::<Ruling>().filter(|&ruling| ruling != Ruling::Noted) {
        text += &format!(" ({ruling})");
    }
    if step.note.is_empty() { text + "." } else { format!("{text}: {}", step.note) }
}
