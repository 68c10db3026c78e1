//! Gets a quote without ever holding up the keyboard.

use enchantry_rules::kit::{Begun, Problems, Proposal, Quote, Search};

use crate::components::basics::{Markup, div, nothing, paragraph, progress};
use crate::platform::{clock, page};
use crate::signal::Signal;

/// Milliseconds of search within the keystroke itself, and then in each later slice.
const FIRST_SLICE: f64 = 6.0;
const SLICE: f64 = 10.0;
/// Milliseconds between redraws of a search's progress.
const REDRAW: f64 = 250.0;

#[derive(Clone, Copy)]
pub struct Quoting {
    pub state: Signal<State>,
}

#[derive(Default)]
pub struct State {
    /// What all the rest is the answer to.
    asked: Option<Proposal>,
    /// Counts the questions, so that a search can tell when it has been overtaken.
    serial: u32,
    pub quote: Option<Quote>,
    pub problems: Problems,
    /// How far a search has come, while `quote` is only what is certain so far.
    pub progress: Option<f64>,
}

impl State {
    pub fn finished(&self) -> Option<&Quote> {
        self.quote.as_ref().filter(|_| self.progress.is_none())
    }

    /// How far the search has come, while there is one.
    pub fn searching(&self) -> Markup {
        self.progress.map_or_else(nothing, |share| {
            let note = paragraph("hint", "Searching every plan. You can keep typing.");
            div("searching", [note, progress("Search", share)])
        })
    }

    fn headed(&self, quote: Quote) -> Quote {
        self.asked.iter().fold(quote, |quote, asked| asked.with_house_rules(quote))
    }

    fn settle(&mut self, answer: Result<Quote, Problems>) {
        self.progress = None;
        (self.quote, self.problems) =
            answer.map_or_else(|problems| (None, problems), |quote| (Some(quote), Vec::new()));
    }
}

impl Quoting {
    pub fn new() -> Self {
        Self { state: Signal::default() }
    }

    /// Drops the answer, so that no figure outlives its inputs.
    pub fn clear(self) {
        let mut state = self.state.write();
        *state = State { serial: state.serial.wrapping_add(1), ..State::default() };
    }

    pub fn start(self, proposal: &Proposal) {
        if self.state.read_untracked().asked.as_ref() == Some(proposal) {
            return;
        }
        self.clear();
        self.state.write().asked = Some(proposal.clone());
        match proposal.begin() {
            Ok(Begun::Searching(search)) => self.advance(search, FIRST_SLICE, f64::MIN),
            Ok(Begun::Quoted(quote)) => self.state.write().settle(Ok(quote)),
            Err(problems) => self.state.write().settle(Err(problems)),
        }
    }

    fn advance(self, mut search: Box<dyn Search>, slice: f64, mut drawn: f64) {
        let start = clock();
        while clock() - start < slice {
            if let Some(answer) = search.advance() {
                let mut state = self.state.write();
                let answer = answer.map(|quote| state.headed(quote));
                return state.settle(answer);
            }
        }
        if start - drawn > REDRAW {
            let mut state = self.state.write();
            (state.quote, state.progress, drawn) =
                (Some(state.headed(search.so_far())), Some(search.progress()), start);
        }
        let serial = self.state.read_untracked().serial;
        page::later(
            0,
            Box::new(move || {
                if !self.state.is_disposed() && self.state.read_untracked().serial == serial {
                    self.advance(search, SLICE, drawn);
                }
            }),
        );
    }
}
