//! The first screen: what Enchantry is, and one tap to any calculator.

use enchantry_campaign::Route;
use enchantry_rules::System;
use enchantry_rules::present::Kind;
use leptos::prelude::*;
use strum::VariantArray;

use super::campaigns::SampleButton;
use crate::state::Campaigns;
use crate::ui::{Card, Link, Title};

#[component]
pub fn Home() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let back = campaigns.memo(|campaign| format!("Back to {}", campaign.name));
    let lead = "Plan a magic item, see its exact odds, send the quote, then run the work at the \
        table. \
        It works offline, and your campaigns stay on your device.";
    view! {
        <div class="page">
            <div class="hero">
                <Title
                    eyebrow="Enchantry"
                    text="What will it cost, how long will it take, and what can go wrong?"
                    lead
                />
                <div class="buttons">
                    <Link
                        class="button primary"
                        label="See a quote"
                        to=Route::Calculator(&System::Rapid.calculators()[0])
                    />
                    <Show when=move || campaigns.exists() fallback=SampleButton>
                        <Link class="button" label=back to=Route::Campaign />
                    </Show>
                    <Link class="button quiet" label="Paste a link" to=Route::Open />
                </div>
            </div>
            <div class="systems">
                {System::VARIANTS
                    .iter()
                    .map(|&system| view! { <SystemCard system /> })
                    .collect_view()}
            </div>
        </div>
    }
}

#[component]
fn SystemCard(system: System) -> impl IntoView {
    let about = match system {
        System::Rapid => {
            "Faster than the book, and riskier: a secret roll every day, week or month."
        }
        System::Focus => {
            "A gem or a monster's organ holds the energy, so one mage can work in sittings."
        }
        System::Pattern => "A pattern, its parts and one d30, alone or in a group.",
        System::Lab => "Seasons of invention, with experiments, vis and lab texts.",
        System::Rhand => "No dice and no money: only points, and the months to earn them.",
    };
    let entry = |kind: &'static Kind| {
        view! {
            <li class="entry">
                <Link class="name" label=kind.name to=Route::Calculator(kind) />
                <span class="muted">{kind.blurb}</span>
            </li>
        }
    };
    view! {
        <Card title=system.to_string()>
            <p class="muted">{about}</p>
            <ul class="entries">{system.calculators().iter().map(entry).collect_view()}</ul>
        </Card>
    }
}
