use leptos::html;
use leptos::prelude::*;

use super::{Button, Toast};
use crate::state::Toasts;

/// Fills the screen by itself, so that the device can be turned to face the players.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let toasts = expect_context::<Toasts>();
    Effect::new(move || match dialog.get() {
        Some(dialog) if open.get() => {
            // The last toast was for the GM.
            toasts.clear();
            _ = dialog.show_modal();
        }
        Some(dialog) => dialog.close(),
        None => {}
    });
    view! {
        <dialog node_ref=dialog aria-label=title on:close=move |_| _ = open.try_set(false)>
            <div class="stack">
                <div class="heading-row">
                    <h2 prop:textContent=title></h2>
                    <Button label="Close" on_press=move || open.set(false) />
                </div>
                <Show when=move || open.get()>{children()} <Toast /></Show>
            </div>
        </dialog>
    }
}
