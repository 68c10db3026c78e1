//! A calculator's answer.

use enchantry_rules::present::form::{Control, Described, answers};
use enchantry_rules::present::{Action, Block, Complaint, Quote, Stated, Tone};
use leptos::prelude::*;

use super::Calculator;
use super::keep::Keep;
use crate::form::{PutBack, answers_line};
use crate::platform::page;
use crate::sheet::{Blocks, SearchProgress, Summary};
use crate::state::Drafts;
use crate::ui::{ActionButtons, Button, List, Notice, part};

/// Stays in view on a phone, and is all that a screen reader hears of each new quote.
#[component]
pub fn Headline(calculator: Calculator) -> impl IntoView {
    let Calculator { worksheets, answer, .. } = calculator;
    let to_fix = part(calculator.form, |form| form.complaints.len());
    let headline = Memo::new(move |_| {
        let stated = |label: &str, value| Stated { label: label.into(), value };
        match answer.read().finished().and_then(|quote| quote.figures.first()) {
            _ if to_fix.get() > 0 => stated("No quote yet", format!("{} to fix", to_fix.get())),
            Some(figure) => figure.into(),
            None => stated("Working", "…".into()),
        }
    });
    let jump = move || match page::find("[aria-invalid=true]") {
        Some(_) => page::focus(&["[aria-invalid=true]"]),
        None => page::reveal(".quote"),
    };
    view! {
        <div class="headline">
            <div aria-live="polite" aria-atomic="true">
                <span class="label" prop:textContent=part(headline, |it| it.label.clone())></span>
                <span class="value" prop:textContent=part(headline, |it| it.value.clone())></span>
            </div>
            <PutBack
                when=move || worksheets.with(Drafts::can_put_back)
                on_press=move || worksheets.update(Drafts::put_back)
            />
            <Button
                label=part(
                    to_fix,
                    |&count| String::from(if count > 0 { "Show me" } else { "See quote" }),
                )
                look="small jump"
                on_press=jump
            />
        </div>
    }
}

#[component]
pub fn AnswerColumn(calculator: Calculator, on_action: Callback<Action>) -> impl IntoView {
    let quote = part(calculator.answer, |answer| answer.quote.clone().unwrap_or_default());
    let complaints = part(calculator.form, standalone);
    let title = Memo::new(move |_| {
        if complaints.read().is_empty() { calculator.title() } else { "No quote yet".into() }
    });
    let assumes = part(calculator.form, |form| answers_line(&answers(&form.controls)));
    let on_action = Some(on_action);
    view! {
        <div class="flow quote">
            <div class="card flow">
                <h2 prop:textContent=title></h2>
                <List each=complaints let:complaint>
                    <Notice tone=Tone::Bad text=part(complaint, |it| it.message.clone())>
                        <ActionButtons actions=part(complaint, |it| it.actions.clone()) on_action />
                    </Notice>
                </List>
                <SearchProgress share=part(calculator.answer, |answer| answer.progress) />
                <Summary quote />
                <Blocks
                    blocks=part(quote, |quote| quote.blocks[..leading(quote)].to_vec())
                    on_action
                />
            </div>
            <Keep calculator />
            <div class="card details-card">
                <Blocks
                    blocks=part(quote, |quote| quote.blocks[leading(quote)..].to_vec())
                    on_action
                />
                <div class="print-only">
                    <h3>"What it assumes"</h3>
                    <p prop:textContent=assumes></p>
                </div>
            </div>
        </div>
    }
}

/// The form's complaints as they read away from their fields, which already show the fixes.
fn standalone(form: &Described) -> Vec<Complaint> {
    let controls: Vec<_> = form.controls.iter().flat_map(Control::flattened).collect();
    let named = |complaint: &Complaint| {
        let marked = controls.iter().filter(|control| complaint.fields.contains(&control.key));
        match marked.map(|control| &*control.name).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => complaint.clone(),
            names => Complaint::new([], format!("{names}: {}", complaint.message)),
        }
    };
    form.complaints.iter().map(named).collect()
}

/// How many blocks go with the figures: the advice, the pictures and the first table, which is
/// often the heart of the answer.
fn leading(quote: &Quote) -> usize {
    let details =
        quote.blocks.iter().position(|block| matches!(block, Block::Table(_) | Block::Working(_)));
    match details {
        Some(first) => first + usize::from(matches!(quote.blocks[first], Block::Table(_))),
        None => quote.blocks.len(),
    }
}
