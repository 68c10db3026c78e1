//! Focus, scrolling and the window's events.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Listens on the window for as long as the current component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Runs once the views have caught up with the signals, and before the browser paints.
pub fn after_render(task: impl FnOnce() + 'static) {
    /// Lists within lists catch up one level at a time.
    const DEEPEST_NESTING: usize = 8;
    spawn_local(async move {
        for _ in 0..DEEPEST_NESTING {
            tick().await;
        }
        task();
    });
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Moves focus to the first of these that exists.
pub fn focus(selectors: &[impl AsRef<str>]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector.as_ref())) {
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        _ = element.focus();
    }
}

/// Moves focus to a part of the page, and brings its start to the top of the screen.
pub fn reveal(selector: &str) {
    focus(&[selector]);
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Gives focus somewhere to land, if this change removes the button that has it.
pub fn catch_focus(selector: &'static str) {
    after_render(move || {
        if find(":focus").is_none() {
            focus(&[selector, "h1"]);
        }
    });
}

pub fn scroll_to(top: f64) {
    window().scroll_to_with_x_and_y(0.0, top);
}

/// Marks a link of the menu, which is in `index.html` so that it shows before the wasm arrives.
pub fn mark_menu(href: &str) {
    if let Some(old) = find(".masthead [aria-current]") {
        _ = old.remove_attribute("aria-current");
    }
    if let Some(new) = find(&format!(".masthead nav [href='{href}']")) {
        _ = new.set_attribute("aria-current", "true");
    }
}

pub fn print() {
    _ = window().print();
}
