//! A text box that offers a list, after the ARIA Authoring Practices' editable combobox.

use enchantry_rules::present::form::{Suggestion, Suggestions};
use enchantry_rules::systems::Stocks;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::text::{Naming, TextBox};
use crate::platform::page;
use crate::state::Campaigns;
use crate::ui::{List, part};

/// The options that are drawn at each key, which overfill the list. Moving in it draws the rest.
const FIRST_OPTIONS: usize = 8;

/// Why the list is open.
#[derive(Clone, Copy, PartialEq)]
enum Opened {
    ByTyping,
    OnPurpose,
}

#[derive(Clone, PartialEq)]
struct Offered {
    place: usize,
    suggestion: Suggestion,
}

#[component]
pub(super) fn Combobox(
    naming: Naming,
    text: Memo<String>,
    suggestions: Memo<Suggestions>,
    on_input: Callback<String>,
) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let opened = RwSignal::new(None::<Opened>);
    let active = RwSignal::new(None::<usize>);
    let offered = Memo::new(move |_| {
        let Some(opened) = opened.get() else { return Vec::new() };
        let text = text.get();
        let mut found = campaigns.with(|campaign| {
            suggestions
                .read()
                .matching(&text, Stocks { holdings: &campaign.holdings, reserved: &[] })
        });
        // A name that is typed in full has been chosen.
        if opened == Opened::ByTyping && found.iter().any(|it| it.is_named(&text)) {
            found.clear();
        }
        found
            .into_iter()
            .enumerate()
            .map(|(place, suggestion)| Offered { place, suggestion })
            .collect()
    });
    let (browsing, list) = (RwSignal::new(false), NodeRef::<html::Ul>::new());
    let drawn = Memo::new(move |_| {
        let most = if browsing.get() { usize::MAX } else { FIRST_OPTIONS };
        offered.read().iter().take(most).cloned().collect()
    });
    let is_open = part(offered, |offered| !offered.is_empty());
    let list_id = move || naming.id() + "-list";
    let option_id = move |place: usize| format!("{}-option-{place}", naming.id());

    let open = move |why: Option<Opened>| {
        opened.set(why.filter(|_| !naming.locked.get()));
        active.set(None);
        list.get().filter(|_| browsing.get()).inspect(|list| list.set_scroll_top(0));
        browsing.set(why == Some(Opened::OnPurpose));
    };
    let choose = move |place: usize| {
        let chosen = offered.read().get(place).map(|it| it.suggestion.text.clone());
        open(None);
        chosen.into_iter().for_each(|text| on_input.run(text));
    };
    let typed = Callback::new(move |text: String| {
        open(Some(Opened::ByTyping));
        // Enter takes the catalogue's best match. Elsewhere any name will do, and Enter may submit.
        if suggestions.read().is_searched() && !text.trim().is_empty() {
            active.set(Some(0));
        }
        on_input.run(text);
    });
    let step = move |down: bool| {
        if !is_open.get() {
            open(Some(Opened::OnPurpose));
        }
        let Some(last) = offered.read().len().checked_sub(1) else { return };
        let place = match (active.get(), down) {
            (Some(place), true) if place < last => place + 1,
            (Some(place), false) if place > 0 => place - 1,
            (_, true) => 0,
            (_, false) => last,
        };
        active.set(Some(place));
        browsing.set(true);
        page::after_render(move || scroll_to_option(&list_id(), &option_id(place)));
    };
    let on_key = move |event: KeyboardEvent| {
        match (&*event.key(), active.get().filter(|_| is_open.get())) {
            _ if event.is_composing() => return,
            ("ArrowDown", _) => step(true),
            ("ArrowUp", _) => step(false),
            ("Enter", Some(place)) => choose(place),
            ("Escape", _) if is_open.get() => open(None),
            _ => return,
        }
        event.prevent_default();
    };
    let on_scroll = move |_| {
        *browsing.write() |= list.get().is_some_and(|list| list.scroll_top() > 0);
    };
    let active_id = move || active.get().filter(|_| is_open.get()).map(option_id);
    view! {
        <div class="combobox" on:keydown=on_key on:focusout=move |_| open(None)>
            <TextBox
                naming
                text
                mode="text"
                on_input=typed
                attr:role="combobox"
                attr:aria-autocomplete="list"
                attr:aria-expanded=move || is_open.get().to_string()
                attr:aria-controls=list_id()
                attr:aria-activedescendant=active_id
                on:click=move |_| open((!is_open.get()).then_some(Opened::OnPurpose))
            />
            // Pressing the list must leave focus in the box.
            <ul
                node_ref=list
                id=list_id()
                role="listbox"
                aria-label="Suggestions"
                tabindex="-1"
                hidden=move || !is_open.get()
                on:mousedown=|event| event.prevent_default()
                on:scroll=on_scroll
            >
                <List each=drawn let:option>
                    <li
                        role="option"
                        id=option_id(option.read_untracked().place)
                        aria-selected=move || {
                            (active.get() == Some(option.read().place)).to_string()
                        }
                        on:click=move |_| choose(option.get().place)
                    >
                        <OptionText suggestion=part(option, |it| it.suggestion.clone()) />
                    </li>
                </List>
            </ul>
        </div>
    }
}

#[component]
fn OptionText(suggestion: Memo<Suggestion>) -> impl IntoView {
    view! {
        <span class="name" prop:textContent=part(suggestion, |it| it.text.clone())></span>
        <span class="note" prop:textContent=part(suggestion, |it| it.detail.clone())></span>
        <span class="unconfirmed" hidden=move || !suggestion.read().unconfirmed>
            "unconfirmed"
        </span>
    }
}

/// Scrolls the list, and not the page, as little as shows an option.
fn scroll_to_option(list: &str, option: &str) {
    let find = |id| page::find(&format!("#{id}"));
    if let Some((list, option)) = find(list).zip(find(option)) {
        let least = option.offset_top() + option.offset_height() - list.client_height();
        list.set_scroll_top(list.scroll_top().max(least).min(option.offset_top()));
    }
}
