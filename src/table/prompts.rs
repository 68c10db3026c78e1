//! The next step of a project or a holding: its questions, its dice and its moves.

use enchantry_rules::base::{Id, Key};
use enchantry_rules::present::form::Described;
use enchantry_rules::present::{Halt, Offer, Prompt};
use leptos::prelude::*;

use super::mover::Mover;
use super::roll::Roll;
use crate::form::Form;
use crate::ui::{Alert, ConfirmButton, Fold, KeyedList, List, Maybe, part};

#[component]
pub fn Prompts(target: Id) -> impl IntoView {
    let mover = Mover::new(target);
    let leader = part(mover.prompts, |prompts| leader(prompts));
    view! {
        <div class="stack">
            <KeyedList
                each=mover.prompts
                key=|prompt| (prompt.key.clone(), prompt.folded)
                let:prompt
            >
                <PromptView
                    mover
                    prompt
                    leads=Memo::new(move |_| leader.read().as_ref() == Some(&prompt.read().key))
                />
            </KeyedList>
        </div>
    }
}

/// One prompt has the highlighted button: the first that rolls, or else the last that is open, or
/// else the only one.
fn leader(prompts: &[Prompt]) -> Option<Key> {
    let open = || prompts.iter().filter(|prompt| !prompt.folded);
    let rolling = open().find(|prompt| prompt.offers.iter().any(|offer| offer.table_dice));
    let only = prompts.first().filter(|_| prompts.len() == 1);
    rolling.or(open().next_back()).or(only).map(|prompt| prompt.key.clone())
}

#[component]
fn PromptView(mover: Mover, prompt: Memo<Prompt>, leads: Memo<bool>) -> AnyView {
    let title = part(prompt, |prompt| prompt.title.clone());
    if prompt.read_untracked().folded {
        return view! {
            <Fold title>
                <PromptBody mover prompt leads />
            </Fold>
        }
        .into_any();
    }
    view! {
        <div class="prompt">
            <h3 prop:textContent=title></h3>
            <div class="stack">
                <PromptBody mover prompt leads />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn PromptBody(mover: Mover, prompt: Memo<Prompt>, leads: Memo<bool>) -> impl IntoView {
    let refusal = RwSignal::new(String::new());
    let described = part(prompt, |it| Described {
        controls: it.controls.clone(),
        complaints: it.complaints.clone(),
    });
    let on_edit = Callback::new(move |edit| {
        mover.reply(&prompt.get().key, edit);
        refusal.write().clear();
    });
    // An offer that turns out to need no dice is a button like the others.
    let rolling = Memo::new(move |_| {
        let offer = prompt.read().offers.iter().find(|offer| offer.table_dice).cloned();
        offer.filter(|offer| {
            matches!(mover.rehearse(&mover.play(offer)), Err(Halt::Ask(_) | Halt::Refused(_)))
        })
    });
    let buttons = Memo::new(move |_| {
        let mut offers = prompt.get().offers;
        offers.retain(|offer| rolling.read().as_ref() != Some(offer));
        offers
    });
    let highlighted = move |offer: &Offer| {
        leads.get() && rolling.read().is_none() && buttons.read().first() == Some(offer)
    };
    let take = move |offer: Offer| {
        let outcome = mover.send(&prompt.get(), &offer.label, mover.play(&offer));
        refusal.set(outcome.err().map(|error| error.to_string()).unwrap_or_default());
    };
    view! {
        <p prop:textContent=part(prompt, |prompt| prompt.text.clone())></p>
        <Form described on_edit />
        <Maybe value=rolling let:offer>
            <Roll mover prompt offer leads />
        </Maybe>
        <div class="buttons">
            <List each=buttons let:offer>
                <ConfirmButton
                    label=part(offer, |offer| offer.label.clone())
                    look=move || if highlighted(&offer.read()) { "primary" } else { "" }
                    warning=part(offer, |offer| offer.warning.clone().unwrap_or_default())
                    on_accept=move || take(offer.get())
                />
            </List>
        </div>
        <Alert text=refusal />
    }
}
