//! The head of a calculator's answer, which stays in view with the buttons that act on it.

use enchantry_rules::present::Figure;
use leptos::prelude::*;

use super::Calculator;
use super::keep::KeepButtons;
use crate::form::PutBack;
use crate::platform::page;
use crate::sheet::Figures;
use crate::state::Drafts;
use crate::ui::{Button, List, Maybe, part};

/// How many figures the bar and [`KeyFigures`] show between them.
pub const KEY_FIGURES: usize = 4;

/// The lead figure, Save, Share and Start. Its children stand beside the figure, or on a phone
/// under it. It sticks for the height of its parent.
#[component]
pub fn AnswerBar(
    calculator: Calculator,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let Calculator { worksheets, answer, .. } = calculator;
    let lead = part(answer, |answer| answer.finished()?.figures.first().cloned());
    let note = Memo::new(move |last: Option<&String>| {
        lead.get().map_or_else(|| last.cloned().unwrap_or_default(), |figure| figure.note)
    });
    view! {
        <div class="answer" class:unanswered=move || lead.read().is_none()>
            <div class="answer-bar">
                <div class="lead-figure" aria-live="polite" aria-atomic="true">
                    <Maybe value=lead fallback=move || view! { <NoFigure calculator /> } let:figure>
                        <span class="label" prop:textContent=part(figure, label)></span>
                        <output
                            aria-live="off"
                            aria-label=part(figure, label)
                            prop:textContent=part(figure, |figure| figure.value.brief())
                        ></output>
                    </Maybe>
                </div>
                <div class="buttons">
                    <PutBack
                        when=move || worksheets.with(Drafts::can_put_back)
                        on_press=move || worksheets.update(Drafts::put_back)
                    />
                    <KeepButtons calculator />
                </div>
            </div>
            <p class="note" prop:textContent=note></p>
            <div class="beside">{children.map(|children| children())}</div>
        </div>
    }
}

fn label(figure: &Figure) -> String {
    figure.label.clone()
}

#[component]
fn NoFigure(calculator: Calculator) -> impl IntoView {
    let to_fix = part(calculator.form, |form| form.complaints.len());
    let searching = || view! { <span class="waiting">"Working…"</span> };
    view! {
        <span class="label">"No quote yet"</span>
        <Show when=move || { to_fix.get() > 0 } fallback=searching>
            <Button
                label=part(to_fix, |count| format!("{count} to fix"))
                look="to-fix"
                on_press=show_problem
            />
        </Show>
    }
}

fn show_problem() {
    page::focus(&["[aria-invalid=true]", ".quote"]);
}

/// The few figures that follow the lead one.
#[component]
pub fn KeyFigures(calculator: Calculator) -> impl IntoView {
    let figures = part(calculator.answer, |answer| {
        Some(answer.finished()?.figures.iter().take(KEY_FIGURES).skip(1).cloned().collect())
    });
    // Their places are kept while there is no quote, so that the form does not move under a finger.
    let last = Memo::new(move |last: Option<&Vec<Figure>>| {
        figures.get().or_else(|| last.cloned()).unwrap_or_default()
    });
    let places = move || {
        view! {
            <div class="figures" aria-hidden="true">
                <List each=last let:figure>
                    <div class="figure">
                        <span class="label" prop:textContent=part(figure, label)></span>
                        <span class="waiting">"–"</span>
                        <span class="note" prop:textContent=part(figure, |it| it.note.clone())></span>
                    </div>
                </List>
            </div>
        }
    };
    view! {
        <Show when=move || figures.read().is_some() fallback=places>
            <Figures figures=last />
        </Show>
    }
}
