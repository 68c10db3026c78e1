//! The Enchantry app: the only code that knows the browser.

mod app;
mod components;
mod editor;
mod pages;
mod platform;
mod signal;

use leptos::prelude::document;

/// Smaller and faster than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    let root = document().get_element_by_id("app").expect("index.html has the root");
    root.set_text_content(None);
    leptos::mount::mount_to_renderer(&root, pages::shell).forget();
}
