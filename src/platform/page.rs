//! The address, focus, timers and window events.

use enchantry_campaign::Route;
use leptos::prelude::{document, on_cleanup, window};
use send_wrapper::SendWrapper;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget, HtmlElement};

pub fn route() -> Route {
    Route::parse(&window().location().hash().unwrap_or_default())
}

pub fn go(route: &Route) {
    _ = window().location().set_hash(&route.to_string());
}

/// A route's whole address on this host.
pub fn address(route: &Route) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{route}", here.split(['#', '?']).next().unwrap_or_default())
}

/// Calls a handler for each event, until it is dropped.
pub struct Listener {
    target: EventTarget,
    event: &'static str,
    handler: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(Event)>) -> Self {
        let handler = Closure::wrap(handler);
        _ = target.add_event_listener_with_callback(event, handler.as_ref().unchecked_ref());
        Self { target: target.clone(), event, handler }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let handler = self.handler.as_ref().unchecked_ref();
        _ = self.target.remove_event_listener_with_callback(self.event, handler);
    }
}

/// Listens on the window, for as long as the current screen or app lives.
pub fn listen(event: &'static str, handler: Box<dyn Fn(Event)>) {
    let listener = SendWrapper::new(Listener::new(&window(), event, handler));
    on_cleanup(move || drop(listener));
}

/// Runs after a delay in milliseconds. With 0, that is once pending views are drawn.
pub fn later(delay: i32, task: Box<dyn FnOnce()>) {
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&callback(task), delay);
}

/// A function for the browser to call once.
pub fn callback(task: Box<dyn FnOnce()>) -> js_sys::Function {
    Closure::once_into_js(task).unchecked_into()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Moves focus to the first of these that exists.
pub fn focus(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        _ = element.focus();
    }
}

/// After a redraw that may remove the focused button, gives focus somewhere to land.
pub fn catch_focus(selector: &'static str) {
    later(
        0,
        Box::new(move || {
            if find(":focus").is_none() {
                focus(&[selector, "h1"]);
            }
        }),
    );
}

pub fn print() {
    _ = window().print();
}

/// Text in lower case, for searching. The browser already has the tables for every script.
pub fn folded(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}
