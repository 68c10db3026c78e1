//! Rows of enchantments that wait to be looked over, from wherever they came.

use enchantry_campaign::Route;

use super::{Drafts, TabValue};
use crate::platform::history;

#[derive(Clone, Copy)]
pub struct PastedList {
    pub drafts: TabValue<Drafts<String>>,
}

impl PastedList {
    pub(super) fn new() -> Self {
        Self { drafts: TabValue::filed_as("pasted-list".into(), Drafts::default) }
    }

    pub fn text(self) -> String {
        self.drafts.with(|drafts| drafts.current().clone())
    }

    /// Shows what a file's text would change. What was in the box can be put back.
    pub fn open(self, text: String) {
        self.drafts.update(|drafts| {
            if drafts.current().is_empty() { drafts.overwrite(text) } else { drafts.replace(text) }
        });
        history::go(&Route::Enchantments);
    }
}
