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

/// Says whether it opened.
pub async fn open_share_sheet(title: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&data)).await else {
        return true;
    };
    // It was closed with nothing chosen, or is still open from the last tap.
    let name = js_sys::Reflect::get(&error, &"name".into()).unwrap_or_default();
    name == "AbortError" || name == "InvalidStateError"
}
