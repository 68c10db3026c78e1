//! The current campaign's screens, and the frame that they share.

mod calendar;
mod cards;
mod enchantments;
mod entries;
mod holding;
mod import;
mod overview;
mod project;
mod rules;
mod shelf;
mod shops;

pub use calendar::{CalendarPage, LedgerPage};
pub use cards::CardsPage;
pub use enchantments::{EnchantmentsPage, SharedListPage};
use enchantry_campaign::{Command, Route};
use enchantry_rules::System;
use enchantry_rules::base::{Id, Shelf};
pub use holding::{HoldingPage, NewHoldingPage};
use leptos::prelude::*;
pub use overview::Overview;
pub use project::ProjectPage;
pub use rules::HouseRules;
pub use shelf::ShelfPage;
pub use shops::{SharedPricesPage, ShopsPage};

use crate::platform::{history, page};
use crate::state::{Campaigns, PlayerView};
use crate::ui::{Button, ConfirmButton, ForGm, Link, Tabs, Title};

#[component]
pub fn Frame(children: Children) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let plays_gurps = campaigns.memo(|it| it.systems_in_view().contains(&System::Rapid));
    view! {
        <div class="page">
            <Tabs label="This campaign">
                <Link label="Overview" to=Route::Campaign />
                <Link label="Roster" to=Route::Shelf(Shelf::Roster) />
                <Link label="Stock" to=Route::Shelf(Shelf::Stock) />
                <Show when=move || plays_gurps.get()>
                    <Link label="Shops" to=Route::Shops(None) />
                </Show>
                <Link label="Ledger" to=Route::Ledger />
                <Show when=move || plays_gurps.get()>
                    <Link label="Enchantments" to=Route::Enchantments />
                </Show>
                <Link label="House rules" to=Route::HouseRules />
                <Link label="All campaigns" to=Route::Campaigns />
            </Tabs>
            <Show when=move || campaigns.exists()>
                <Toolbar />
            </Show>
            {children()}
        </div>
    }
}

#[component]
fn Toolbar() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let player_view = expect_context::<PlayerView>();
    let last = campaigns.memo(|campaign| campaign.last_change().map(String::from));
    let undo = move || {
        let done = format!("Undone: {}.", last.get().unwrap_or_default());
        _ = campaigns
            .command_with_toast(Command::Undo { revision: campaigns.shown_revision() }, &done);
    };
    let about = move || match player_view.is_on() {
        true => "Secrets are hidden.".into(),
        false => last.get().unwrap_or_else(|| "Nothing to undo.".into()),
    };
    view! {
        <div class="toolbar">
            <ForGm>
                <Button
                    label="Undo"
                    look="small"
                    guarded=true
                    disabled=move || last.read().is_none()
                    on_press=undo
                />
            </ForGm>
            <span class="muted" prop:textContent=about></span>
            <Button
                label=move || String::from(
                    if player_view.is_on() { "Leave player view" } else { "Player view" },
                )
                look=move || if player_view.is_on() { "small primary" } else { "small" }
                guarded=true
                on_press=move || player_view.set(player_view.is_off())
            />
        </div>
    }
}

/// Stands in for what would show secrets or change the campaign.
#[component]
fn HiddenFromPlayers() -> impl IntoView {
    view! {
        <p class="hint">
            "Player view hides the GM's rolls and notes, and changes nothing. \
            It is a screen, not a lock: whoever holds this device can leave it."
        </p>
    }
}

#[component]
fn NotInCampaign() -> impl IntoView {
    view! {
        <Title
            text="Not in this campaign"
            lead="It may have been used up or deleted. Undo brings back the last change."
        />
    }
}

#[component]
fn DeleteButton(
    id: Id,
    name: Memo<String>,
    /// Where to go afterwards, from a screen that was about it.
    #[prop(optional)]
    then: Option<Route>,
) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let delete = Callback::new(move |()| {
        let done = format!("Deleted {}. Undo brings it back.", name.get());
        if campaigns.command_with_toast(Command::Delete(id), &done).is_ok() {
            then.iter().for_each(history::go);
            page::catch_focus("h1");
        }
    });
    // A delete that would be refused needs no warning: the refusal says why.
    let warning =
        campaigns.memo(move |campaign| campaign.consequences(id).unwrap_or_default().join(" "));
    let name = Memo::new(move |_| format!("Delete {}", name.read()));
    view! {
        <ForGm>
            <ConfirmButton label="Delete" name look="small quiet" warning on_accept=delete />
        </ForGm>
    }
}
