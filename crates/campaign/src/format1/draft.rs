//! A calculator's form, as that release kept it in the tab.

use serde_json::{Value, json};

use crate::{Draft, Shared, file};

impl Draft {
    /// Text that its field had refused is left behind.
    pub fn of_format_1(text: &str) -> Option<Self> {
        let old: Value = serde_json::from_str(text).ok()?;
        let shared = json!({ "Quote": { "title": "Draft", "proposal": old["proposal"] } });
        let file = json!({ "format": "enchantry", "version": 1, "shared": shared });
        let Shared::Quote(quote) = file::restore(&file.to_string()).ok()?.shared? else {
            return None;
        };
        let mut draft = Self::copy(quote.proposal);
        draft.own_rules = old["own_rules"] == true;
        draft.example = old["example"].as_str().map(String::from);
        draft.revision = old["revision"].as_u64().unwrap_or(0) as u32;
        Some(draft)
    }
}
