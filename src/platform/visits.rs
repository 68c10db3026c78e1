//! Arriving at a screen: the title, the menu, focus and scrolling.

use leptos::prelude::{document, window};
use web_sys::ScrollRestoration;

use super::page::{self, find};

/// Names the page after its heading and marks its place in the menu. After a move, it also hands
/// the heading focus, and scrolls to `top` or the start.
pub fn arrive(section: &str, top: Option<f64>) {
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
        page::focus(&["h1"]);
    }
    if old.is_some() || top.is_some() {
        window().scroll_to_with_x_and_y(0.0, top.unwrap_or(0.0));
    }
    mark_place();
}

/// A scroll that ends as a link is followed belongs to the screen being left, so it is not kept.
pub fn scrolled() {
    if left_at().is_some() {
        mark_place();
    }
}

/// Keeps how far down we are with this entry of the history. The browser would do that, but it
/// scrolls back while the screen being left is still there, and so stops short.
fn mark_place() {
    if let (Ok(history), Ok(top)) = (window().history(), window().scroll_y()) {
        _ = history.set_scroll_restoration(ScrollRestoration::Manual);
        _ = history.replace_state(&top.into(), "");
    }
}

/// How far down this screen was, if Back, Forward or a reload brought us here.
pub fn left_at() -> Option<f64> {
    window().history().ok()?.state().ok()?.as_f64()
}
