//! What someone else sent. Reading it stores nothing.

use enchantry_campaign::{Cards, Draft, Reports, Route, Shared, SharedQuote, link};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{ItemCard, Report, Tone};
use leptos::prelude::*;

use super::Missing;
use super::campaign::{SharedListPage, SharedPricesPage};
use super::inbox::OpenFile;
use crate::card::CardFace;
use crate::form::TextForm;
use crate::platform::{history, page};
use crate::sheet::{Inputs, ReportSheet, SearchProgress, Sheet};
use crate::state::{Actions, Answer, Navigation, Visit, Worksheet, use_answer};
use crate::ui::{Alert, Button, Card, Link, Maybe, Notice, Title, part};

#[component]
pub fn LinkPage(code: String) -> AnyView {
    match link::decode(&code) {
        Ok(shared) => shared_page(shared),
        Err(cause) => {
            view! { <Missing why=format!("This link cannot be opened. {cause}") /> }.into_any()
        }
    }
}

/// An installed app does not get the links that are tapped in other apps, so they come in here.
#[component]
pub fn OpenPage() -> AnyView {
    let file = expect_context::<Navigation>().file;
    if expect_context::<Visit>().scroll.is_none() {
        file.set_value(None);
    }
    file.get_value().map_or_else(|| view! { <Paste /> }.into_any(), shared_page)
}

#[component]
fn Paste() -> impl IntoView {
    let navigation = expect_context::<Navigation>();
    // Not a `Line`, which the tab would store: a hand-over link holds secrets.
    let (text, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let on_input = Callback::new(move |typed| {
        text.set(typed);
        refusal.write().clear();
    });
    let open = move || match Route::pasted(&text.get()) {
        Some(Route::HandOver(code)) => navigation.show_hand_over(code),
        Some(route) => history::go(&route),
        None => refusal
            .set("There is no Enchantry link in that. One has #/q/ or #/hand-over/ in it.".into()),
    };
    view! {
        <div class="page narrow">
            <Title
                text="Open what someone sent"
                lead="A quote, a GM's report to the players, or a campaign from another device."
            />
            <div class="card">
                <TextForm
                    label="Paste a link"
                    hint="The link alone, or the whole message."
                    text
                    refusal
                    on_input
                >
                    <Button label="Open link" look="primary" submit=true on_press=open />
                    <OpenFile label="Open a file" />
                </TextForm>
            </div>
        </div>
    }
}

fn shared_page(shared: Shared) -> AnyView {
    match shared {
        Shared::Quote(quote) => view! { <QuotePage sent=quote /> }.into_any(),
        Shared::Listings(list) => view! { <SharedListPage list /> }.into_any(),
        Shared::Prices(list) => view! { <SharedPricesPage list /> }.into_any(),
        Shared::Project(report) => {
            let lead = "The work as it stood when this was sent. The GM's secret rolls are not \
                in it.";
            let title = report.title.clone();
            let reports = vec![Report { title: "How it stands".into(), ..report }];
            view! { <ReportPage title lead reports /> }.into_any()
        }
        Shared::Cards(cards) => view! { <CardsPage sent=cards /> }.into_any(),
        Shared::Campaign(Reports { title, reports }) => {
            let lead = "The campaign as it stood when this was sent.";
            view! { <ReportPage title lead reports /> }.into_any()
        }
    }
}

#[component]
fn ReportPage(title: String, lead: &'static str, reports: Vec<Report>) -> impl IntoView {
    let card = |report: Report| {
        let title = report.title.clone();
        view! {
            <Card title>
                <ReportSheet report=Memo::new(move |_| report.clone()) />
            </Card>
        }
    };
    view! {
        <div class="page narrow">
            <Title eyebrow="A report for players" text=title lead />
            {reports.into_iter().map(card).collect_view()}
        </div>
    }
}

#[component]
fn CardsPage(sent: Cards) -> impl IntoView {
    let Cards { title, cards } = sent;
    let is_title = cards.len() == 1;
    let face = |card: ItemCard| {
        let card = Memo::new(move |_| card.clone());
        view! { <CardFace card is_title /> }
    };
    let heading = (!is_title).then(|| view! { <Title eyebrow="Item cards" text=title /> });
    let faces = cards.into_iter().map(face).collect_view();
    view! {
        <div class="page">
            {heading}
            <div class=if is_title { "handed" } else { "item-cards" }>{faces}</div>
            <div class="buttons handed">
                <Button label="Print" on_press=page::print />
                <p class="hint">"Nothing from this link has been stored on your device."</p>
            </div>
        </div>
    }
}

#[component]
fn QuotePage(sent: SharedQuote) -> impl IntoView {
    let SharedQuote { title, headline, proposal } = sent;
    let kind = proposal.plan.kind();
    let lead = format!(
        "A quote from Enchantry, a free planner for magic items in tabletop games. {}",
        kind.blurb
    );
    let actions = Actions::from_context();
    let copy = Worksheet { draft: Draft::copy(proposal.clone()), title: title.clone() };
    let proposal = Memo::new(move |_| Some(proposal.clone()));
    let answer = use_answer(proposal, Signal::default());
    let headline = StoredValue::new(headline);
    view! {
        <div class="page narrow">
            <Title eyebrow=kind.system.to_string() text=title lead />
            <div class="buttons">
                <Button
                    label="Edit a copy"
                    look="primary"
                    on_press=move || actions.open(copy.clone())
                />
                <Button label="Print" on_press=page::print />
                <Link
                    class="button quiet"
                    label="How these rules work"
                    to=Route::Help(Some(kind.system))
                />
            </div>
            <Notice
                tone=Tone::Warning
                text=move || change_since(&headline.read_value(), &answer.read())
            />
            <Alert text=move || refusal_since(&headline.read_value(), &answer.read()) />
            <ReadOnlyQuote proposal answer />
            <p class="hint">"Nothing from this link has been stored on your device."</p>
        </div>
    }
}

fn change_since(headline: &str, answer: &Answer) -> String {
    match answer.finished().and_then(|quote| quote.figures.first()) {
        Some(today) if today.value.exact() != headline => {
            format!(
                "{} was {headline} when this was sent. Today's rules give {}.",
                today.label,
                today.value.exact()
            )
        }
        _ => String::new(),
    }
}

fn refusal_since(headline: &str, answer: &Answer) -> String {
    if answer.complaints.is_empty() {
        return String::new();
    }
    format!("This was sent as {headline}, but cannot be quoted now. {}", answer.complaints)
}

/// A quote and its inputs, with no form.
#[component]
pub fn ReadOnlyQuote(proposal: Memo<Option<Proposal>>, answer: Memo<Answer>) -> impl IntoView {
    let answers = part(proposal, |it| it.as_ref().map(Proposal::answers).unwrap_or_default());
    view! {
        <Card title="The quote">
            <SearchProgress share=part(answer, |answer| answer.progress) />
            <Maybe value=part(answer, |answer| answer.quote.as_deref().cloned()) let:quote>
                <Sheet quote />
            </Maybe>
        </Card>
        <Card title="What it assumes">
            <Inputs answers />
        </Card>
    }
}
