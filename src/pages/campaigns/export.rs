use enchantry_rules::present::Tone;
use leptos::prelude::*;

use crate::platform::page;
use crate::state::Campaigns;
use crate::ui::{Button, Notice};

/// Downloads campaigns, secrets and all. No browser says whether a download was kept, so it counts
/// as a backup only once the user has said so.
#[component]
pub fn ExportButton(
    label: &'static str,
    #[prop(optional)] look: &'static str,
    /// The file's name. The default is the current campaign's.
    #[prop(optional)]
    title: Option<&'static str>,
    /// The default is the current campaign.
    #[prop(optional, into)]
    keys: Option<Signal<Vec<String>>>,
) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let exported = RwSignal::new(None);
    let export = move || {
        let keys = keys.map_or_else(|| Vec::from_iter(campaigns.current.get()), |keys| keys.get());
        let title =
            title.map_or_else(|| campaigns.with(|campaign| campaign.name.clone()), String::from);
        campaigns.export(&title, &keys);
        exported.set(Some(keys));
    };
    let confirm = move || {
        campaigns.note_backup(&exported.get().unwrap_or_default());
        exported.set(None);
        page::catch_focus("h1");
    };
    view! {
        <Button label look disabled=move || !campaigns.exists() on_press=export />
        <Show when=move || exported.read().is_some()>
            <Notice
                tone=Tone::Plain
                text="Look in your downloads. It counts as a backup once you have seen it there."
            >
                <Button label="I have the file" on_press=confirm />
            </Notice>
        </Show>
    }
}
