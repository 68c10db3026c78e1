//! The first screen, which asks for the game and offers its tasks, and the list of all calculators.

mod calculators;

pub use calculators::Calculators;
use enchantry_campaign::Route;
use leptos::prelude::*;

use super::campaigns::SampleButton;
use crate::state::Campaigns;
use crate::ui::Link;

#[component]
pub fn Home() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let back = campaigns.memo(|campaign| format!("Back to {}", campaign.name));
    document().set_title("Enchantry");
    view! {
        <div class="page narrow">
            <div class="stack" inner_html=include_str!("way-in.html")></div>
            <div class="buttons">
                <Show when=move || campaigns.exists() fallback=SampleButton>
                    <Link class="button" label=back to=Route::Campaign />
                </Show>
            </div>
        </div>
    }
}
