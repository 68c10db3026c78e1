//! What release 0.1.0 left in the tab. Its "Update now" promises to keep half-typed forms.

use enchantry_campaign::Draft;
use leptos::prelude::expect_context;
use serde_json::Value;

use super::{Screen, Session, Worksheet};

impl Worksheet {
    /// This one, as 0.1.0 had it on the current screen.
    pub fn take_older(&self) -> Option<Self> {
        let (session, screen) = (expect_context::<Session>(), expect_context::<Screen>());
        let draft = session.take(&screen.0).and_then(|text| Draft::of_format_1(&text));
        // A list of edits, of which the last stands.
        let title = session.take(&screen.name_of("Title")).and_then(|text| {
            let edits: Value = serde_json::from_str(&text).ok()?;
            Some(edits.as_array()?.last()?["text"].as_str()?.to_owned())
        });
        (draft.is_some() || title.is_some()).then(|| Self {
            draft: draft.unwrap_or_else(|| self.draft.clone()),
            title: title.unwrap_or_else(|| self.title.clone()),
        })
    }
}
