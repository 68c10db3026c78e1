use leptos::prelude::*;

/// A heading that opens and closes what is under it. What is closed is not drawn at all.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    /// Opens it on becoming true. It then stays open, so that it never closes under the cursor.
    #[prop(optional, into)]
    reveal: Signal<bool>,
    /// Closes it, unless it must be revealed.
    #[prop(optional_no_strip)]
    close: Option<Trigger>,
    /// Its button's.
    #[prop(optional)]
    id: Option<String>,
    /// What it shows while it is closed.
    #[prop(optional, into)]
    summary: Signal<String>,
    /// Whether it folds only where room is short. On a wide screen or paper it is a plain section.
    #[prop(optional)]
    phone_only: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    // Not at once: the problem that would open it may have been mended by the edit that made it.
    Effect::new(move || {
        if reveal.get() {
            open.set(true);
        }
    });
    if let Some(close) = close {
        Effect::watch(move || close.track(), move |_, _, _| open.set(reveal.get()), false);
    }
    view! {
        <div class="fold" class:phone-only=phone_only class:closed=move || !open.get()>
            {phone_only.then(|| view! { <h2 class="fold-title" prop:textContent=title></h2> })}
            <button
                type="button"
                id=id
                class="fold-toggle"
                aria-expanded=move || open.get().to_string()
                prop:textContent=title
                on:click=move |_| open.update(|open| *open = !*open)
            ></button>
            <Show when=move || !open.get()>
                <p class="hint summary" prop:textContent=summary></p>
            </Show>
            <Show when=move || phone_only || open.get()>
                <div class="stack">{children()}</div>
            </Show>
        </div>
    }
}
