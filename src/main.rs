//! The Enchantry app: the only code that knows the browser.
//!
//! `pages` are built from `form`, `sheet` and `table`, and those from the small parts in `ui`.
//! They share `state` through context, and reach the browser through `platform`.

mod app;
mod card;
mod form;
mod pages;
mod platform;
mod sheet;
mod state;
mod table;
mod ui;

fn main() {
    platform::report_panics();
    let root = platform::page::find("#app").expect("index.html has the root");
    root.set_text_content(None);
    leptos::mount::mount_to(root, app::App).forget();
}
