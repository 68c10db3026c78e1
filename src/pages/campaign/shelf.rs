//! The roster and the stock.

use enchantry_campaign::{Campaign, Route};
use enchantry_rules::System;
use enchantry_rules::kit::units::whole;
use enchantry_rules::kit::{Choice, Holding, Shelf, Stock};

use super::{Finder, entries, framed};
use crate::components::basics::*;

pub fn page(shelf: Shelf) -> Draw {
    let finder = Finder::new();
    let (name, lead, empty) = match shelf {
        Shelf::Roster => (
            "Roster",
            "The people who do the work. Any form can be filled from here.",
            "Nobody is here yet.",
        ),
        Shelf::Stock => (
            "Stock",
            "What the group owns and knows. Projects reserve what they need.",
            "Nothing is here yet.",
        ),
    };
    framed(move |campaign| {
        let reserved = campaign.reserved(None);
        let stock = campaign.stock(&reserved);
        let all: Vec<_> = campaign
            .holdings
            .iter()
            .filter(|holding| holding.asset.kind().shelf == shelf)
            .collect();
        let matches = finder.matcher();
        let mut lists = Vec::new();
        for &system in System::ALL.iter().filter(|system| **system != System::Focus) {
            let belongs = |holding: &&Holding| {
                let kind = holding.asset.kind();
                group(kind.system) == group(system) && matches(&[&holding.name, kind.name])
            };
            let held: Vec<_> = all.iter().copied().filter(belongs).collect();
            lists.push(entries(group(system), held.len(), "", &|at| {
                entry(campaign, stock, held[at])
            }));
        }
        lists.push(paragraph("muted", if all.is_empty() { empty } else { "" }));
        vec![
            title(&campaign.name, name, lead),
            finder.view(all.len()),
            div("columns even", [div("stack", lists), adding(campaign, shelf)]),
        ]
    })
}

/// The two GURPS systems share one list.
fn group(system: System) -> &'static str {
    if system.is_gurps() { "GURPS" } else { system.label() }
}

fn entry(campaign: &Campaign, stock: Stock, holding: &Holding) -> Markup {
    let kind = holding.asset.kind();
    let mut about = vec![kind.name.to_owned()];
    about.extend(holding.asset.held().card(holding, &campaign.house).facts.into_iter().next());
    let reserved = stock.reserved(holding.id);
    let count = if kind.counted {
        span("chip", &format!("× {}", whole(holding.count)))
    } else {
        nothing()
    };
    let reserved = match reserved {
        0 => nothing(),
        _ if kind.counted => span("chip", &format!("{} reserved", whole(reserved))),
        _ => span("chip", "Reserved"),
    };
    let name = link("name", &holding.name, &Route::Holding(holding.id));
    div("entry", [div("", [name, count, reserved]), span("muted", &about.join(" · "))])
}

/// The systems that the campaign uses come first, and the others fold away.
fn adding(campaign: &Campaign, shelf: Shelf) -> Markup {
    let used = campaign.systems();
    let gurps = used.iter().any(|system| system.is_gurps());
    let in_use =
        |system: &System| used.is_empty() || used.contains(system) || (gurps && system.is_gurps());
    let offers = |wanted: bool| {
        let mut offers = Vec::new();
        for &system in System::ALL.iter().filter(|system| in_use(system) == wanted) {
            let kinds = system.assets().iter().enumerate().filter(|(_, kind)| kind.shelf == shelf);
            let links: Vec<_> = kinds
                .map(|(at, kind)| link("button small", kind.name, &Route::NewHolding(system, at)))
                .collect();
            if !links.is_empty() {
                offers.push(div(
                    "block",
                    [paragraph("label", system.label()), div("buttons", links)],
                ));
            }
        }
        div("stack", offers)
    };
    let others = if System::ALL.iter().all(in_use) {
        nothing()
    } else {
        fold("Other systems", "others", &|| offers(false))
    };
    div("no-print", [card("Add", [offers(true), others])])
}
