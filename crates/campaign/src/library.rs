//! All the campaigns on a device, one storage key each.
//!
//! Loading never writes, and text that cannot be read is never written over.

use enchantry_rules::kit::Id;
use enchantry_rules::kit::form::LONGEST_NAME;

use crate::command::Entropy;
use crate::file::{self, Unreadable};
use crate::model::{Local, check_name};
use crate::{Campaign, Command, Refusal};

pub const KEY_PREFIX: &str = "enchantry:campaign:";

/// Text under keys, shared with other tabs and other apps.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn read(&self, key: &str) -> Option<String>;
    /// Whether it was written. If not, the old text is still there.
    fn write(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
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

#[derive(Debug, Default)]
pub struct Library {
    /// In order of key, which is the order of creation.
    pub slots: Vec<Slot>,
}

/// What became of an imported campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Added,
    /// Added under another name, beside one with its own.
    Renamed,
    /// The very same campaign is here.
    AlreadyHere,
}

impl Slot {
    fn read(key: String, text: String) -> Self {
        let content = file::restore(&text).and_then(|mut contents| {
            let only = contents.campaigns.pop().filter(|_| contents.campaigns.is_empty());
            only.ok_or(Unreadable::Damaged("It does not hold one campaign.".into()))
        });
        Self { key, stored: Some(text), content, unsaved: false }
    }

    /// Writes the campaign, and says whether the store took it.
    fn save(&mut self, store: &dyn Store) -> bool {
        let Ok(campaign) = &mut self.content else { return false };
        let text = file::store(campaign);
        let written = store.write(&self.key, &text);
        if written {
            (self.stored, self.unsaved) = (Some(text), false);
        }
        written
    }
}

impl Library {
    pub fn campaign(&self, key: &str) -> Option<&Campaign> {
        self.slots.iter().find(|slot| slot.key == key)?.content.as_ref().ok()
    }

    /// The readable campaigns, with their keys.
    pub fn campaigns(&self) -> impl DoubleEndedIterator<Item = (&str, &Campaign)> {
        self.slots.iter().filter_map(|slot| Some((&*slot.key, slot.content.as_ref().ok()?)))
    }

    /// The key of the campaign that was chosen last, or else of the newest.
    pub fn latest(&self) -> Option<&str> {
        self.campaigns().max_by_key(|(_, campaign)| campaign.local.chosen).map(|(key, _)| key)
    }

    /// Makes a campaign the [`latest`](Self::latest).
    pub fn choose(&mut self, store: &dyn Store, key: &str) {
        self.reread(store, key);
        let Some(latest) = self.latest().filter(|latest| *latest != key) else { return };
        let rank =
            self.campaign(latest).map_or(0, |campaign| campaign.local.chosen.saturating_add(1));
        for slot in self.slots.iter_mut().filter(|slot| slot.key == key) {
            slot.content.iter_mut().for_each(|campaign| campaign.local.chosen = rank);
            slot.save(store);
        }
    }

    /// Catches up with other tabs, and says whether anything had changed.
    pub fn refresh(&mut self, store: &dyn Store) -> bool {
        let mut keys: Vec<_> = self.slots.iter().map(|slot| slot.key.clone()).collect();
        for key in store.keys() {
            if key.starts_with(KEY_PREFIX) && !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys.iter().fold(false, |changed, key| self.reread(store, key) | changed)
    }

    fn reread(&mut self, store: &dyn Store, key: &str) -> bool {
        let text = store.read(key);
        let at = self.slots.iter().position(|slot| slot.key == key);
        if at.and_then(|at| self.slots[at].stored.as_ref()) == text.as_ref() {
            return false;
        }
        // Changes that only this tab has live on beside whatever the other tab wrote.
        if let Some(Slot { content: Ok(mut campaign), unsaved: true, .. }) =
            at.map(|at| self.slots.remove(at))
        {
            campaign.name = self.free_name(&campaign.name, "unsaved copy");
            let key = self.free_key(store, key.into());
            self.insert(Slot { key, stored: None, content: Ok(campaign), unsaved: true });
        }
        if let Some(text) = text {
            self.insert(Slot::read(key.into(), text));
        }
        true
    }

    fn insert(&mut self, slot: Slot) {
        self.slots.insert(self.slots.partition_point(|other| other.key < slot.key), slot);
    }

    fn free_key(&self, store: &dyn Store, mut key: String) -> String {
        while store.read(&key).is_some() || self.slots.iter().any(|slot| slot.key == key) {
            key.push('+');
        }
        key
    }

    fn free_name(&self, name: &str, tag: &str) -> String {
        let stem: String = name.chars().take(LONGEST_NAME - 20).collect();
        let mut name = format!("{stem} ({tag})");
        for number in 2.. {
            if self.campaigns().all(|(_, other)| other.name != name) {
                break;
            }
            name = format!("{stem} ({tag} {number})");
        }
        name
    }

    /// Adds a campaign at the time `now`, in seconds since 1970, and gives its key.
    pub fn create(
        &mut self,
        store: &dyn Store,
        mut campaign: Campaign,
        now: i64,
    ) -> Result<String, Refusal> {
        check_name(&campaign.name)?;
        campaign.local = Local { created: now, ..Local::default() };
        let key = self.free_key(store, format!("{KEY_PREFIX}{now}"));
        let mut slot =
            Slot { key: key.clone(), stored: None, content: Ok(campaign), unsaved: true };
        slot.save(store);
        self.insert(slot);
        Ok(key)
    }

    /// Adds a campaign from a file. It never replaces one.
    pub fn import(
        &mut self,
        store: &dyn Store,
        mut campaign: Campaign,
        now: i64,
    ) -> Result<(String, Arrival), Refusal> {
        self.refresh(store);
        let mut arrival = Arrival::Added;
        for (key, namesake) in self.campaigns().filter(|(_, other)| other.name == campaign.name) {
            if file::export(&[namesake]) == file::export(&[&campaign]) {
                return Ok((key.into(), Arrival::AlreadyHere));
            }
            arrival = Arrival::Renamed;
        }
        if arrival == Arrival::Renamed {
            campaign.name = self.free_name(&campaign.name, "imported");
        }
        Ok((self.create(store, campaign, now)?, arrival))
    }

    /// Re-reads, applies and writes in one step. A change that will not fit is kept as `unsaved`.
    pub fn apply(
        &mut self,
        store: &dyn Store,
        key: &str,
        command: Command,
        entropy: Entropy,
    ) -> Result<Option<Id>, Refusal> {
        self.reread(store, key);
        let slot = self.slots.iter_mut().find(|slot| slot.key == key).ok_or(Refusal::Stale)?;
        let deleting = matches!(command, Command::Delete(_));
        let id = slot.content.as_mut().map_err(|_| Refusal::Stale)?.apply(command, entropy)?;
        slot.unsaved = true;
        // Deleting is how room is made, and the undo history would hold on to that room.
        if !slot.save(store)
            && deleting
            && let Ok(campaign) = &mut slot.content
        {
            let history = std::mem::take(&mut campaign.local.history);
            slot.save(store);
            slot.content
                .iter_mut()
                .for_each(|campaign| campaign.local.history.clone_from(&history));
        }
        Ok(id)
    }

    /// Tries again to write what would not fit.
    pub fn save_unsaved(&mut self, store: &dyn Store) {
        self.refresh(store);
        for slot in self.slots.iter_mut().filter(|slot| slot.unsaved) {
            slot.save(store);
        }
    }

    /// The file that backs up these campaigns, each of which notes the time.
    pub fn back_up(&mut self, store: &dyn Store, keys: &[String], now: i64) -> String {
        for key in keys {
            self.reread(store, key);
        }
        for slot in self.slots.iter_mut().filter(|slot| keys.contains(&slot.key)) {
            if let Ok(Campaign { local, .. }) = &mut slot.content {
                (local.backed_up, local.backed_up_revision) = (Some(now), local.revision);
                slot.save(store);
            }
        }
        file::export(&keys.iter().filter_map(|key| self.campaign(key)).collect::<Vec<_>>())
    }

    /// Removes a campaign, readable or not, and gives it for [`put_back`](Self::put_back).
    pub fn delete(&mut self, store: &dyn Store, key: &str) -> Option<Slot> {
        self.reread(store, key);
        let slot = self.slots.remove(self.slots.iter().position(|slot| slot.key == key)?);
        store.remove(key);
        self.save_unsaved(store);
        Some(slot)
    }

    /// Undoes a delete, and gives the campaign's key.
    pub fn put_back(&mut self, store: &dyn Store, slot: Slot) -> String {
        let key = self.free_key(store, slot.key);
        let stored = slot.stored.filter(|text| !slot.unsaved && store.write(&key, text));
        let mut slot =
            Slot { key: key.clone(), unsaved: stored.is_none(), stored, content: slot.content };
        if slot.unsaved {
            slot.save(store);
        }
        self.insert(slot);
        key
    }
}
