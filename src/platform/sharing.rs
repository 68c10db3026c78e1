//! The clipboard and the phone's share sheet.

use leptos::prelude::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::ShareData;

use super::supports;

/// Copies text, then says whether that worked.
pub fn copy(text: &str, then: Box<dyn FnOnce(bool)>) {
    if !supports("clipboard") {
        return then(false);
    }
    let copying = JsFuture::from(window().navigator().clipboard().write_text(text));
    spawn_local(async move { then(copying.await.is_ok()) });
}

pub fn has_share_sheet() -> bool {
    supports("share")
}

pub fn open_share_sheet(title: &str, link: &str) {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    // Closing the sheet rejects the promise, and is no fault.
    spawn_local(async move { _ = sharing.await });
}
