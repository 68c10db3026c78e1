//! What to do with a quote: save it, share it, or start the work.

use enchantry_campaign::{Command, Route, Shared, chat, check_name};
use enchantry_rules::base::Id;
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Quote, Tone};
use leptos::prelude::*;

use super::Calculator;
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

/// What the last button did.
#[derive(Clone, Default, PartialEq)]
enum Outcome {
    #[default]
    None,
    Saved(String),
    Refused(String),
    Sharing,
}

#[component]
pub fn Keep(calculator: Calculator) -> impl IntoView {
    // It is about the worksheet as that was, and so goes with the next edit.
    let last = RwSignal::new(None::<(Worksheet, Outcome)>);
    let outcome = Memo::new(move |_| match &*last.read() {
        Some((worksheet, outcome)) if *worksheet == calculator.worksheet() => outcome.clone(),
        _ => Outcome::None,
    });
    let when_ready = move |act: fn(Calculator, Ready) -> Result<Outcome, String>| {
        Callback::new(move |()| {
            let outcome = ready(calculator).and_then(|ready| act(calculator, ready));
            last.set(Some((calculator.worksheet(), outcome.unwrap_or_else(Outcome::Refused))));
        })
    };
    let start_project = when_ready(start);
    let sharing = Memo::new(move |_| {
        (outcome.get() == Outcome::Sharing).then(|| ready(calculator).ok()).flatten()
    });
    let has_work = part(calculator.draft, |draft| draft.proposal.has_work());
    view! {
        <div class="card no-print">
            <TextForm
                label="Title"
                hint="Left blank, it takes the heading above."
                text=Memo::new(move |_| calculator.typed_title())
                refusal=Memo::new(move |_| {
                    check_name(&calculator.title())
                        .err()
                        .map(|it| it.to_string())
                        .unwrap_or_default()
                })
                on_input=Callback::new(move |title| {
                    calculator.update(|worksheet| worksheet.title = title)
                })
            >
                <ForGm>
                    <Button
                        label="Save to campaign"
                        look="primary"
                        submit=true
                        on_press=when_ready(|it, ready| save(it, ready, it.saved))
                    />
                </ForGm>
                <Button label="Share" on_press=when_ready(share) />
                <ForGm>
                    <Show when=move || has_work.get()>
                        <Button label="Start project" guarded=true on_press=start_project />
                    </Show>
                    {calculator
                        .saved
                        .map(|_| {
                            view! {
                                <Button
                                    label="Save as a copy"
                                    on_press=when_ready(|it, ready| save(it, ready, None))
                                />
                            }
                        })}
                </ForGm>
            </TextForm>
            <div aria-live="polite" aria-atomic="true">
                <Notice
                    tone=Tone::Good
                    text=part(
                        outcome,
                        |it| match it {
                            Outcome::Saved(text) => text.clone(),
                            _ => String::new(),
                        },
                    )
                >
                    <Link class="button small" label="Open the campaign" to=Route::Campaign />
                </Notice>
            </div>
            <Alert text=part(
                outcome,
                |it| match it {
                    Outcome::Refused(text) => text.clone(),
                    _ => String::new(),
                },
            ) />
            <Maybe value=sharing let:ready>
                <SharePanel
                    label="Link"
                    shared=part(ready, |it| Shared::quote(&it.title, &it.quote, &it.proposal))
                    chat=Callback::new(move |link: String| {
                        ready.with(|it| chat::quote(&it.title, &it.quote, &link))
                    })
                />
            </Maybe>
        </div>
    }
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
