use leptos::prelude::*;

use crate::state::Toasts;

#[component]
pub fn Toast() -> impl IntoView {
    let toasts = expect_context::<Toasts>();
    view! {
        <div class="toasts" aria-live="polite" aria-atomic="true">
            <p class="toast" prop:textContent=toasts.message></p>
        </div>
    }
}
