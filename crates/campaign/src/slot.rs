//! One campaign under one storage key.

use crate::file::{self, Unreadable};
use crate::model::Campaign;

/// The most characters of undo history that are stored with a campaign. The rest lasts only as long
/// as the tab, so that what is deleted gives its room back.
pub(crate) const HISTORY_ROOM: usize = 200_000;
/// Room for no history but a copy that has just been replaced, which is kept whatever its length.
pub(crate) const REPLACED_ONLY: usize = 1;

/// Text under keys, shared with other tabs and other apps.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    fn holds(&self, key: &str, text: &str) -> bool {
        self.read(key).is_some_and(|held| held == text)
    }
    /// Whether it was written. If not, the old text is still there.
    fn write(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// All that a [`Library`](crate::Library) needs from outside.
pub trait Device: Store {
    /// Seconds since 1970.
    fn now(&self) -> i64;
    fn entropy(&self) -> u32;
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub key: String,
    /// The text last seen in the store.
    pub stored: Option<String>,
    pub content: Result<Campaign, Unreadable>,
    /// Whether `content` has changes that the store would not take.
    pub unsaved: bool,
}

impl Slot {
    pub(crate) fn read(key: String, text: String) -> Self {
        let content = file::restore(&text).and_then(|mut contents| {
            let only = contents.campaigns.pop().filter(|_| contents.campaigns.is_empty());
            only.ok_or(Unreadable::Damaged("It does not hold one campaign.".into()))
        });
        Self { key, stored: Some(text), content, unsaved: false }
    }

    pub(crate) fn unsaved(key: String, campaign: Campaign) -> Self {
        Self { key, stored: None, content: Ok(campaign), unsaved: true }
    }

    /// Writes the campaign with the latest undo history that fits in `history_room` characters, and
    /// says whether the store took it.
    pub(crate) fn write(&mut self, store: &dyn Store, history_room: usize) -> bool {
        let Ok(campaign) = &mut self.content else { return false };
        let least = usize::from(history_room >= REPLACED_ONLY && campaign.was_just_replaced());
        let history = &mut campaign.local.history;
        let totals = history.iter_mut().rev().scan(0, |total, change| {
            let length = change.length.unwrap_or_else(|| file::json(change).len());
            *total += *change.length.insert(length);
            Some(*total)
        });
        let kept = totals.take_while(|&total| total <= history_room).count().max(least);
        let older: Vec<_> = history.drain(..history.len() - kept).collect();
        let text = file::store(campaign);
        campaign.local.history.splice(..0, older);

        let written = store.write(&self.key, &text);
        if written {
            (self.stored, self.unsaved) = (Some(text), false);
        }
        written
    }
}
