//! The first screen: what Enchantry is, and one tap to any calculator.

use enchantry_campaign::Route;
use enchantry_rules::System;
use enchantry_rules::kit::{Choice, ProcedureKind};

use super::campaigns::sample_button;
use crate::app::app;
use crate::components::basics::{Markup, card, div, link, list, paragraph, span, title};

pub fn page() -> Markup {
    let lead = "Plan a magic item, see its exact odds, send the quote, then run the work at the table. \
        It works offline, and your campaigns stay on your device.";
    let first = Route::Calculator(&System::Rapid.procedures()[0]);
    let campaign = match app().current() {
        Some(_) => link("button", &format!("Back to {}", app().campaign().name), &Route::Campaign),
        None => sample_button(),
    };
    let ways = vec![
        link("button primary", "See a quote", &first),
        campaign,
        link("button quiet", "Paste a link", &Route::Open),
    ];
    div(
        "page",
        [
            div(
                "hero",
                [
                    title(
                        "Enchantry",
                        "What will it cost, how long will it take, and what can go wrong?",
                        lead,
                    ),
                    div("buttons", ways),
                ],
            ),
            div("systems", System::ALL.iter().copied().map(system)),
        ],
    )
}

fn system(system: System) -> Markup {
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
    let entry = |kind: &'static ProcedureKind| {
        div("entry", [link("name", kind.name, &Route::Calculator(kind)), span("muted", kind.blurb)])
    };
    card(
        system.label(),
        [paragraph("muted", about), list("entries", system.procedures().iter().map(entry))],
    )
}
