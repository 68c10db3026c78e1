//! The manual. `tools/help` makes its pages from `docs/`.

use enchantry_campaign::Route;
use enchantry_rules::System;
use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use strum::VariantArray;

use crate::platform::{files, page};
use crate::state::Visit;
use crate::ui::{Link, Tabs, Title};

const USING: &str = "Using Enchantry";
const NOT_LOADED: &str = "<p role=alert>This page did not load. Go online once, then reload.</p>";

#[component]
pub fn Help(system: Option<System>) -> impl IntoView {
    let file = format!("help-{}.html", system.map_or("using", <&str>::from));
    let html = RwSignal::new(String::new());
    let scroll = expect_context::<Visit>().scroll;
    spawn_local_scoped_with_cancellation(async move {
        html.set(files::fetch(&file).await.unwrap_or_else(|| NOT_LOADED.into()));
        if let Some(top) = scroll {
            page::after_render(move || page::scroll_to(top));
        }
    });
    let tab =
        |&system: &System| view! { <Link label=short_name(system) to=Route::Help(Some(system)) /> };
    let calculator = |system: System| {
        view! {
            <Link
                class="button primary"
                label="Open the calculator"
                to=Route::Calculator(&system.calculators()[0])
            />
        }
    };
    view! {
        <div class="page narrow">
            <Tabs label="Help pages">
                <Link label=USING to=Route::Help(None) />
                {System::VARIANTS.iter().map(tab).collect_view()}
            </Tabs>
            <Title text=system.map_or(USING.into(), |system| system.to_string()) />
            <article class="prose" inner_html=html></article>
            <div class="buttons">{system.map(calculator)}</div>
        </div>
    }
}

fn short_name(system: System) -> &'static str {
    match system {
        System::Rapid => "Rapid",
        System::Focus => "Focus",
        System::Pattern => "Pattern",
        System::Lab => "Lab",
        System::Rhand => "Rhand",
    }
}
