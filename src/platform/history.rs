//! The address, and how far down each entry of the history was scrolled.

use enchantry_campaign::Route;
use leptos::prelude::{location, window};
use web_sys::ScrollRestoration;

pub fn route() -> Route {
    Route::parse(&location().hash().unwrap_or_default())
}

pub fn go(route: &Route) {
    _ = location().set_hash(&route.to_string());
}

/// Moves to a route as if Back had led there, and with no `hashchange`.
pub fn enter(to: &Route) {
    let Ok(history) = window().history() else { return };
    _ = if route() == *to {
        history.replace_state(&0.into(), "")
    } else {
        history.push_state_with_url(&0.into(), "", Some(&to.to_string()))
    };
}

/// Changes the address of this entry of the history, with no `hashchange`.
pub fn replace(route: &Route) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&0.into(), "", Some(&route.to_string()));
    }
}

/// A route's whole address on this host.
pub fn address(route: &Route) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}{route}", here.split(['#', '?']).next().unwrap_or_default())
}

/// The browser would keep this itself, but it scrolls back while the screen being left is still
/// there, and so stops short.
pub fn save_scroll() {
    if let (Ok(history), Ok(top)) = (window().history(), window().scroll_y()) {
        _ = history.set_scroll_restoration(ScrollRestoration::Manual);
        _ = history.replace_state(&top.into(), "");
    }
}

/// How far down this screen was, if Back, Forward or a reload brought us here.
pub fn saved_scroll() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}
