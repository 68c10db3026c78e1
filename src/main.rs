//! The Enchantry app: the only code that knows the browser.

mod app;
mod components;
mod editor;
mod pages;
mod platform;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

fn main() {
    let root = document().get_element_by_id("app").expect("index.html has the root");
    root.set_text_content(None);
    leptos::mount::mount_to(root.unchecked_into(), || pages::shell().into_view()).forget();
}
