//! Arriving at a screen and leaving it: the title, the menu, focus and scrolling.

use std::cell::RefCell;

use enchantry_campaign::Route;
use leptos::prelude::{document, window};
use web_sys::ScrollRestoration;

use super::page::{self, find};

thread_local! {
    /// How far down each screen was when it was left.
    static LEFT_AT: RefCell<Vec<(Route, f64)>> = const { RefCell::new(Vec::new()) };
}

/// Names the page after its heading and marks its place in the menu. After a move, it also hands
/// the heading focus, and starts at the top unless Back or Forward brought us here.
pub fn arrive(section: &str) {
    let heading = find("h1").and_then(|heading| heading.text_content()).unwrap_or_default();
    document().set_title(&format!("{heading} · Enchantry"));
    let old = find(".masthead [aria-current]");
    if let Some(old) = &old {
        _ = old.remove_attribute("aria-current");
    }
    if let Some(new) = find(&format!(".masthead nav [href='{section}']")) {
        _ = new.set_attribute("aria-current", "true");
    }
    if let (Some(tabs), Some(tab)) = (find(".tabs"), find(".tabs [aria-current]")) {
        tabs.set_scroll_left(tab.offset_left() - (tabs.client_width() - tab.offset_width()) / 2);
    }
    if old.is_some() {
        let route = page::route();
        let left_at = LEFT_AT.with_borrow(|left| Some(left.iter().find(|it| it.0 == route)?.1));
        page::focus(&["h1"]);
        window().scroll_to_with_x_and_y(0.0, left_at.filter(|_| is_return()).unwrap_or(0.0));
    }
    if let Ok(history) = window().history() {
        _ = history.replace_state(&true.into(), "");
    }
    // The browser would scroll while the screen being left is still there, and so stop short.
    leave_scrolling_to(ScrollRestoration::Manual);
}

pub fn leave(route: Route) {
    LEFT_AT.with_borrow_mut(|left| {
        left.retain(|it| it.0 != route);
        left.push((route, window().scroll_y().unwrap_or(0.0)));
    });
}

/// Before the page unloads: only the browser can scroll back after a reload.
pub fn depart() {
    leave_scrolling_to(ScrollRestoration::Auto);
}

fn leave_scrolling_to(whom: ScrollRestoration) {
    _ = window().history().and_then(|history| history.set_scroll_restoration(whom));
}

/// Whether Back, Forward or a reload brought us here.
pub fn is_return() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}
