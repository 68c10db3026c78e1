//! The game that this device plays. `public/game.js` keeps it, since the first screen needs it
//! before the wasm arrives.

use enchantry_rules::systems::Game;
use leptos::prelude::document;

pub fn chosen() -> Option<Game> {
    document().document_element()?.get_attribute("data-game")?.parse().ok()
}

pub fn choose(game: Game) {
    super::send_to_scripts("game", game.into());
}
