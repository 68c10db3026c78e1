//! Each game has a calendar and a ledger of its own.

use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::state::{Campaigns, TabValue};

/// The game whose calendar and ledger this tab last asked for.
pub fn chosen_game() -> TabValue<Option<Game>> {
    TabValue::filed_as("calendar-game".into(), || None)
}

/// One game's screen, under a choice of game if there is more than one.
#[component]
pub fn ForGame(games: Memo<Vec<Game>>, screen: fn(Game) -> AnyView) -> impl IntoView {
    let latest = untrack(|| {
        expect_context::<Campaigns>().with(|campaign| Some(campaign.projects.last()?.game()))
    });
    let chosen = chosen_game();
    let shown = Memo::new(move |_| {
        let games = games.read();
        let mut wanted = [chosen.get(), latest].into_iter().flatten();
        wanted.find(|game| games.contains(game)).or(games.first().copied()).unwrap_or(Game::Gurps)
    });
    view! {
        <Show when=move || { games.read().len() > 1 }>
            <div class="segments no-print" role="radiogroup" aria-label="Game">
                <For each=move || games.get() key=|game| *game let:game>
                    <label>
                        <span>{game.to_string()}</span>
                        <input
                            type="radio"
                            name="game"
                            prop:checked=move || shown.get() == game
                            on:input=move |_| chosen.update(|chosen| *chosen = Some(game))
                        />
                    </label>
                </For>
            </div>
        </Show>
        <For each=move || [shown.get()] key=|game| *game children=screen />
    }
}
