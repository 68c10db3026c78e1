//! The campaign's own enchantments: reading them from a spreadsheet, and sending them on.

mod preview;

use enchantry_campaign::listings;
use enchantry_campaign::{Campaign, Route, Shared, SharedListings};
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::gurps::{Asset, Listing};
use leptos::prelude::*;
use preview::Preview;
pub use preview::SharedListPage;

use super::Frame;
use super::entries::{Entries, Entry, Search, SearchBox};
use crate::form::PutBack;
use crate::pages::inbox::OpenFile;
use crate::platform::{files, page};
use crate::state::{Campaigns, Drafts, Inventory, PastedList, unique_id};
use crate::ui::{Bullets, Button, Card, ForGm, SharePanel, Title, part};

const EXAMPLE: &str = "Name, Energy, Materials\nMinor Healing, 600\nFrost Brand, 900, $300";
/// Bad rows past this many are counted, and not named.
const MOST_NAMED: usize = 50;

#[component]
pub fn EnchantmentsPage() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let (search, entries) = (Search::new(), campaigns.memo(entries));
    let empty = "None yet. Paste some here, or keep an energy that you type in a calculator.";
    view! {
        <Frame>
            <Title
                eyebrow=campaigns.memo(|campaign| campaign.name.clone())
                text="Your enchantments"
                lead="Every picker offers these first, in place of the catalogue's figures."
            />
            <div class="columns even">
                <ForGm>
                    <FromSpreadsheet />
                </ForGm>
                <div class="stack">
                    <Show when=move || !entries.read().is_empty()>
                        <Send />
                    </Show>
                    <SearchBox search entries=part(entries, Vec::len) />
                    <Entries title="In this campaign" entries search empty />
                </div>
            </div>
        </Frame>
    }
}

fn entries(campaign: &Campaign) -> Vec<Entry> {
    let own = campaign.stocks(&[]).of::<Asset>().all::<Listing>();
    let mut entries: Vec<_> = own
        .map(|(holding, listing)| Entry {
            id: holding.id,
            route: Route::Holding(holding.id),
            name: holding.name.clone(),
            about: listing.to_string(),
            kind: "",
            chips: Vec::new(),
            progress: None,
        })
        .collect();
    entries.sort_by_cached_key(|entry| entry.name.to_lowercase());
    entries
}

#[component]
fn FromSpreadsheet() -> impl IntoView {
    let pasted = expect_context::<PastedList>();
    let inventory = expect_context::<Campaigns>().memo(Inventory::of);
    let reading =
        Memo::new(move |_| listings::read(&pasted.text(), inventory.read().stocks().of()));
    // Bad rows stay in the box, to be mended there.
    let on_kept = Callback::new(move |()| {
        if reading.read().bad_rows.is_empty() {
            pasted.drafts.update(|drafts| drafts.overwrite(String::new()));
        }
    });
    let bad_rows = part(reading, |reading| {
        let named = reading.bad_rows.iter().take(MOST_NAMED).map(ToString::to_string);
        let more = reading.bad_rows.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        named.chain(more.map(|more| format!("And {more} more."))).collect::<Vec<_>>()
    });
    let unused = part(reading, |reading| match reading.unused_columns.join(", ") {
        columns if columns.is_empty() => columns,
        columns => format!("These columns are not kept: {columns}."),
    });
    let id = unique_id();
    view! {
        <Card class="no-print" title="Add from a spreadsheet">
            <div class="field">
                <label class="label" for=id.clone()>
                    "Paste rows"
                </label>
                <textarea
                    id=id
                    rows="5"
                    wrap="off"
                    spellcheck="false"
                    placeholder=EXAMPLE
                    prop:value=move || pasted.text()
                    on:input:target=move |event| {
                        pasted.drafts.update(|drafts| *drafts.edit() = event.target().value())
                    }
                ></textarea>
                <p class="hint">"A name and an energy on each row. For levels, write 250; 1,000."</p>
            </div>
            <div class="buttons">
                <OpenFile label="Import CSV" />
                <PutBack
                    when=move || pasted.drafts.with(Drafts::can_put_back)
                    on_press=move || pasted.drafts.update(Drafts::put_back)
                />
            </div>
            <div aria-live="polite">
                <Show when=move || !bad_rows.read().is_empty()>
                    <div class="notice" data-tone="warning">
                        <p class="label">"These rows are left out. You can mend them above."</p>
                        <Bullets lines=bad_rows />
                    </div>
                </Show>
            </div>
            <Preview listed=part(reading, |reading| reading.listed.clone()) on_kept />
            <p class="hint" prop:textContent=unused></p>
        </Card>
    }
}

#[component]
fn Send() -> impl IntoView {
    let list = expect_context::<Campaigns>().memo(|campaign| SharedListings {
        title: campaign.name.clone(),
        listed: Listed::all_in(campaign.stocks(&[]).of()),
    });
    let export = move || {
        let SharedListings { title, listed } = list.get();
        let name = format!("{title} enchantments.csv");
        files::download_as(&name, "text/csv", &listings::write(&listed));
    };
    let sharing = RwSignal::new(false);
    let share = move || {
        sharing.set(true);
        page::after_render(|| page::reveal(".share"));
    };
    let chat =
        Callback::new(move |link| format!("The enchantments of {}: {link}", list.read().title));
    view! {
        <div class="buttons">
            <Button label="Share the list" on_press=share />
            <Button label="Export CSV" on_press=export />
        </div>
        <Show when=move || sharing.get()>
            <div class="card no-print">
                <SharePanel label="Link" shared=part(list, |it| Shared::Listings(it.clone())) chat />
            </div>
        </Show>
    }
}
