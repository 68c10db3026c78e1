//! Headings, panels and bars.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::List;
use crate::platform::page;

/// The top of a screen: where it belongs, its one `h1`, and a line about it. It names the tab too.
#[component]
pub fn Title(
    #[prop(optional, into)] eyebrow: Signal<String>,
    #[prop(into)] text: Signal<String>,
    #[prop(optional, into)] lead: Signal<String>,
) -> impl IntoView {
    name_tab(text);
    view! {
        <div class="title">
            <p class="eyebrow" prop:textContent=eyebrow></p>
            <h1 prop:textContent=text></h1>
            <p class="lead" prop:textContent=lead></p>
        </div>
    }
}

pub fn name_tab(title: Signal<String>) {
    Effect::new(move || document().set_title(&format!("{} · Enchantry", title.read())));
}

/// A raised panel under a heading.
#[component]
pub fn Card(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("card {class}")>
            <h2 prop:textContent=title></h2>
            {children()}
        </div>
    }
}

/// A row of links that scrolls, with the current one in view.
#[component]
pub fn Tabs(#[prop(into)] label: String, children: Children) -> impl IntoView {
    let tabs = NodeRef::<html::Nav>::new();
    // Measuring lays the page out, so it waits until the page is whole.
    tabs.on_load(|tabs| page::after_render(move || centre_current(&tabs)));
    view! {
        <nav class="tabs" aria-label=label node_ref=tabs>
            {children()}
        </nav>
    }
}

fn centre_current(tabs: &HtmlElement) {
    if let Ok(Some(tab)) = tabs.query_selector("[aria-current]") {
        let tab: HtmlElement = tab.unchecked_into();
        tabs.set_scroll_left(tab.offset_left() - (tabs.client_width() - tab.offset_width()) / 2);
    }
}

#[component]
pub fn Progress(
    label: &'static str,
    /// From 0 to 1.
    #[prop(into)]
    share: Signal<f64>,
) -> impl IntoView {
    let percent = move || (share.get() * 100.0) as i32;
    view! { <progress aria-label=label max="100" value=percent></progress> }
}

#[component]
pub fn Bullets(lines: Memo<Vec<String>>) -> impl IntoView {
    view! {
        <ul class="bullets">
            <List each=lines let:line>
                <li prop:textContent=line></li>
            </List>
        </ul>
    }
}
