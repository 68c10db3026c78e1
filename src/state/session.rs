//! What lasts as long as the tab, such as half-typed forms.

use std::collections::HashMap;

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::platform::storage;

/// The tab's sessionStorage, with memory for whatever that will not take.
#[derive(Clone, Copy)]
pub struct Session {
    unstored: StoredValue<HashMap<String, String>>,
}

fn key(name: &str) -> String {
    format!("enchantry:{name}")
}

impl Session {
    pub(super) fn new() -> Self {
        Self { unstored: StoredValue::default() }
    }

    pub fn get<T: DeserializeOwned>(self, name: &str) -> Option<T> {
        serde_json::from_str(&self.read(name)?).ok()
    }

    fn read(self, name: &str) -> Option<String> {
        let unstored = self.unstored.read_value().get(name).cloned();
        unstored.or_else(|| storage::session()?.get_item(&key(name)).ok()?)
    }

    pub fn set<T: Serialize>(self, name: &str, value: &T) {
        if let Ok(text) = serde_json::to_string(value) {
            self.write(name, text);
        }
    }

    fn write(self, name: &str, text: String) {
        self.unstored.write_value().remove(name);
        if storage::session().is_none_or(|session| session.set_item(&key(name), &text).is_err()) {
            self.remove(name);
            self.unstored.write_value().insert(name.into(), text);
        }
    }

    /// Removes a text that was not stored as JSON, or not by this release.
    pub(super) fn take(self, name: &str) -> Option<String> {
        self.read(name).inspect(|_| self.remove(name))
    }

    pub fn remove(self, name: &str) {
        self.unstored.write_value().remove(name);
        if let Some(session) = storage::session() {
            _ = session.remove_item(&key(name));
        }
    }
}

/// What the current screen's values are filed under: its route, and its campaign if it has one.
#[derive(Clone)]
pub struct Screen(pub String);

/// A signal of the current screen that survives leaving it, and a reload.
pub struct TabValue<T> {
    value: RwSignal<T>,
    name: StoredValue<String>,
    session: Session,
}

impl<T> Clone for TabValue<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for TabValue<T> {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> TabValue<T> {
    pub fn new(name: &str) -> Self
    where
        T: Default,
    {
        Self::new_or(name, T::default)
    }

    pub fn new_or(name: &str, initial: impl FnOnce() -> T) -> Self {
        Self::filed_as(expect_context::<Screen>().name_of(name), initial)
    }

    /// One that belongs to no screen.
    pub fn filed_as(name: String, initial: impl FnOnce() -> T) -> Self {
        let session = expect_context::<Session>();
        let value = RwSignal::new(session.get(&name).unwrap_or_else(initial));
        Self { value, name: StoredValue::new(name), session }
    }

    pub fn with<U>(self, read: impl FnOnce(&T) -> U) -> U {
        self.value.with(read)
    }

    pub fn get(self) -> T
    where
        T: Clone,
    {
        self.value.get()
    }

    pub fn update<U>(self, change: impl FnOnce(&mut T) -> U) -> U {
        let outcome = change(&mut self.value.write());
        self.session.set(&self.name.read_value(), &*self.value.read_untracked());
        outcome
    }

    /// Sets a value that the next visit need not be told.
    pub fn reset(self, value: T) {
        self.value.set(value);
        self.session.remove(&self.name.read_value());
    }
}

impl Screen {
    pub fn name_of(&self, value: &str) -> String {
        format!("{}:{value}", self.0)
    }
}
