use leptos::prelude::*;

use super::Button;
use super::list::{Data, part};

/// How many rows show at first. Each press doubles that.
const PAGE: usize = 30;

/// The start of a long list, and a button that shows more of it.
pub fn paged<T: Data>(
    all: Memo<Vec<T>>,
) -> (Memo<Vec<T>>, impl Fn() -> AnyView + Copy + Send + Sync) {
    let wanted = RwSignal::new(PAGE);
    let shown = Memo::new(move |_| all.read().iter().take(wanted.get()).cloned().collect());
    let length = part(all, Vec::len);
    (shown, move || view! { <ShowMore length wanted /> }.into_any())
}

/// It stays once all are shown, so that focus has somewhere to be.
#[component]
fn ShowMore(length: Memo<usize>, wanted: RwSignal<usize>) -> impl IntoView {
    let is_all = move || length.get() <= wanted.get();
    view! {
        <Show when=move || { length.get() > PAGE }>
            <Button
                label=move || String::from(if is_all() { "All shown" } else { "Show more" })
                look="small"
                disabled=is_all
                on_press=move || *wanted.write() *= 2
            />
        </Show>
    }
}
