//! Views of data that is worked out afresh at each change, such as a form or a quote.
//!
//! `<For>` draws a row once, from a value. These hand each row a memo instead, so that a row keeps
//! its elements, and with them focus and the caret, and only what differs is touched.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Arc;

use leptos::prelude::*;

/// What a memo can hold.
pub trait Data: Clone + PartialEq + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Send + Sync + 'static> Data for T {}

type Derive<T> = Box<dyn Fn() -> T + Send + Sync>;

/// One part of a memo, which changes only when that part does.
pub fn part<T: Data, U: Data>(whole: Memo<T>, pick: fn(&T) -> U) -> Memo<U> {
    memo(Box::new(move || whole.with(pick)))
}

/// A memo's code is compiled for each closure that it is given, so the helpers here box theirs.
fn memo<T: PartialEq + Send + Sync + 'static>(derive: Derive<T>) -> Memo<T> {
    Memo::new(move |_| derive())
}

/// The same for a part that may go, such as an enum's variant. It is `None` if it is not there now.
pub fn variant<T: Data, U: Data>(whole: Memo<T>, pick: fn(&T) -> Option<U>) -> Option<Memo<U>> {
    while_present(Box::new(move || whole.with(pick)))
}

/// A view can run once more between its data going and its own removal, so the last value stays.
fn while_present<T: Data>(find: Derive<Option<T>>) -> Option<Memo<T>> {
    let first = untrack(&find)?;
    Some(Memo::new(move |last| find().unwrap_or_else(|| last.unwrap_or(&first).clone())))
}

/// Rows that keep their elements for as long as they keep their key. Equal keys go by order.
#[component]
pub fn KeyedList<T, K, KeyOf, Row, V>(each: Memo<Vec<T>>, key: KeyOf, children: Row) -> AnyView
where
    T: Data,
    K: Hash,
    KeyOf: Fn(&T) -> K + Send + Sync + 'static,
    Row: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let hashes = move || each.read().iter().map(|item| hash(key(item))).collect();
    let draw = move |place| {
        let (row, catch_up) = row_of(each, place);
        (children(row).into_any(), catch_up)
    };
    rows(Box::new(hashes), Box::new(draw))
}

/// Rows that keep their elements for as long as they keep their place.
#[component]
pub fn List<T, Row, V>(each: Memo<Vec<T>>, children: Row) -> impl IntoView
where
    T: Data,
    Row: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    view! { <KeyedList each key=|_| () children /> }
}

/// A view that is there while its value is.
#[component]
pub fn Maybe<T, Content, V>(
    value: Memo<Option<T>>,
    children: Content,
    #[prop(optional, into)] fallback: ViewFn,
) -> impl IntoView
where
    T: Data,
    Content: Fn(Memo<T>) -> V + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let content = move || variant(value, Option::clone).map(|value| children(value).into_any());
    shown(part(value, Option::is_some), Box::new(content), fallback)
}

fn shown(when: Memo<bool>, content: Derive<Option<AnyView>>, fallback: ViewFn) -> impl IntoView {
    view! { <Show when=move || when.get() fallback>{content()}</Show> }
}

/// A key's hash, and how many rows before it have the same.
type RowKey = (u64, usize);

/// Has a row take the item at its present place, if that differs from what it shows.
type CatchUp = Box<dyn Fn(usize) + Send + Sync>;

type DrawRow = Box<dyn Fn(usize) -> (AnyView, CatchUp) + Send + Sync>;

fn rows(hashes: Derive<Vec<u64>>, draw: DrawRow) -> AnyView {
    let drawn = StoredValue::new(HashMap::<RowKey, CatchUp>::new());
    let each = move || {
        let keys = numbered(hashes());
        let mut before = std::mem::take(&mut *drawn.write_value());
        for (place, key) in keys.iter().enumerate() {
            if let Some(catch_up) = before.remove(key) {
                catch_up(place);
                drawn.write_value().insert(*key, catch_up);
            }
        }
        keys.into_iter().enumerate()
    };
    let draw = Arc::new(draw);
    let row = move |(place, key)| {
        let (view, catch_up) = draw(place);
        drawn.write_value().insert(key, catch_up);
        view
    };
    view! { <For each key=|(_, key)| *key children=row /> }.into_any()
}

/// A row has a signal of its own. If it followed the list, each change would wake every row.
fn row_of<T: Data>(each: Memo<Vec<T>>, place: usize) -> (Memo<T>, CatchUp) {
    let shown = RwSignal::new(each.read_untracked()[place].clone());
    let catch_up = move |place: usize| {
        let item = &each.read_untracked()[place];
        if *shown.read_untracked() != *item {
            shown.set(item.clone());
        }
    };
    (memo(Box::new(move || shown.get())), Box::new(catch_up))
}

pub fn hash(key: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(key)
}

fn numbered(hashes: Vec<u64>) -> Vec<RowKey> {
    let mut seen = HashMap::new();
    let number = |hash| (hash, *seen.entry(hash).and_modify(|count| *count += 1).or_insert(0));
    hashes.into_iter().map(number).collect()
}
