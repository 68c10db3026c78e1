//! Messages in a tinted box.

use enchantry_rules::present::Tone;
use leptos::prelude::*;

/// The value of `data-tone`, which the style sheet turns into a colour.
pub fn tone_name(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Bad => "bad",
        Tone::Dire => "dire",
    }
}

/// A message, with its buttons as children. It is not there while it has no text.
#[component]
pub fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(optional, into)] tone: Signal<Tone>,
    /// Whether screen readers announce it at once.
    #[prop(optional)]
    alert: bool,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    view! {
        <Show when=move || !text.read().is_empty()>
            <div
                class="notice"
                data-tone=move || tone_name(tone.get())
                role=alert.then_some("alert")
            >
                <p prop:textContent=text></p>
                <div class="buttons">{children.as_ref().map(|children| children())}</div>
            </div>
        </Show>
    }
}

/// Why something was refused.
#[component]
pub fn Alert(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <Notice tone=Tone::Bad alert=true text /> }
}
