//! The screens, one for each route.

mod calculator;
mod campaign;
mod campaigns;
mod help;
mod home;
mod importing;
mod reader;
mod trouble;

use enchantry_campaign::Route;
use leptos::prelude::untrack;

use crate::app::app;
use crate::components::basics::{
    Draw, Markup, alert, announced, div, link, live, paragraph, title,
};
use crate::platform::{page, visits};

pub fn shell() -> Markup {
    let app = app();
    app.listen();
    let toast = live(Box::new(move || paragraph("toast", &app.toast.get())));
    let (trouble, screen) = (live(Box::new(trouble::alerts)), live(Box::new(screen)));
    div("", [trouble, screen, announced("toasts", toast)])
}

/// Each screen is made afresh for its route, and keeps itself up to date from then on.
fn screen() -> Markup {
    let route = app().route.get();
    let section = match route {
        Route::Home | Route::Calculator(_) | Route::Link(_) | Route::Open | Route::Unknown => {
            Route::Home
        }
        Route::Help(_) => Route::Help(None),
        _ => Route::Campaign,
    };
    let top = visits::left_at();
    page::later(0, Box::new(move || visits::arrive(&section.to_string(), top)));
    let draw: Draw = untrack(|| match route {
        Route::Home => Box::new(home::page),
        Route::Calculator(kind) => calculator::page(kind),
        Route::SavedQuote(id) => calculator::saved_page(id),
        Route::Campaigns => campaigns::page(),
        Route::Campaign => campaign::overview::page(),
        Route::Shelf(shelf) => campaign::shelf::page(shelf),
        Route::HouseRules => campaign::rules::page(),
        Route::Project(id) => campaign::project::page(id),
        Route::Holding(id) => campaign::holding::page(id),
        Route::NewHolding(system, kind) => campaign::holding::new_page(&system.assets()[kind]),
        Route::Link(code) => reader::link_page(&code),
        Route::Open => reader::open_page(),
        Route::Help(system) => Box::new(move || help::page(system)),
        Route::Unknown => Box::new(|| {
            missing(
                "This address is not one of Enchantry's. If it came as a link, it may have been cut short.",
            )
        }),
    });
    live(draw)
}

fn missing(message: &str) -> Markup {
    let ways = vec![
        link("button", "All calculators", &Route::Home),
        link("button", "The campaign", &Route::Campaign),
    ];
    div("page narrow", [title("", "Nothing here", ""), alert(message, []), div("buttons", ways)])
}
