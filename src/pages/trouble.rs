//! What has gone wrong with storage, and what to do about it.

use enchantry_campaign::{Library, Route};
use enchantry_rules::present::Tone;
use leptos::prelude::*;

use super::campaigns::ExportButton;
use crate::platform::{files, storage};
use crate::state::{Campaigns, Navigation};
use crate::ui::{Button, ConfirmButton, ForGm, Link, Notice};

const BLOCKED: &str = "This browser blocks storage, so campaigns last only until the tab closes. \
    The calculators still work. Allow site data for this page, or export before you leave.";
const FULL: &str = "Not saved: this browser's storage is full. Your last save is safe, but newer \
    changes are only in this tab. Export now, then delete something to make room.";
const NEARLY_FULL: &str = "Storage is nearly as full as some browsers allow. Back up, then \
    delete a campaign that is over.";

#[component]
pub fn StorageAlerts() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let navigation = expect_context::<Navigation>();
    let blocked = campaigns.store.blocked;
    let unsaved = Memo::new(move |_| campaigns.with_library(unsaved_keys));
    let has_unsaved = move || !unsaved.read().is_empty();
    let not_saving = move || blocked || has_unsaved();
    let nearly_full = move || !not_saving() && campaigns.with_library(is_nearly_full);
    // Someone who only follows a link has no use for this device's troubles.
    let reading_a_link = move || matches!(navigation.visit.read().route, Route::Link(_));
    view! {
        <div class="alerts">
            <Show when=move || !reading_a_link()>
                <Show when=not_saving>
                    <Notice tone=Tone::Bad alert=true text=if blocked { BLOCKED } else { FULL }>
                        <ForGm>
                            <Show when=has_unsaved>
                                <ExportButton
                                    label="Export now"
                                    look="primary"
                                    title="Unsaved"
                                    keys=unsaved
                                />
                            </Show>
                            <Show when=move || !blocked>
                                <Button
                                    label="Try saving again"
                                    on_press=move || campaigns.save_again()
                                />
                            </Show>
                        </ForGm>
                    </Notice>
                </Show>
                <Notice tone=Tone::Bad alert=true text=move || campaigns.with_library(overtaken)>
                    <Button label="Dismiss" on_press=move || campaigns.dismiss_overtaken() />
                </Notice>
                <Show when=nearly_full>
                    <Notice tone=Tone::Warning text=NEARLY_FULL>
                        <Link class="button" label="Manage campaigns" to=Route::Campaigns />
                    </Notice>
                </Show>
                <For each=move || campaigns.with_library(unreadable) key=Clone::clone let:stored>
                    <UnreadableAlert stored />
                </For>
            </Show>
        </div>
    }
}

fn unsaved_keys(library: &Library) -> Vec<String> {
    library.slots.iter().filter(|slot| slot.unsaved).map(|slot| slot.key.clone()).collect()
}

fn overtaken(library: &Library) -> String {
    if library.overtaken.is_empty() {
        return String::new();
    }
    format!(
        "Another tab changed the campaign at the same moment, so this was not kept: {}. Look \
         again, then repeat it if you still want it.",
        library.overtaken.join("; ")
    )
}

fn is_nearly_full(library: &Library) -> bool {
    let stored: usize =
        library.slots.iter().filter_map(|slot| slot.stored.as_ref()).map(String::len).sum();
    stored > storage::QUOTA / 5 * 4
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Unreadable {
    key: String,
    text: String,
    cause: String,
}

fn unreadable(library: &Library) -> Vec<Unreadable> {
    let found = library.slots.iter().filter_map(|slot| {
        let cause = slot.content.as_ref().err()?.to_string();
        Some(Unreadable { key: slot.key.clone(), text: slot.stored.clone()?, cause })
    });
    found.collect()
}

#[component]
fn UnreadableAlert(stored: Unreadable) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let text = format!(
        "A stored campaign cannot be opened. {} It has been left as it is, and your other \
         campaigns are safe.",
        stored.cause
    );
    let stored = StoredValue::new(stored);
    view! {
        <Notice tone=Tone::Bad alert=true text>
            <ForGm>
                <Button
                    label="Download it"
                    on_press=move || files::download(
                        "Unreadable campaign",
                        &stored.read_value().text,
                    )
                />
                <ConfirmButton
                    label="Discard it"
                    look="quiet"
                    warning="This removes the stored text for good. Download it first."
                    on_accept=move || _ = campaigns.delete(&stored.read_value().key)
                />
            </ForGm>
        </Notice>
    }
}
