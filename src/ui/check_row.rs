use leptos::prelude::*;

use crate::state::unique_id;

/// A checkbox whose whole row is its target.
#[component]
pub fn CheckRow(
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] note: Signal<String>,
    #[prop(into)] checked: Signal<bool>,
    on_change: Callback<bool>,
) -> impl IntoView {
    let note_id = unique_id();
    view! {
        <label class="check-row">
            <input
                type="checkbox"
                aria-label=label
                aria-describedby=note_id.clone()
                prop:checked=checked
                on:change:target=move |event| on_change.run(event.target().checked())
            />
            <span class="name" prop:textContent=label></span>
            <span class="hint" id=note_id prop:textContent=note></span>
        </label>
    }
}
