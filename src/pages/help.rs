//! The manual, offline.

use enchantry_campaign::Route;
use enchantry_rules::System;
use enchantry_rules::kit::Choice;

use crate::components::basics::{Markup, div, element, link, tabs, title};
use crate::platform::page;

pub fn page(system: Option<System>) -> Markup {
    let name = system.map_or("using", Choice::key).to_ascii_lowercase();
    wasm_bindgen_futures::spawn_local(async move {
        if let Ok(response) =
            gloo_net::http::Request::get(&format!("help-{name}.html")).send().await
            && let (Ok(html), Some(article)) = (response.text().await, page::find("article"))
        {
            article.set_inner_html(&html);
        }
    });
    let mut links = vec![link("", "Using Enchantry", &Route::Help(None))];
    links.extend(
        System::ALL.iter().map(|&system| link("", system.key(), &Route::Help(Some(system)))),
    );
    let article = element("article", "prose");
    let heading = title("", system.map_or("Using Enchantry", Choice::label), "");
    let try_it = system.map(|system| {
        link("button primary", "Open the calculator", &Route::Calculator(&system.procedures()[0]))
    });
    div("page narrow", [tabs("Help pages", links), heading, article, div("buttons", try_it)])
}
