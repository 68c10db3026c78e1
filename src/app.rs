//! The frame around every screen.

use leptos::prelude::*;

use crate::pages::{FileAlert, Inbox, Page, StorageAlerts};
use crate::state::{self, Navigation, TapGuard};
use crate::ui::Toast;

#[component]
pub fn App() -> impl IntoView {
    state::provide();
    Inbox::provide();
    let navigation = expect_context::<Navigation>();
    let guard = expect_context::<TapGuard>();
    view! {
        <div class:resting=guard.resting>
            <StorageAlerts />
            <FileAlert />
            // The key has each visit start afresh, even between two screens of one kind.
            <For each=move || [navigation.visit.get()] key=|visit| visit.number let:visit>
                <Page visit />
            </For>
            <Toast />
        </div>
    }
}
