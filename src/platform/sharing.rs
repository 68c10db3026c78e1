//! The clipboard and the phone's share sheet.

use leptos::prelude::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use super::supports;

/// Copies text, then says whether that worked.
pub fn copy(text: &str, then: Box<dyn FnOnce(bool)>) {
    if supports("clipboard") {
        settle(window().navigator().clipboard().write_text(text), then)
    } else {
        then(false)
    }
}

fn settle(promise: js_sys::Promise, then: Box<dyn FnOnce(bool)>) {
    spawn_local(async move { then(JsFuture::from(promise).await.is_ok()) });
}

pub fn has_share_sheet() -> bool {
    supports("share")
}

pub fn open_share_sheet(title: &str, link: &str) {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    // Closing the sheet rejects the promise, and is no fault.
    settle(window().navigator().share_with_data(&data), Box::new(|_| ()));
}
