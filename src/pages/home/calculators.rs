//! Every calculator, with those of the chosen game first.

use enchantry_campaign::Route;
use enchantry_rules::System;
use enchantry_rules::present::Kind;
use leptos::prelude::*;
use strum::VariantArray;

use crate::platform::game;
use crate::ui::{Card, Link, Title};

#[component]
pub fn Calculators() -> impl IntoView {
    let chosen = game::chosen();
    let (ours, others): (Vec<System>, Vec<System>) =
        System::VARIANTS.iter().partition(|system| Some(system.game()) == chosen);
    let card = |system| view! { <SystemCard system /> };
    view! {
        <div class="page">
            <Title text="All calculators" />
            <div class="systems">{ours.into_iter().chain(others).map(card).collect_view()}</div>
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
