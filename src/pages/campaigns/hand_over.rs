//! An opened hand-over link.

use std::sync::Arc;

use enchantry_campaign::{Route, link};
use leptos::prelude::*;

use super::LeavePlayerView;
use super::offer::Offer;
use crate::pages::Missing;
use crate::pages::importer::describe;
use crate::platform::history;
use crate::state::Navigation;
use crate::ui::{ForGm, Title};

#[component]
pub fn HandOverPage() -> AnyView {
    let code = expect_context::<Navigation>().hand_over;
    let copy = match link::decode_campaign(&code.read_value()) {
        Ok(copy) => Arc::new(copy),
        Err(cause) => {
            let why = match code.read_value().is_empty() {
                true => {
                    "A hand-over link is not kept, since it holds secrets. Open it again.".into()
                }
                false => format!("This link cannot be opened. {cause} Nothing has changed."),
            };
            return view! { <Missing why /> }.into_any();
        }
    };
    let on_done = Callback::new(|_| history::go(&Route::Campaign));
    let for_players = || {
        view! {
            <Title
                text="A campaign for the GM"
                lead="This link holds the GM's secrets, so player view cannot open it."
            />
            <div class="buttons">
                <LeavePlayerView />
            </div>
        }
    };
    view! {
        <div class="page narrow">
            <ForGm fallback=for_players>
                <Title
                    eyebrow="From the GM's other device"
                    text=copy.name.clone()
                    lead=format!("{}.", describe(&copy))
                />
                <Offer copy=copy.clone() on_done />
                <p class="hint">
                    "This link holds the GM's secrets, and is not for players. Nothing is stored \
                     until you choose."
                </p>
            </ForGm>
        </div>
    }
    .into_any()
}
