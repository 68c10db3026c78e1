//! The clipboard and the phone's share sheet.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::supports;

/// Copies text, and says whether that worked.
pub async fn copy(text: &str) -> bool {
    supports("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    supports("share")
}

pub async fn open_share_sheet(title: &str, link: &str) {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    // Closing the sheet rejects the promise, and is no fault.
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
