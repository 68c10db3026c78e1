//! Gets a quote without ever holding up the keyboard.

use std::sync::Arc;

use enchantry_campaign::Campaign;
use enchantry_rules::base::Claim;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Begun, Complaints, Quote, Quoting};
use enchantry_rules::systems::{Holdings, Stocks};
use leptos::prelude::*;

use super::{Job, Slice};
use crate::platform::clock;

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
    pub quote: Option<Arc<Quote>>,
    pub complaints: Complaints,
    /// How far a search has come, while `quote` is only what is certain so far.
    pub progress: Option<f64>,
}

impl Answer {
    pub fn finished(&self) -> Option<&Quote> {
        self.quote.as_deref().filter(|_| self.progress.is_none())
    }

    fn quoted(quote: Quote, progress: Option<f64>) -> Self {
        Self { quote: Some(quote.into()), progress, ..Self::default() }
    }
}

/// The answer to a proposal. With no proposal it is empty, so that no figure outlives its inputs.
pub fn use_answer(proposal: Memo<Option<Proposal>>, inventory: Signal<Inventory>) -> Memo<Answer> {
    let (answer, job) = (RwSignal::new(Answer::default()), Job::default());
    Effect::new(move || {
        job.stop();
        let Some(proposal) = proposal.get() else { return answer.set(Answer::default()) };
        match proposal.begin(inventory.read().stocks()) {
            Ok(Begun::Quoted(quote)) => answer.set(Answer::quoted(*quote, None)),
            Err(complaints) => answer.set(Answer { complaints, ..Answer::default() }),
            Ok(Begun::Searching(search)) => job.start(searching(search, answer)),
        }
    });
    Memo::new(move |_| answer.get())
}

fn searching(mut search: Quoting, answer: RwSignal<Answer>) -> impl FnMut(Slice) -> Option<f64> {
    let mut reported = f64::MIN;
    move |slice| {
        while slice.has_time() {
            if search.advance() {
                answer.set(Answer::quoted(search.answer(), None));
                return None;
            }
        }
        if clock() - reported > REPORT_EVERY {
            reported = clock();
            answer.set(Answer::quoted(search.answer(), Some(search.progress())));
        }
        Some(search.progress())
    }
}
