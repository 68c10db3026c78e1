//! The Enchantry app: the only code that knows the browser.

mod app;
mod components;
mod editor;
mod pages;
mod platform;
mod signal;

use leptos::prelude::document;

fn main() {
    platform::report_panics();
    let root = document().get_element_by_id("app").expect("index.html has the root");
    root.set_text_content(None);
    leptos::mount::mount_to_renderer(&root, pages::shell).forget();
}
