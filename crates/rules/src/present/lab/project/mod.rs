//! A project in figures and in words.

mod prompts;
mod sheet;
mod timeline;

use crate::base::Project as _;
use crate::lab::{Move, Project, Transcription, Work};
use crate::present::units::count;
use crate::present::{Entry, PresentProject, Prompts, Quote, Report};

impl<'a> PresentProject<'a> for Project<'a> {
    fn status(&self) -> String {
        match self {
            Self::Work(work) => status(work),
            Self::Transcription(Transcription { seasons_spent, seasons, .. })
                if self.standing().open =>
            {
                format!("Season {} of {seasons}", seasons_spent + 1)
            }
            Self::Transcription(_) => "Copied".into(),
        }
    }

    fn sheet(&self) -> Quote {
        match self {
            Self::Work(work) => sheet::work(work),
            Self::Transcription(transcription) => sheet::transcription(transcription),
        }
    }

    fn report(&self) -> Report {
        let (title, tally, latest) = match self {
            Self::Work(work) => (work.run.title, sheet::tally(work), None),
            Self::Transcription(it) => (it.run.title, self.sheet(), self.timeline(0).pop()),
        };
        let latest = latest.map(|entry| format!("{}: {}", entry.when, entry.text));
        Report {
            title: title.into(),
            figures: tally.figures.iter().map(Into::into).collect(),
            lines: [self.status()].into_iter().chain(latest).collect(),
        }
    }

    fn prompts(&self, prompts: &mut Prompts<Move>) {
        match self {
            Self::Work(work) => prompts::work(work, prompts),
            Self::Transcription(it) => prompts::transcription(it, self.status(), prompts),
        }
    }

    fn timeline(&self, first: usize) -> Vec<Entry> {
        timeline::entries(self, first)
    }
}

fn status(work: &Work) -> String {
    let state = &work.state;
    if state.finished.is_some() {
        return format!("Finished in {}", count(state.seasons, "season"));
    }
    let mut text = format!("Season {}", state.seasons + i32::from(state.season.is_none()));
    if work.job().accumulates() {
        text += &format!(", {} of {}", state.progress(), count(state.level, "point"));
    }
    text
}
