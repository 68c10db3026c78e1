//! The browser's two stores, either of which it may block.

use enchantry_campaign::{Device, Store};
use gloo_storage::{LocalStorage, Storage};
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Safari's quota in UTF-16 units, which is the smallest.
pub const QUOTA: usize = 2_600_000;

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

    /// Text is far quicker to hand to the browser than to take from it.
    fn holds(&self, key: &str, text: &str) -> bool {
        let held = self.raw().and_then(|raw| Reflect::get(&raw, &key.into()).ok());
        held.is_some_and(|held| held == JsValue::from_str(text))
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

impl Device for Local {
    fn now(&self) -> i64 {
        super::now()
    }

    fn entropy(&self) -> u32 {
        super::entropy()
    }
}

/// Asks the browser not to evict the campaigns. It may still refuse.
pub fn ask_to_persist() {
    if super::supports("storage") {
        _ = window().navigator().storage().persist();
    }
}

pub fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}
