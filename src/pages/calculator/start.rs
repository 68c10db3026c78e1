//! Ways to start again: a blank form, an example, or the quote as it was saved.

use enchantry_campaign::Draft;
use enchantry_rules::present::{Example, Tone};
use leptos::prelude::*;

use super::model::{Calculator, followed};
use crate::state::Worksheet;
use crate::ui::{Button, Notice, part};

#[component]
pub fn Examples(calculator: Calculator) -> impl IntoView {
    let Calculator { kind, draft, .. } = calculator;
    let start = move |draft| calculator.start_over(Worksheet::untitled(draft));
    let chosen = part(draft, |draft| draft.example.clone());
    let chip = move |example: Example| {
        let label = example.title;
        let look =
            move || if chosen.read().as_deref() == Some(label) { "chip chosen" } else { "chip" };
        let on_press = move || start(draft.get().with_example(example.clone()));
        view! { <Button label look on_press /> }
    };
    view! {
        <div class="examples">
            <Button
                label="Start blank"
                look="chip"
                on_press=move || start(draft.get().with_plan((kind.blank)()))
            />
            {(kind.examples)().into_iter().map(chip).collect_view()}
        </div>
    }
}

/// Asks about a saved quote whose figures are not those of what it picked.
#[component]
pub fn OldFigures(calculator: Calculator) -> impl IntoView {
    let text = Memo::new(move |_| {
        let old_copy = calculator.draft.read().old_copy(calculator.inventory.read().stocks());
        old_copy.map(|copy| copy.describe()).unwrap_or_default()
    });
    view! {
        <Notice tone=Tone::Warning text>
            <Button
                label="Use today's figures"
                look="small"
                on_press=move || calculator.revise(Draft::use_current_figures)
            />
            <Button
                label="Keep the old figures"
                look="small"
                on_press=move || calculator.revise(Draft::keep_old_figures)
            />
        </Notice>
    }
}

#[component]
pub fn UnsavedChanges(calculator: Calculator, saved: Memo<Worksheet>) -> impl IntoView {
    let discard = move || calculator.worksheets.update(|all| all.replace(saved.get()));
    let changed = move || {
        let Worksheet { draft, title } = saved.get();
        title != calculator.typed_title()
            || followed(draft, calculator.campaigns, calculator.inventory)
                != *calculator.draft.read()
    };
    view! {
        <Show when=changed>
            <Notice text="This has changes that are not saved yet.">
                <Button label="Discard them" look="small" on_press=discard />
            </Notice>
        </Show>
    }
}
