//! Downtime: who does what and when, letting time pass, and what came of it.

mod advance;
mod chart;
mod digest;
mod forecast;
mod games;
mod ledger;
mod queues;
mod today;

use advance::{AdvanceCard, HoldupCard};
use chart::Chart;
use digest::DigestCard;
use enchantry_campaign::{Campaign, Route};
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::systems::Game;
use forecast::ForecastCard;
use games::ForGame;
pub use ledger::LedgerPage;
use leptos::prelude::*;
use queues::Queues;
pub use today::Today;

use super::{Frame, HiddenFromPlayers};
use crate::form::Editor;
use crate::state::Campaigns;
use crate::ui::{ForGm, Link, Maybe, Title};

#[component]
pub fn CalendarPage() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let games = campaigns.memo(Campaign::games_with_time);
    let timeless = campaigns.memo(|campaign| campaign.games_with_ledger() == [Game::Pattern]);
    view! {
        <Frame>
            <Show when=move || !timeless.get() fallback=Timeless>
                <ForGame games screen=calendar />
            </Show>
        </Frame>
    }
}

#[component]
fn Timeless() -> impl IntoView {
    view! {
        <Title
            text="Calendar"
            lead="Pattern crafting takes no time. What it costs is in the ledger."
        />
        <div class="buttons">
            <Link class="button primary" label="Open the ledger" to=Route::Ledger />
        </div>
    }
}

fn calendar(game: Game) -> AnyView {
    let campaigns = expect_context::<Campaigns>();
    let schedule = campaigns.memo(move |campaign| campaign.schedule(game));
    let lanes = campaigns.memo(move |campaign| campaign.lanes(&schedule.read()));
    let holdup = campaigns.memo(move |campaign| campaign.holdup(game));
    let editor = Editor::new(&format!("advance-{game:?}"));
    // Where the next advance would end.
    let target = campaigns.memo(move |campaign| {
        let (wish, described) = campaign.advance_form(game, &editor.edits());
        let is_free = described.complaints.is_empty() && holdup.read().is_none();
        is_free.then(|| campaign.today(game) + wish.length)
    });
    let date = campaigns.memo(move |campaign| capitalised(&game.date(campaign.today(game))));
    view! {
        <Title eyebrow="Calendar" text=date />
        <Chart schedule lanes target />
        <div class="columns even">
            <div class="stack">
                <ForGm fallback=HiddenFromPlayers>
                    <Maybe
                        value=holdup
                        fallback=move || view! { <AdvanceCard game editor /> }
                        let:holdup
                    >
                        <HoldupCard game holdup />
                    </Maybe>
                </ForGm>
                <DigestCard game />
            </div>
            <div class="stack">
                <ForGm>
                    <Maybe value=target let:date>
                        <ForecastCard schedule date />
                    </Maybe>
                </ForGm>
                <Queues game lanes />
            </div>
        </div>
    }
    .into_any()
}
