//! Sending cards to players: by link, chat or paper, and back into their character sheets.

use enchantry_campaign::{Cards, Shared, chat};
use enchantry_gcs::export::{self, Exported};
use enchantry_rules::base::Id;
use leptos::prelude::*;

use crate::platform::{files, page};
use crate::state::Campaigns;
use crate::ui::{Button, ShareWithPlayers, part};

/// With JSON's own type, a browser may add `.json` to the name, and GCS goes by its ending.
pub fn save_for_gcs(title: &str, ending: &str, text: &str) {
    files::download_as(&format!("{title}.{ending}"), "application/octet-stream", text);
}

#[component]
pub fn HandOver(cards: Memo<Cards>, holdings: Memo<Vec<Id>>) -> AnyView {
    let title = part(cards, |cards| cards.title.clone());
    let chat = Callback::new(move |link: String| chat::cards(&cards.read().cards, &link));
    let exported = expect_context::<Campaigns>().memo(move |campaign| {
        holdings.read().iter().filter_map(|&id| campaign.exported(id)).collect::<Vec<_>>()
    });
    let save = move |ending: &str, text: String| save_for_gcs(&title.read(), ending, &text);
    let export_equipment = move || save("eqp", export::equipment(&exported.read()));
    let export_enchantments = move || {
        if let Some(item) = only_enchanted(&exported.read()) {
            save("eqm", export::enchantments(item));
        }
    };
    let working = part(exported, |items| {
        only_enchanted(items).map(|item| item.worth().to_string()).unwrap_or_default()
    });
    view! {
        <ShareWithPlayers shared=part(cards, |cards| Shared::Cards(cards.clone())) chat>
            <Button label="Print" on_press=page::print />
            <Show when=move || !exported.read().is_empty()>
                <Button label="Export to GCS" on_press=export_equipment />
            </Show>
            <Show when=move || only_enchanted(&exported.read()).is_some()>
                <Button label="Export enchantments" on_press=export_enchantments />
                <p class="hint">
                    "The first export is the whole item, for GCS or Foundry. The second is its \
                    enchantments, to drop on gear in GCS."
                </p>
            </Show>
        </ShareWithPlayers>
        <p class="hint no-print" prop:textContent=working></p>
    }
    .into_any()
}

fn only_enchanted(items: &[Exported]) -> Option<&Exported> {
    items.first().filter(|item| items.len() == 1 && item.is_enchanted())
}
