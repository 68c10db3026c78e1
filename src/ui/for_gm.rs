use leptos::prelude::*;

use crate::state::PlayerView;

/// What holds a secret or changes the campaign. In player view it is not in the page at all.
#[component]
pub fn ForGm(children: ChildrenFn, #[prop(optional, into)] fallback: ViewFn) -> impl IntoView {
    let player_view = expect_context::<PlayerView>();
    view! {
        <Show when=move || player_view.is_off() fallback>
            {children()}
        </Show>
    }
}
