use leptos::prelude::*;

/// A heading that opens and closes what is under it. What is closed is not drawn at all.
#[component]
pub fn Fold(
    #[prop(into)] title: Signal<String>,
    /// Opens it on becoming true. It then stays open, so that it never closes under the cursor.
    #[prop(optional, into)]
    reveal: Signal<bool>,
    /// What it shows while it is closed.
    #[prop(optional, into)]
    summary: Signal<String>,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(reveal.get_untracked());
    Effect::new(move || {
        if reveal.get() {
            open.set(true);
        }
    });
    view! {
        <div class="fold">
            <button
                type="button"
                class="fold-toggle"
                aria-expanded=move || open.get().to_string()
                prop:textContent=title
                on:click=move |_| open.update(|open| *open = !*open)
            ></button>
            <Show
                when=move || open.get()
                fallback=move || view! { <p class="hint summary" prop:textContent=summary></p> }
            >
                <div class="stack">{children()}</div>
            </Show>
        </div>
    }
}
