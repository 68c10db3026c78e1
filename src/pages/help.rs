//! The manual, offline.

use enchantry_campaign::Route;
use enchantry_rules::System;
use enchantry_rules::kit::Choice;

use crate::components::basics::{Markup, div, element, link, tabs};

/// Our own pages from `docs/`, by name, as HTML.
const PAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/help.rs"));

pub fn page(system: Option<System>) -> Markup {
    let name = system.map_or("using", Choice::key);
    let html =
        PAGES.iter().find(|page| page.0.eq_ignore_ascii_case(name)).map_or("", |page| page.1);
    let mut links = vec![link("", "Using Enchantry", &Route::Help(None))];
    links.extend(
        System::ALL.iter().map(|&system| link("", system.key(), &Route::Help(Some(system)))),
    );
    let article = element("article", "prose").html(html);
    let try_it = system.map(|system| {
        link("button primary", "Open the calculator", &Route::Calculator(&system.procedures()[0]))
    });
    div("page narrow", [tabs("Help pages", links), article, div("buttons", try_it)])
}
