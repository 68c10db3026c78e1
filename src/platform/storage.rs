//! Campaigns in localStorage, and half-typed forms in the tab's sessionStorage.

use std::cell::RefCell;

use enchantry_campaign::Store;
use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Safari's quota in UTF-16 units, which is the smallest.
pub const QUOTA: usize = 2_600_000;

const SESSION_PREFIX: &str = "enchantry:";

/// localStorage, or nothing where the browser blocks it.
#[derive(Clone, Copy)]
pub struct Local {
    pub blocked: bool,
}

impl Local {
    /// gloo-storage throws when storage is blocked, so ask web-sys first.
    pub fn probe() -> Self {
        Self { blocked: !matches!(window().local_storage(), Ok(Some(_))) }
    }

    fn raw(self) -> Option<web_sys::Storage> {
        (!self.blocked).then(LocalStorage::raw)
    }

    /// UTF-16 units in use by the whole origin, which shares one quota.
    pub fn usage(self) -> usize {
        let units = |text: &str| text.encode_utf16().count();
        self.keys()
            .iter()
            .map(|key| units(key) + self.read(key).map_or(0, |text| units(&text)))
            .sum()
    }
}

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        let Some(raw) = self.raw() else { return Vec::new() };
        (0..raw.length().unwrap_or(0)).filter_map(|index| raw.key(index).ok()?).collect()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        self.raw().is_some_and(|raw| raw.set_item(key, text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(raw) = self.raw() {
            _ = raw.remove_item(key);
        }
    }
}

/// Asks the browser not to evict the campaigns. It may still refuse.
pub fn ask_to_persist() {
    if super::supports("storage") {
        _ = window().navigator().storage().persist();
    }
}

fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

thread_local! {
    /// Notes that wait for [`flush`], or that sessionStorage would not take.
    static UNSTORED: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// What this tab noted under a name.
pub fn noted(name: &str) -> Option<String> {
    let unstored =
        UNSTORED.with_borrow(|notes| Some(notes.iter().find(|note| note.0 == name)?.1.clone()));
    unstored.or_else(|| session()?.get_item(&format!("{SESSION_PREFIX}{name}")).ok()?)
}

/// Notes something until the tab closes.
pub fn note(name: &str, text: &str) {
    jot(name, text.into());
    flush();
}

/// The same, but it outlasts a reload only after the next [`flush`].
fn jot(name: &str, text: String) {
    UNSTORED.with_borrow_mut(|notes| {
        notes.retain(|note| note.0 != name);
        notes.push((name.into(), text));
    });
}

/// Stores the notes that are waiting.
pub fn flush() {
    let Some(session) = session() else { return };
    let refused = |(name, text): &(String, String)| {
        session.set_item(&format!("{SESSION_PREFIX}{name}"), text).is_err()
    };
    UNSTORED.with_borrow_mut(|notes| notes.retain(refused));
}

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_str(&noted(name)?).ok()
}

/// Notes a value. It is stored in the next task, which keeps that out of a keystroke's way.
pub fn remember<T: Serialize>(name: &str, value: &T) {
    if let Ok(text) = serde_json::to_string(value) {
        jot(name, text);
        super::page::later(0, Box::new(flush));
    }
}

pub fn forget(name: &str) {
    UNSTORED.with_borrow_mut(|notes| notes.retain(|note| note.0 != name));
    if let Some(session) = session() {
        _ = session.remove_item(&format!("{SESSION_PREFIX}{name}"));
    }
}
