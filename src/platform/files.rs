//! Files in and out.

use std::time::Duration;

use gloo_file::{Blob, ObjectUrl};
use gloo_net::http::Request;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;

/// Time enough for a slow browser to fetch a download from its address.
const DOWNLOAD_LIFE: Duration = Duration::from_secs(60);

/// Offers the user one of Enchantry's own files, named after a title.
pub fn download(title: &str, text: &str) {
    download_as(&format!("{title}.enchantry.json"), "application/json", text);
}

/// Offers the user a file. No browser says whether it was saved.
pub fn download_as(name: &str, mime: &str, text: &str) {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(mime)));
    let Ok(link) = document().create_element("a") else { return };
    let link: web_sys::HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    // The browser replaces whatever a file name cannot hold.
    link.set_download(name);
    link.click();
    set_timeout(move || drop(url), DOWNLOAD_LIFE);
}

#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error("It is too large: the limit is {} MB.", .0 / 1_000_000)]
    TooLarge(usize),
    #[error("It is not UTF-8 text. If it was edited by hand, save it again as UTF-8.")]
    NotUtf8(#[from] std::string::FromUtf8Error),
    #[error("The browser could not read it.")]
    Refused(#[from] gloo_file::FileReadError),
}

/// Reads a file of at most `largest` bytes as text.
pub async fn read(file: web_sys::File, largest: usize) -> Result<String, ReadError> {
    let file = gloo_file::File::from(file);
    if file.size() > largest as u64 {
        return Err(ReadError::TooLarge(largest));
    }
    Ok(String::from_utf8(gloo_file::futures::read_as_bytes(&file).await?)?)
}

/// One of the site's own files. The service worker keeps them all for offline use.
pub async fn fetch(name: &str) -> Option<String> {
    let response = Request::get(name).send().await.ok().filter(|response| response.ok())?;
    response.text().await.ok()
}
