//! The screens, one for each route.

mod calculator;
mod campaign;
mod campaigns;
mod game;
mod help;
mod home;
mod ideas;
mod importer;
mod inbox;
mod reader;
mod trouble;

use enchantry_campaign::Route;
pub use inbox::{FileAlert, Inbox};
use leptos::prelude::*;
pub use trouble::StorageAlerts;

use crate::platform::{history, page};
use crate::state::{Campaigns, Screen, Visit};
use crate::ui::{Alert, Link, Title};

#[component]
pub fn Page(visit: Visit) -> impl IntoView {
    let campaign = expect_context::<Campaigns>().current.get_untracked();
    let campaign = campaign.filter(|_| visit.route.is_in_campaign()).unwrap_or_default();
    provide_context(Screen(format!("{}{campaign}", visit.route)));
    provide_context(visit.clone());
    let route = visit.route.clone();
    Effect::new(move || {
        let visit = visit.clone();
        page::after_render(move || arrive(&visit));
    });
    untrack(|| screen(route))
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <home::Home /> }.into_any(),
        Route::Calculators => view! { <home::Calculators /> }.into_any(),
        Route::Calculator(kind) => view! { <calculator::CalculatorPage kind /> }.into_any(),
        Route::SavedQuote(id) => view! { <calculator::SavedQuotePage id /> }.into_any(),
        Route::Campaigns => view! { <campaigns::CampaignsPage /> }.into_any(),
        Route::Campaign => view! { <campaign::Overview /> }.into_any(),
        Route::Calendar => view! { <campaign::CalendarPage /> }.into_any(),
        Route::Ledger => view! { <campaign::LedgerPage /> }.into_any(),
        Route::Shelf(shelf) => view! { <campaign::ShelfPage shelf /> }.into_any(),
        Route::Cards => view! { <campaign::CardsPage /> }.into_any(),
        Route::HouseRules => view! { <campaign::HouseRules /> }.into_any(),
        Route::Enchantments => view! { <campaign::EnchantmentsPage /> }.into_any(),
        Route::Shops(chosen) => view! { <campaign::ShopsPage chosen /> }.into_any(),
        Route::Project(id) => view! { <campaign::ProjectPage id /> }.into_any(),
        Route::Holding(id) => view! { <campaign::HoldingPage id /> }.into_any(),
        Route::NewHolding(system, kind) => {
            view! { <campaign::NewHoldingPage system kind /> }.into_any()
        }
        Route::Link(code) => view! { <reader::LinkPage code /> }.into_any(),
        Route::HandOver(_) => view! { <campaigns::HandOverPage /> }.into_any(),
        Route::Open => view! { <reader::OpenPage /> }.into_any(),
        Route::Help(system) => view! { <help::Help system /> }.into_any(),
        Route::Unknown => {
            let why = "This address is not one of Enchantry's. If it came as a link, it may have \
                been cut short.";
            view! { <Missing why /> }.into_any()
        }
    }
}

/// Does what the browser would have done for a new page.
fn arrive(visit: &Visit) {
    let section = match &visit.route {
        Route::Help(_) => Route::Help(None),
        Route::Calendar => Route::Calendar,
        route if route.is_in_campaign() || *route == Route::Campaigns => Route::Campaign,
        Route::HandOver(_) => Route::Campaign,
        _ => Route::Home,
    };
    page::mark_menu(&section.to_string());
    let moved = visit.number > 0;
    if moved {
        page::focus(&["h1"]);
    }
    if moved || visit.scroll.is_some() {
        page::scroll_to(visit.scroll.unwrap_or(0.0));
    }
    history::save_scroll();
}

#[component]
fn Missing(#[prop(into)] why: String) -> impl IntoView {
    view! {
        <div class="page narrow">
            <Title text="Nothing here" />
            <Alert text=why />
            <div class="buttons">
                <Link class="button" label="All calculators" to=Route::Calculators />
                <Link class="button" label="The campaign" to=Route::Campaign />
            </div>
        </div>
    }
}
