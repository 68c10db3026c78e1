//! The roster and the stock.

use enchantry_campaign::{Campaign, Route};
use enchantry_rules::base::{Holding, Kept, Shelf};
use enchantry_rules::present::units::whole;
use enchantry_rules::systems::Game;
use enchantry_rules::{Asset, System};
use leptos::prelude::*;
use strum::VariantArray;

use super::Frame;
use super::entries::{Entries, Entry, Search, SearchBox};
use super::import::ImportPreview;
use crate::pages::inbox::{Inbox, OpenFile, shelf_for};
use crate::state::{Campaigns, PlayerView};
use crate::ui::{Card, Fold, ForGm, Link, Title, part};

#[component]
pub fn ShelfPage(shelf: Shelf) -> impl IntoView {
    let (inbox, player_view) = (expect_context::<Inbox>(), expect_context::<PlayerView>());
    let waiting = Memo::new(move |_| {
        inbox.sheet.get().filter(|document| shelf_for(document) == shelf && player_view.is_off())
    });
    view! {
        <Frame>
            {move || match waiting.get() {
                Some(document) => view! { <ImportPreview document /> }.into_any(),
                None => view! { <Contents shelf /> }.into_any(),
            }}
        </Frame>
    }
}

#[component]
fn Contents(shelf: Shelf) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let (name, lead, empty, import) = match shelf {
        Shelf::Roster => (
            "Roster",
            "The people who do the work. Any form can pick from here.",
            "Nobody is here yet. Add someone, or import their GURPS Character Sheet file.",
            "Import character",
        ),
        Shelf::Stock => (
            "Stock",
            "What the group owns and knows. Projects reserve what they need.",
            "Nothing is here yet.",
            "Import equipment",
        ),
    };
    let search = Search::new();
    let count =
        campaigns.memo(move |it| it.holdings.iter().filter(|it| it.asset.shelf() == shelf).count());
    let list = move |&game: &Game| {
        view! {
            <Entries
                title=game.to_string()
                entries=campaigns.memo(move |campaign| entries(campaign, shelf, game))
                search
            />
        }
    };
    view! {
            <Title eyebrow=campaigns.memo(|campaign| campaign.name.clone()) text=name lead />
            <div class="buttons">
                <ForGm>
                    <OpenFile label=import />
                </ForGm>
                {(shelf == Shelf::Stock)
                    .then(|| view! { <Link class="button" label="Item cards" to=Route::Cards /> })}
            </div>
            <SearchBox search entries=count />
            <div class="columns even">
                <div class="stack">
                    {Game::VARIANTS.iter().map(list).collect_view()}
                    <Show when=move || count.get() == 0>
                        <p class="muted">{empty}</p>
                    </Show>
                </div>
                <ForGm>
                    <Add shelf />
                </ForGm>
            </div>
    }
}

fn entries(campaign: &Campaign, shelf: Shelf, game: Game) -> Vec<Entry> {
    let claims = campaign.reserved(None);
    let entry = |holding: Holding<Asset>| {
        let (kind, counted) = (holding.asset.noun(), holding.asset.is_counted());
        let count = counted.then(|| format!("× {}", whole(holding.count)));
        let reserved = match claims
            .iter()
            .filter(|it| it.id == holding.id)
            .map(|it| i64::from(it.count))
            .sum()
        {
            0_i64 => None,
            reserved if counted => Some(format!("{} reserved", whole(reserved))),
            _ => Some("Reserved".into()),
        };
        Entry {
            id: holding.id,
            route: Route::Holding(holding.id),
            about: format!("{kind} · {}", holding.card(campaign.context(&claims)).summary),
            name: holding.name,
            kind,
            chips: count.into_iter().chain(reserved).collect(),
            progress: None,
        }
    };
    campaign
        .holdings
        .iter()
        .filter(|it| it.asset.shelf() == shelf && it.asset.game() == game)
        .map(entry)
        .collect()
}

/// The games that the campaign uses come first, and the others fold away.
#[component]
fn Add(shelf: Shelf) -> impl IntoView {
    let systems = expect_context::<Campaigns>().memo(|campaign| {
        let used = campaign.systems();
        let in_use = |system: &System| used.is_empty() || used.contains(system);
        System::VARIANTS.iter().copied().partition::<Vec<_>, _>(in_use)
    });
    let (used, others) =
        (part(systems, |(used, _)| used.clone()), part(systems, |(_, others)| others.clone()));
    view! {
        <Card class="no-print" title="Add">
            <Kinds shelf systems=used />
            <Show when=move || !others.read().is_empty()>
                <Fold title="Other systems">
                    <Kinds shelf systems=others />
                </Fold>
            </Show>
        </Card>
    }
}

#[component]
fn Kinds(shelf: Shelf, systems: Memo<Vec<System>>) -> impl IntoView {
    let block = move |system: System| {
        let kinds =
            system.assets().into_iter().enumerate().filter(|(_, kind)| kind.shelf() == shelf);
        let link = |(at, kind): (usize, Asset)| {
            let to = Route::NewHolding(system, at);
            view! { <Link class="button small" label=kind.noun() to /> }
        };
        let links: Vec<_> = kinds.map(link).collect();
        (!links.is_empty()).then(|| {
            view! {
                <div class="block">
                    <p class="label">{system.to_string()}</p>
                    <div class="buttons">{links}</div>
                </div>
            }
        })
    };
    view! { <For each=move || systems.get() key=|system| *system children=block /> }
}
