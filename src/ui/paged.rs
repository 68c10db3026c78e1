use leptos::prelude::*;

use super::Button;
use super::list::Data;

/// How many rows show at first. Each press doubles that.
const PAGE: usize = 30;

/// The start of a long list, and a button that shows more of it.
pub fn paged<T: Data>(
    all: Memo<Vec<T>>,
) -> (Memo<Vec<T>>, impl Fn() -> AnyView + Copy + Send + Sync) {
    let wanted = RwSignal::new(PAGE);
    let shown = Memo::new(move |_| all.read().iter().take(wanted.get()).cloned().collect());
    let has_more = Signal::derive(move || all.read().len() > wanted.get());
    (shown, move || view! { <ShowMore has_more wanted /> }.into_any())
}

#[component]
fn ShowMore(has_more: Signal<bool>, wanted: RwSignal<usize>) -> impl IntoView {
    view! {
        <Show when=move || has_more.get()>
            <Button label="Show more" look="small" on_press=move || *wanted.write() *= 2 />
        </Show>
    }
}
