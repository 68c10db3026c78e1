//! Gets a quote without ever holding up the keyboard.

use enchantry_campaign::Campaign;
use enchantry_rules::base::Claim;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Begun, Complaints, Quote, Quoting};
use enchantry_rules::systems::{Holdings, Stocks};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;

use crate::platform::clock;

/// Milliseconds of search within the keystroke itself, and then in each later slice.
const FIRST_SLICE: f64 = 6.0;
const SLICE: f64 = 10.0;
/// Milliseconds between reports of a search's progress.
const REPORT_EVERY: f64 = 250.0;

/// What a plan can pick from. It is kept apart, so that other changes do not start a search again.
#[derive(Clone, Default, PartialEq)]
pub struct Inventory {
    holdings: Holdings,
    reserved: Vec<Claim>,
}

impl Inventory {
    pub fn of(campaign: &Campaign) -> Self {
        Self { holdings: campaign.holdings_when_free(), reserved: campaign.reserved(None) }
    }

    pub fn stocks(&self) -> Stocks<'_> {
        Stocks { holdings: &self.holdings, reserved: &self.reserved }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Answer {
    pub quote: Option<Quote>,
    pub complaints: Complaints,
    /// How far a search has come, while `quote` is only what is certain so far.
    pub progress: Option<f64>,
}

impl Answer {
    pub fn finished(&self) -> Option<&Quote> {
        self.quote.as_ref().filter(|_| self.progress.is_none())
    }

    fn quoted(quote: Quote, progress: Option<f64>) -> Self {
        Self { quote: Some(quote), progress, ..Self::default() }
    }
}

/// The answer to a proposal. With no proposal it is empty, so that no figure outlives its inputs.
pub fn use_answer(proposal: Memo<Option<Proposal>>, inventory: Signal<Inventory>) -> Memo<Answer> {
    let answer = RwSignal::new(Answer::default());
    Effect::new(move || {
        let Some(proposal) = proposal.get() else { return answer.set(Answer::default()) };
        match proposal.begin(inventory.read().stocks()) {
            Ok(Begun::Quoted(quote)) => answer.set(Answer::quoted(*quote, None)),
            Err(complaints) => answer.set(Answer { complaints, ..Answer::default() }),
            Ok(Begun::Searching(search)) => {
                let mut searching = Searching { search, answer, reported: f64::MIN };
                if !searching.advance(FIRST_SLICE) {
                    // The effect's next run cancels this.
                    spawn_local_scoped_with_cancellation(searching.finish());
                }
            }
        }
    });
    Memo::new(move |_| answer.get())
}

struct Searching {
    search: Quoting,
    answer: RwSignal<Answer>,
    /// When its progress was last shown.
    reported: f64,
}

impl Searching {
    /// Searches for some milliseconds, and says whether that finished it.
    fn advance(&mut self, slice: f64) -> bool {
        let start = clock();
        while clock() - start < slice {
            if self.search.advance() {
                self.answer.set(Answer::quoted(self.search.answer(), None));
                return true;
            }
        }
        if start - self.reported > REPORT_EVERY {
            self.reported = start;
            self.answer.set(Answer::quoted(self.search.answer(), Some(self.search.progress())));
        }
        false
    }

    async fn finish(mut self) {
        loop {
            TimeoutFuture::new(0).await;
            if self.advance(SLICE) {
                break;
            }
        }
    }
}
