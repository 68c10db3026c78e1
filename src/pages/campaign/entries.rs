//! Lists of what a campaign holds, and the box that searches them.

use enchantry_campaign::Route;
use enchantry_rules::base::Id;
use leptos::prelude::*;

use super::DeleteButton;
use crate::form::{Line, LineForm};
use crate::ui::{Card, Fold, KeyedList, Link, List, Maybe, Progress, part};

/// Lists get a search box once they pass this length.
const SEARCHABLE: usize = 8;
/// Longer lists show this many until the rest are asked for.
const FIRST_PAGE: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub id: Id,
    pub route: Route,
    pub name: String,
    pub about: String,
    /// What kind of thing it is, which a search finds too.
    pub kind: &'static str,
    pub chips: Vec<String>,
    pub progress: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Search(Line);

impl Search {
    pub fn new() -> Self {
        Self(Line::new("search"))
    }

    /// The entries that hold every word that was typed.
    fn filter(self, mut entries: Vec<Entry>) -> Vec<Entry> {
        let wanted = self.0.trimmed().to_lowercase();
        entries.retain(|entry| {
            let text = format!("{} {} {}", entry.name, entry.kind, entry.about).to_lowercase();
            wanted.split_whitespace().all(|word| text.contains(word))
        });
        entries
    }
}

#[component]
pub fn SearchBox(search: Search, entries: Memo<usize>) -> impl IntoView {
    // Once there, it stays: clearing it must not take it from under the cursor.
    let needed = Memo::new(move |before| {
        before == Some(&true) || entries.get() > SEARCHABLE || !search.0.trimmed().is_empty()
    });
    view! {
        <Show when=move || needed.get()>
            <LineForm line=search.0 label="Search" />
        </Show>
    }
}

#[component]
pub fn Entries(
    #[prop(into)] title: Signal<String>,
    entries: Memo<Vec<Entry>>,
    search: Search,
    /// What an empty list says. With nothing to say, it is left out.
    #[prop(optional)]
    empty: &'static str,
) -> impl IntoView {
    let found = Memo::new(move |_| search.filter(entries.get()));
    let first = part(found, |found| found.iter().take(FIRST_PAGE).cloned().collect());
    let rest = part(found, |found| found.iter().skip(FIRST_PAGE).cloned().collect::<Vec<_>>());
    let why_none =
        move || if entries.read().is_empty() { empty } else { "Nothing matches the search." };
    view! {
        <Show when=move || !empty.is_empty() || !found.read().is_empty()>
            <Card title>
                <Show
                    when=move || found.read().is_empty()
                    fallback=move || view! { <Rows entries=first /> }
                >
                    <p class="muted" prop:textContent=why_none></p>
                </Show>
                <Show when=move || !rest.read().is_empty()>
                    <Fold title=part(rest, |rest| format!("{} more", rest.len()))>
                        <Rows entries=rest />
                    </Fold>
                </Show>
            </Card>
        </Show>
    }
}

#[component]
fn Rows(entries: Memo<Vec<Entry>>) -> impl IntoView {
    view! {
        <ul class="entries">
            <KeyedList each=entries key=|entry| entry.id let:entry>
                <Row entry />
            </KeyedList>
        </ul>
    }
}

#[component]
fn Row(entry: Memo<Entry>) -> impl IntoView {
    let Entry { id, route, .. } = entry.get_untracked();
    let name = part(entry, |entry| entry.name.clone());
    // The others are deleted from their own screens, which show what depends on them.
    let delete = matches!(route, Route::SavedQuote(_)).then(|| {
        view! {
            <div class="buttons">
                <DeleteButton id name />
            </div>
        }
    });
    view! {
        <li class="entry">
            <div>
                <Link class="name" label=name to=route />
                <List each=part(entry, |entry| entry.chips.clone()) let:chip>
                    <span class="chip" prop:textContent=chip></span>
                </List>
            </div>
            <span class="muted" prop:textContent=part(entry, |entry| entry.about.clone())></span>
            <Maybe value=part(entry, |entry| entry.progress) let:share>
                <Progress label="Progress" share />
            </Maybe>
            {delete}
        </li>
    }
}
