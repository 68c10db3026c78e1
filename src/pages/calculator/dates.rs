//! What the campaign's calendar says of a quote.

use leptos::prelude::*;

use super::Calculator;
use crate::ui::Notice;

#[component]
pub fn Dates(calculator: Calculator) -> impl IntoView {
    let proposal = Memo::new(move |_| {
        calculator.answer.read().finished().map(|quote| calculator.draft.read().pinned(quote))
    });
    let text = calculator.campaigns.memo(move |campaign| {
        proposal.read().as_ref().and_then(|it| campaign.availability(it)).unwrap_or_default()
    });
    view! { <Notice text /> }
}
