//! All the campaigns on a device, one storage key each.
//!
//! Loading never writes, and text that cannot be read is never written over.

use enchantry_rules::base::{Entropy, Id, LONGEST_NAME, clipped};

use crate::command::Command;
use crate::file::{self, MOST_CAMPAIGNS};
use crate::model::{Campaign, Local, check_name};
use crate::refusal::Refusal;
use crate::slot::{HISTORY_ROOM, Slot, Store};

pub const KEY_PREFIX: &str = "enchantry:campaign:";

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

impl Library {
    pub fn campaign(&self, key: &str) -> Option<&Campaign> {
        self.slots[self.position(key)?].content.as_ref().ok()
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
        let Some(latest) = self.latest().filter(|latest| *latest != key) else { return };
        let rank = self.campaign(latest).map_or(0, |it| it.local.chosen.saturating_add(1));
        self.note(store, key, |local| local.chosen = rank);
    }

    /// Catches up with other tabs, and says whether anything had changed.
    pub fn refresh(&mut self, store: &dyn Store) -> bool {
        let mut keys = store.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX) && self.position(key).is_none());
        keys.extend(self.slots.iter().map(|slot| slot.key.clone()));
        keys.iter().fold(false, |changed, key| self.reread(store, key) | changed)
    }

    /// Adds a campaign at the time `now`, in seconds since 1970, and gives its key.
    pub fn create(
        &mut self,
        store: &dyn Store,
        mut campaign: Campaign,
        now: i64,
    ) -> Result<String, Refusal> {
        check_name(&campaign.name)?;
        if self.slots.len() >= MOST_CAMPAIGNS {
            return Err(Refusal::Full(MOST_CAMPAIGNS));
        }
        campaign.local = Local { created: now, ..Local::default() };
        let key = self.free_key(store, &format!("{KEY_PREFIX}{now}"));
        self.insert(Slot::unsaved(key.clone(), campaign));
        self.save(store, &key);
        Ok(key)
    }

    /// Adds a campaign from a file. It never replaces one.
    pub fn import(
        &mut self,
        store: &dyn Store,
        mut campaign: Campaign,
        now: i64,
    ) -> Result<(String, Arrival), Refusal> {
        // An earlier import of it may stand under a longer name.
        let copy = |other: &Campaign| {
            other.name.starts_with(&campaign.name)
                && (&other.house, &other.quotes) == (&campaign.house, &campaign.quotes)
                && other.calendar == campaign.calendar
                && (&other.projects, &other.holdings) == (&campaign.projects, &campaign.holdings)
        };
        let mut arrival = Arrival::Added;
        if self.campaigns().any(|(_, other)| other.name == campaign.name) {
            if let Some((key, _)) = self.campaigns().find(|(_, other)| copy(other)) {
                return Ok((key.into(), Arrival::AlreadyHere));
            }
            (campaign.name, arrival) =
                (self.free_name(&campaign.name, "imported"), Arrival::Renamed);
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
        let at = self.position(key).ok_or(Refusal::Stale)?;
        let slot = &mut self.slots[at];
        let id = slot.content.as_mut().map_err(|_| Refusal::Stale)?.apply(command, entropy)?;
        slot.unsaved = true;
        self.save(store, key);
        Ok(id)
    }

    /// Tries again to write what would not fit.
    pub fn save_unsaved(&mut self, store: &dyn Store) {
        self.refresh(store);
        let unsaved = self.slots.iter().filter(|slot| slot.unsaved);
        for key in unsaved.map(|slot| slot.key.clone()).collect::<Vec<_>>() {
            self.save(store, &key);
        }
    }

    /// The file that backs up these campaigns. The one chosen last comes last, so that it is the
    /// current one after an import too.
    pub fn backup(&self, keys: &[String]) -> String {
        let mut campaigns: Vec<_> = keys.iter().filter_map(|key| self.campaign(key)).collect();
        campaigns.sort_by_key(|campaign| campaign.local.chosen);
        file::export(&campaigns)
    }

    /// Notes that someone has said that these campaigns' backup file exists.
    pub fn note_backup(&mut self, store: &dyn Store, keys: &[String], now: i64) {
        for key in keys {
            self.note(store, key, |local| {
                (local.backed_up, local.backed_up_revision) = (Some(now), local.revision);
            });
        }
    }

    /// Removes a campaign, readable or not, and gives it for [`put_back`](Self::put_back).
    pub fn delete(&mut self, store: &dyn Store, key: &str) -> Option<Slot> {
        self.reread(store, key);
        let slot = self.slots.remove(self.position(key)?);
        store.remove(key);
        self.save_unsaved(store);
        Some(slot)
    }

    /// Undoes a delete, and gives the campaign's key.
    pub fn put_back(&mut self, store: &dyn Store, slot: Slot) -> String {
        let key = self.free_key(store, &slot.key);
        let stored = slot.stored.filter(|text| !slot.unsaved && store.write(&key, text));
        let unsaved = stored.is_none();
        self.insert(Slot { key: key.clone(), unsaved, stored, content: slot.content });
        if unsaved {
            self.save(store, &key);
        }
        key
    }

    /// Undo history yields to live data: first the campaign's own, and then every other's.
    fn save(&mut self, store: &dyn Store, key: &str) {
        let Some(at) = self.position(key) else { return };
        if [HISTORY_ROOM, 0].into_iter().any(|room| self.slots[at].write(store, room)) {
            return;
        }
        for other in self.slots.iter_mut().filter(|slot| slot.key != key) {
            let has_history = other.content.as_ref().is_ok_and(|it| it.last_change().is_some());
            if has_history && store.read(&other.key) == other.stored {
                other.write(store, 0);
            }
        }
        self.slots[at].write(store, 0);
    }

    /// Changes what this device knows of a campaign, which is no change to the campaign.
    fn note(&mut self, store: &dyn Store, key: &str, change: impl FnOnce(&mut Local)) {
        self.reread(store, key);
        if let Some(at) = self.position(key)
            && let Ok(campaign) = &mut self.slots[at].content
        {
            change(&mut campaign.local);
            self.save(store, key);
        }
    }

    fn reread(&mut self, store: &dyn Store, key: &str) -> bool {
        let (text, at) = (store.read(key), self.position(key));
        if at.and_then(|at| self.slots[at].stored.as_ref()) == text.as_ref() {
            return false;
        }
        // Changes that only this tab has live on beside whatever the other tab wrote.
        if let Some(Slot { content: Ok(mut campaign), unsaved: true, .. }) =
            at.map(|at| self.slots.remove(at))
        {
            campaign.name = self.free_name(&campaign.name, "unsaved copy");
            self.insert(Slot::unsaved(self.free_key(store, key), campaign));
        }
        if let Some(text) = text {
            self.insert(Slot::read(key.into(), text));
        }
        true
    }

    fn position(&self, key: &str) -> Option<usize> {
        self.slots.binary_search_by(|slot| slot.key.as_str().cmp(key)).ok()
    }

    fn insert(&mut self, slot: Slot) {
        self.slots.insert(self.slots.partition_point(|other| other.key < slot.key), slot);
    }

    fn free_key(&self, store: &dyn Store, wanted: &str) -> String {
        let mut keys = [wanted.into()].into_iter().chain((1..).map(|n| format!("{wanted}+{n:04}")));
        let free = |key: &String| self.position(key).is_none() && store.read(key).is_none();
        keys.find(free).expect("the numbers do not end")
    }

    fn free_name(&self, name: &str, tag: &str) -> String {
        let stem = clipped(name, LONGEST_NAME - 20);
        let numbered = (2..).map(|number| format!("{stem} ({tag} {number})"));
        let mut names = [format!("{stem} ({tag})")].into_iter().chain(numbered);
        let free = |name: &String| self.campaigns().all(|(_, other)| other.name != *name);
        names.find(free).expect("the numbers do not end")
    }
}
