//! The campaigns on this device: making, choosing, backing up and importing them.

mod export;
mod hand_over;
mod imported;
mod list;
mod offer;
mod send;

use enchantry_campaign::{Campaign, Choice, Command, Route, Shared, file, sample};
use enchantry_rules::present::units::whole;
pub use export::ExportButton;
pub use hand_over::HandOverPage;
use imported::Imported;
use leptos::prelude::*;
use list::CampaignList;
use send::SendButton;

use super::game::GameField;
use crate::form::{Line, LineForm};
use crate::pages::inbox::OpenFile;
use crate::platform::{files, game, history, storage};
use crate::state::{Campaigns, PlayerView};
use crate::ui::{Button, Card, Fold, ForGm, Link, Progress, Title};

#[component]
pub fn CampaignsPage() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    view! {
        <div class="page narrow">
            <ForGm fallback=ForPlayers>
                <Title
                    text="Campaigns"
                    lead="A campaign keeps a group's quotes, projects, people, stock and house \
                    rules."
                />
                <Imported />
                <CampaignList />
                <For each=move || campaigns.current.get() key=Clone::clone let:key>
                    <Current key />
                </For>
                <Create />
                <Import />
                <Backups />
            </ForGm>
        </div>
    }
}

#[component]
fn LeavePlayerView() -> impl IntoView {
    let player_view = expect_context::<PlayerView>();
    view! { <Button label="Leave player view" look="primary" on_press=move || player_view.set(false) /> }
}

#[component]
fn ForPlayers() -> impl IntoView {
    view! {
        <Title
            text="Campaigns"
            lead="Backups hold the GM's secrets, so player view hides this screen."
        />
        <div class="buttons">
            <LeavePlayerView />
            <ExportForPlayers />
        </div>
    }
}

#[component]
fn Create() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let name = Line::new("name");
    let game = RwSignal::new(game::chosen());
    let create = move || {
        let mut campaign = Campaign::new(&name.trimmed());
        campaign.game = game.get();
        match campaigns.create(campaign) {
            Ok(()) => name.reset(String::new()),
            Err(refusal) => name.refuse(refusal),
        }
    };
    view! {
        <Card title="Start one">
            <GameField game on_choose=Callback::new(move |chosen| game.set(chosen)) />
            <LineForm line=name label="Campaign name">
                <Button
                    label="Create campaign"
                    look="primary"
                    submit=true
                    guarded=true
                    on_press=create
                />
                <SampleButton />
            </LineForm>
        </Card>
    }
}

#[component]
pub fn SampleButton() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let explore = move || {
        let sample = sample::campaign();
        let arrival = campaigns.with_library(|all| all.arrival(&sample));
        if campaigns.take(&sample, &arrival, Choice::Both).is_ok() {
            history::go(&Route::Campaign);
        }
    };
    view! {
        <ForGm>
            <Button label="Explore a sample campaign" guarded=true on_press=explore />
        </ForGm>
    }
}

#[component]
fn Import() -> impl IntoView {
    view! {
        <Card title="Bring one in">
            <p class="muted">"A newer copy updates the one here. Nothing else is replaced unless you say so."</p>
            <div class="buttons">
                <OpenFile label="Import campaign" />
                <Link class="button" label="Paste a link" to=Route::Open />
            </div>
        </Card>
    }
}

#[component]
fn Current(key: String) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let name = Line::new_or(&key, untrack(|| campaigns.with(|campaign| campaign.name.clone())));
    let rename = move || match campaigns.command(Command::Rename(name.trimmed())) {
        Ok(_) => name.reset(name.trimmed()),
        Err(refusal) => name.refuse(refusal),
    };
    view! {
        <Card title="The current campaign">
            <p class="muted">
                "Sending and the full export are for the GM, secret rolls and all. The players' \
                 export holds no secret."
            </p>
            <div class="buttons">
                <SendButton />
                <ExportButton label="Export campaign" />
                <ExportForPlayers />
            </div>
            <Fold title="Rename it">
                <LineForm line=name label="New name">
                    <Button label="Rename" submit=true on_press=rename />
                </LineForm>
            </Fold>
        </Card>
    }
}

#[component]
fn ExportForPlayers() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let export = move || {
        let shared = campaigns.with(Shared::campaign);
        files::download(&format!("{} for players", shared.title()), &file::export_shared(&shared));
    };
    view! { <Button label="Export for players" disabled=move || !campaigns.exists() on_press=export /> }
}

#[component]
fn Backups() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let used = Memo::new(move |_| campaigns.with_library(|_| campaigns.store.usage()));
    let usage = move || {
        let (used, quota) = (used.get().div_ceil(1000), storage::QUOTA / 1000);
        format!(
            "Storage used: {} kB, of the {} kB that every browser allows.",
            whole(used as i64),
            whole(quota as i64)
        )
    };
    let keys = Memo::new(move |_| {
        campaigns
            .with_library(|all| all.campaigns().map(|(key, _)| key.to_owned()).collect::<Vec<_>>())
    });
    view! {
        <Card title="Keeping them safe">
            <p class="muted">
                "Campaigns live only in this browser, which may clear them: Safari does after a \
                 week without a visit. \
                A backup file is the safe copy."
            </p>
            <Progress
                label="Storage used"
                share=move || used.get() as f64 / storage::QUOTA as f64
            />
            <p class="hint" prop:textContent=usage></p>
            <div class="buttons">
                <ExportButton label="Back up all campaigns" title="All campaigns" keys />
            </div>
        </Card>
    }
}
