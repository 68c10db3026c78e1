//! What to do with a quote: save it, share it, or start the work.

use enchantry_campaign::{Command, Route, Shared, chat, check_name};
use enchantry_rules::base::Id;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Quote, Tone};
use leptos::prelude::*;

use super::model::{Calculator, Outcome};
use crate::form::TextForm;
use crate::platform::{history, page};
use crate::state::{Drafts, Worksheet};
use crate::ui::{Alert, Button, ForGm, Link, Maybe, Notice, SharePanel, part};

/// A finished quote with its title, and the plan that it pins.
#[derive(Clone, PartialEq)]
struct Ready {
    title: String,
    proposal: Proposal,
    quote: Quote,
}

#[component]
pub fn KeepButtons(calculator: Calculator) -> impl IntoView {
    let outcome = Memo::new(move |_| calculator.outcome());
    let saved = part(outcome, |outcome| match outcome {
        Outcome::Saved(text) => text.clone(),
        _ => String::new(),
    });
    let refusal = part(outcome, |outcome| match outcome {
        Outcome::Refused(text) => text.clone(),
        _ => String::new(),
    });
    let has_work = part(calculator.draft, |draft| draft.proposal.has_work());
    let start_project = move || attempt(calculator, start);
    view! {
        <ForGm>
            <Button
                label="Save"
                name="Save to campaign"
                look="primary"
                on_press=move || attempt(calculator, save_over)
            />
        </ForGm>
        <Button label="Share" on_press=move || attempt(calculator, share) />
        <ForGm>
            <Show when=move || has_work.get()>
                <Button label="Start" name="Start project" guarded=true on_press=start_project />
            </Show>
        </ForGm>
        <div class="outcome">
            <div aria-live="polite" aria-atomic="true">
                <Notice tone=Tone::Good text=saved>
                    <Link class="button small" label="Open the campaign" to=Route::Campaign />
                </Notice>
            </div>
            <Alert text=refusal />
        </div>
    }
}

/// Enter in it saves the quote.
#[component]
pub fn TitleField(calculator: Calculator) -> impl IntoView {
    let refusal = Memo::new(move |_| {
        check_name(&calculator.title()).err().map(|it| it.to_string()).unwrap_or_default()
    });
    let save_copy = move || attempt(calculator, |calculator, ready| save(calculator, ready, None));
    view! {
        <div class="title-field" on:submit=move |_| attempt(calculator, save_over)>
            <TextForm
                label="Title"
                hint="Left blank, it is named after the plan."
                text=Memo::new(move |_| calculator.typed_title())
                refusal
                on_input=Callback::new(move |title| {
                    calculator.update(|worksheet| worksheet.title = title)
                })
            >
                {calculator.saved.map(|_| view! { <Button label="Save as a copy" on_press=save_copy /> })}
            </TextForm>
        </div>
    }
}

/// The link and its code, from when Share is pressed until the next edit.
#[component]
pub fn Sharing(calculator: Calculator) -> impl IntoView {
    let sharing = Memo::new(move |_| {
        (calculator.outcome() == Outcome::Sharing).then(|| ready(calculator).ok()).flatten()
    });
    view! {
        <Maybe value=sharing let:ready>
            <div class="card no-print">
                <SharePanel
                    label="Link"
                    shared=part(ready, |it| Shared::quote(&it.title, &it.quote, &it.proposal))
                    chat=Callback::new(move |link: String| {
                        ready.with(|it| chat::quote(&it.title, &it.quote, &link))
                    })
                />
            </div>
        </Maybe>
    }
}

/// Acts on the quote if there is one, and says what came of it.
fn attempt(calculator: Calculator, act: fn(Calculator, Ready) -> Result<Outcome, String>) {
    let outcome = ready(calculator).and_then(|ready| act(calculator, ready));
    calculator.report(outcome.unwrap_or_else(Outcome::Refused));
}

fn ready(calculator: Calculator) -> Result<Ready, String> {
    let title = calculator.title();
    check_name(&title).map_err(|_| "The title is too long.")?;
    let answer = calculator.answer.read();
    let quote = answer.finished().cloned().ok_or(match answer.progress {
        Some(_) => "The search is still running. Try again when it ends.",
        None => "There is no quote yet. Mend the marked fields first.",
    })?;
    let proposal = calculator.draft.read().pinned(&quote);
    Ok(Ready { title, proposal, quote })
}

fn share(_: Calculator, _: Ready) -> Result<Outcome, String> {
    page::after_render(|| page::reveal(".share"));
    Ok(Outcome::Sharing)
}

fn save_over(calculator: Calculator, ready: Ready) -> Result<Outcome, String> {
    save(calculator, ready, calculator.saved)
}

/// Saves over a quote, or as a new one.
fn save(calculator: Calculator, ready: Ready, over: Option<Id>) -> Result<Outcome, String> {
    check_figures_chosen(calculator)?;
    let campaigns = calculator.campaigns;
    let over = over.map(|id| (id, calculator.draft.read().revision));
    let Ready { title, proposal, quote } = ready;
    let headline = quote.figures.first().map(Into::into).unwrap_or_default();
    let save = Command::SaveQuote { over, title, headline, proposal };
    let id = campaigns.command(save).map_err(|refusal| refusal.to_string())?;
    if let (Some(original), Some(id)) = (calculator.saved, id) {
        if let Some(saved) = campaigns.with(|campaign| Worksheet::of_saved(campaign, original)) {
            calculator.worksheets.reset(Drafts::new(saved));
        }
        // The edits now live in another quote, so carry on there and leave the first as it was.
        if id != original {
            campaigns.confirm(match over {
                Some(_) => "The quote had changed elsewhere, so both are kept.",
                None => "Saved as a copy.",
            });
            history::go(&Route::SavedQuote(id));
        }
    }
    if campaigns.has_unsaved() {
        return Ok(Outcome::None);
    }
    Ok(Outcome::Saved(campaigns.with(|campaign| format!("Saved to {}.", campaign.name))))
}

fn start(calculator: Calculator, Ready { title, proposal, .. }: Ready) -> Result<Outcome, String> {
    check_figures_chosen(calculator)?;
    let started = calculator.campaigns.command(Command::Start { title, proposal });
    history::go(
        &started.map_err(|refusal| refusal.to_string())?.map_or(Route::Campaign, Route::Project),
    );
    Ok(Outcome::None)
}

fn check_figures_chosen(calculator: Calculator) -> Result<(), String> {
    match calculator.draft.read().old_copy(calculator.inventory.read().stocks()) {
        Some(_) => Err("First choose between the old figures and today's, above the form.".into()),
        None => Ok(()),
    }
}
