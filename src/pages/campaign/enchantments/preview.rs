//! What a list of enchantments would change, before it does.

use enchantry_campaign::listings::{self, Change};
use enchantry_campaign::{Command, Route, SharedListings};
use enchantry_rules::gurps::catalogue::Listed;
use enchantry_rules::present::units::count;
use leptos::prelude::*;

use crate::platform::{history, page};
use crate::state::Campaigns;
use crate::ui::{Button, Fold, ForGm, List, Title, part};

/// Longer lists show this many until the rest are asked for.
const FIRST_PAGE: usize = 12;

#[component]
pub fn SharedListPage(list: SharedListings) -> impl IntoView {
    let SharedListings { title, listed } = list;
    let lead = "Someone's own energies for GURPS. Nothing is stored until you add them.";
    view! {
        <div class="page narrow">
            <Title eyebrow="A list of enchantments" text=title lead />
            <div class="card">
                <Preview
                    listed=Memo::new(move |_| listed.clone())
                    on_kept=Callback::new(|()| history::go(&Route::Enchantments))
                />
            </div>
        </div>
    }
}

#[component]
pub fn Preview(listed: Memo<Vec<Listed>>, on_kept: Callback<()>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let changes = campaigns.memo(move |it| listings::changes(&listed.read(), it.stocks(&[]).of()));
    let keep = move || {
        let new: Vec<_> = changes.get().into_iter().map(|change| change.new).collect();
        let done = format!("Kept {}.", count(new.len() as i64, "enchantment"));
        if campaigns.command_with_toast(Command::KeepListings(new), &done).is_ok() {
            on_kept.run(());
            page::catch_focus("h1");
        }
    };
    let rest = part(changes, |all| all.iter().skip(FIRST_PAGE).cloned().collect::<Vec<_>>());
    view! {
        <Show when=move || !listed.read().is_empty()>
            <div class="block">
                <h2>"What will change"</h2>
                <p
                    class="muted"
                    aria-live="polite"
                    prop:textContent=move || tally(&changes.read(), listed.read().len())
                ></p>
                <Changes changes=part(changes, |all| all.iter().take(FIRST_PAGE).cloned().collect()) />
                <Show when=move || !rest.read().is_empty()>
                    <Fold title=part(rest, |rest| format!("{} more", rest.len()))>
                        <Changes changes=rest />
                    </Fold>
                </Show>
            </div>
            <ForGm>
                <Show when=move || !changes.read().is_empty()>
                    <div class="buttons">
                        <Button label="Add to campaign" look="primary" guarded=true on_press=keep />
                    </div>
                </Show>
            </ForGm>
        </Show>
    }
}

fn tally(changes: &[Change], read: usize) -> String {
    let new = changes.iter().filter(|change| change.old.is_none()).count();
    let same = read.saturating_sub(changes.len());
    format!("{new} new, {} changed, {same} the same as now.", changes.len() - new)
}

#[component]
fn Changes(changes: Memo<Vec<Change>>) -> impl IntoView {
    let state = |change: &Change| if change.old.is_some() { "Changed" } else { "New" };
    let was =
        |change: &Change| change.old.iter().map(|old| format!("Was {old}")).collect::<String>();
    view! {
        <ul class="entries changes">
            <List each=changes let:change>
                <li class="entry">
                    <div>
                        <span class="name" prop:textContent=part(change, |it| it.new.name.clone())></span>
                        <span class="chip" prop:textContent=move || change.with(state)></span>
                    </div>
                    <span prop:textContent=part(change, |it| it.new.listing.to_string())></span>
                    <span class="note" prop:textContent=part(change, was)></span>
                </li>
            </List>
        </ul>
    }
}
