//! The game that a campaign plays.

use enchantry_campaign::Command;
use enchantry_rules::systems::Game;
use leptos::prelude::*;
use strum::VariantArray;

use crate::platform;
use crate::state::{Campaigns, unique_id};

/// Changes the current campaign's game.
#[component]
pub fn CampaignGame() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let on_choose = Callback::new(move |game: Option<Game>| {
        if campaigns.command_with_toast(Command::SetGame(game), "Changed the game.").is_ok() {
            game.into_iter().for_each(platform::game::choose);
        }
    });
    view! { <GameField game=campaigns.memo(|campaign| campaign.game) on_choose /> }
}

#[component]
pub fn GameField(
    #[prop(into)] game: Signal<Option<Game>>,
    on_choose: Callback<Option<Game>>,
) -> impl IntoView {
    let id = unique_id();
    let option = move |&option: &Game| {
        let key: &str = option.into();
        view! {
            <option value=key prop:selected=move || game.get() == Some(option)>
                {option.to_string()}
            </option>
        }
    };
    view! {
        <div class="field">
            <label class="label" for=id.clone()>
                "Game"
            </label>
            <select
                id=id
                on:input:target=move |event| on_choose.run(event.target().value().parse().ok())
            >
                <option prop:selected=move || game.get().is_none()>"Not chosen"</option>
                {Game::VARIANTS.iter().map(option).collect_view()}
            </select>
        </div>
    }
}
