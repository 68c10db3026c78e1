//! Files in and out.

use enchantry_rules::kit::units::whole;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlAnchorElement, Url};

use super::page;

/// Hands the user a JSON file named after a title.
pub fn download(title: &str, text: &str) {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &kind);
    let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) else { return };
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        // The browser replaces whatever a file name cannot hold.
        link.set_download(&format!("{title}.enchantry.json"));
        link.click();
    }
    page::later(60_000, Box::new(move || _ = Url::revoke_object_url(&url)));
}

/// What became of reading a file: its text, or why not.
pub type Text = Result<String, String>;

/// Reads a file as text, unless it has more than `largest` bytes.
pub fn read(file: File, largest: usize, then: Box<dyn FnOnce(Text)>) {
    if file.size() > largest as f64 {
        return then(Err(format!(
            "It is too large: the limit is {} MB.",
            whole((largest / 1_000_000) as i64)
        )));
    }
    let Ok(reader) = FileReader::new() else { return };
    let finished = reader.clone();
    reader.set_onloadend(Some(&page::callback(Box::new(move || {
        let text = finished.result().ok().and_then(|text| text.as_string());
        then(text.ok_or_else(|| "The browser could not read it.".into()));
    }))));
    _ = reader.read_as_text(&file);
}
