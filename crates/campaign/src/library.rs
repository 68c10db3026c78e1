//! All the campaigns on a device, one storage key each.
//!
//! Loading never writes, and text that cannot be read is never written over.

use enchantry_rules::base::{Id, LONGEST_NAME, clipped};

use crate::command::Command;
use crate::descent::{Descent, Run};
use crate::file::{self, MOST_CAMPAIGNS};
use crate::model::{Campaign, Local, check_name};
use crate::refusal::Refusal;
use crate::saves::Save;
use crate::slot::{Device, HISTORY_ROOM, REPLACED_ONLY, Slot};

pub const KEY_PREFIX: &str = "enchantry:campaign:";

#[derive(Debug, Default)]
pub struct Library {
    /// In order of key, which is the order of creation.
    pub slots: Vec<Slot>,
    /// The changes that another tab's save overtook, and that could not be made again.
    pub overtaken: Vec<String>,
    /// This tab's latest change.
    pub(crate) run: Option<Run>,
    pub(crate) saves: Vec<Save>,
}

/// As much of a name as leaves room for a tag.
pub(crate) fn stem(name: &str) -> String {
    clipped(name, LONGEST_NAME - 20)
}

impl Library {
    pub fn campaign(&self, key: &str) -> Option<&Campaign> {
        self.slots[self.position(key)?].content.as_ref().ok()
    }

    pub(crate) fn campaign_mut(&mut self, key: &str) -> Option<&mut Campaign> {
        self.position(key).and_then(|at| self.slots[at].content.as_mut().ok())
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
    pub fn choose(&mut self, device: &dyn Device, key: &str) {
        let Some(latest) = self.latest().filter(|latest| *latest != key) else { return };
        let rank = self.campaign(latest).map_or(0, |it| it.local.chosen.saturating_add(1));
        self.note(device, key, &|local| local.chosen = rank);
    }

    /// Catches up with other tabs, and says whether anything had changed.
    pub fn refresh(&mut self, device: &dyn Device) -> bool {
        let mut keys = device.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX) && self.position(key).is_none());
        keys.extend(self.slots.iter().map(|slot| slot.key.clone()));
        keys.iter().fold(false, |changed, key| self.reread(device, key) | changed)
    }

    /// Adds a campaign, and gives its key.
    pub fn create(
        &mut self,
        device: &dyn Device,
        mut campaign: Campaign,
    ) -> Result<String, Refusal> {
        check_name(&campaign.name)?;
        if self.slots.len() >= MOST_CAMPAIGNS {
            return Err(Refusal::Full(MOST_CAMPAIGNS));
        }
        let now = device.now();
        campaign.descent.get_or_insert_with(|| Descent::new(Some(now), &|| device.entropy()));
        campaign.local = Local { created: now, ..Local::default() };
        let key = self.free_key(device, &format!("{KEY_PREFIX}{now}"));
        self.insert(Slot::unsaved(key.clone(), campaign));
        self.save(device, &key);
        Ok(key)
    }

    /// Re-reads, applies and writes in one step. A change that will not fit is kept as `unsaved`.
    pub fn apply(
        &mut self,
        device: &dyn Device,
        key: &str,
        command: Command,
    ) -> Result<Option<Id>, Refusal> {
        self.reread(device, key);
        let campaign = self.campaign(key).ok_or(Refusal::Stale)?;
        let id = self.make(device, Save::new(device, key, campaign, Some(command)))?;
        self.save_change(device, key);
        Ok(id)
    }

    /// Tries again to write what would not fit.
    pub fn save_unsaved(&mut self, device: &dyn Device) {
        self.refresh(device);
        let unsaved = self.slots.iter().filter(|slot| slot.unsaved);
        for key in unsaved.map(|slot| slot.key.clone()).collect::<Vec<_>>() {
            self.save(device, &key);
        }
    }

    /// The file that backs up these campaigns. The one chosen last comes last, so that it is the
    /// current one after an import too.
    pub fn backup(&mut self, device: &dyn Device, keys: &[String]) -> String {
        for key in keys {
            // A copy that leaves must be known when it comes back.
            self.reread(device, key);
            if let Some(Campaign { descent: descent @ None, .. }) = self.campaign_mut(key) {
                *descent = Some(Descent::inherited(&|| device.entropy()));
                self.save(device, key);
            }
        }
        let mut campaigns: Vec<_> = keys.iter().filter_map(|key| self.campaign(key)).collect();
        campaigns.sort_by_key(|campaign| campaign.local.chosen);
        file::export(&campaigns)
    }

    /// Notes that someone has said that these campaigns' backup file exists.
    pub fn note_backup(&mut self, device: &dyn Device, keys: &[String]) {
        for key in keys {
            self.note(device, key, &|local| {
                (local.backed_up, local.backed_up_revision) = (Some(device.now()), local.revision);
            });
        }
    }

    /// Notes that a campaign has been sent to another device.
    pub fn note_sent(&mut self, device: &dyn Device, key: &str) {
        self.note(device, key, &|local| local.sent = Some((device.now(), local.revision)));
    }

    /// Removes a campaign, readable or not, and gives it for [`put_back`](Self::put_back).
    pub fn delete(&mut self, device: &dyn Device, key: &str) -> Option<Slot> {
        self.reread(device, key);
        let slot = self.slots.remove(self.position(key)?);
        device.remove(key);
        self.stop_watching(key);
        self.save_unsaved(device);
        Some(slot)
    }

    /// Undoes a delete, and gives the campaign's key.
    pub fn put_back(&mut self, device: &dyn Device, slot: Slot) -> String {
        let key = self.free_key(device, &slot.key);
        let stored = slot.stored.filter(|text| !slot.unsaved && device.write(&key, text));
        let unsaved = stored.is_none();
        self.insert(Slot { key: key.clone(), unsaved, stored, content: slot.content });
        if unsaved {
            self.save(device, &key);
        }
        key
    }

    pub(crate) fn save_change(&mut self, device: &dyn Device, key: &str) {
        if let Some(at) = self.position(key) {
            self.slots[at].unsaved = true;
            self.save(device, key);
        }
    }

    /// Undo history yields to live data: first the campaign's own, and then every other's.
    fn save(&mut self, device: &dyn Device, key: &str) {
        let Some(at) = self.position(key) else { return };
        if [HISTORY_ROOM, REPLACED_ONLY, 0]
            .into_iter()
            .any(|room| self.slots[at].write(device, room))
        {
            return;
        }
        for other in self.slots.iter_mut().filter(|slot| slot.key != key) {
            let has_history = other.content.as_ref().is_ok_and(|it| it.last_change().is_some());
            if has_history && device.read(&other.key) == other.stored {
                other.write(device, 0);
            }
        }
        self.slots[at].write(device, 0);
    }

    /// Changes what this device knows of a campaign, which is no change to the campaign.
    fn note(&mut self, device: &dyn Device, key: &str, change: &dyn Fn(&mut Local)) {
        self.reread(device, key);
        if let Some(campaign) = self.campaign_mut(key) {
            change(&mut campaign.local);
            self.save(device, key);
        }
    }

    fn reread(&mut self, device: &dyn Device, key: &str) -> bool {
        let at = self.position(key);
        let seen = at.and_then(|at| self.slots[at].stored.as_ref());
        if seen.is_some_and(|seen| device.holds(key, seen)) {
            return false;
        }
        let text = device.read(key);
        if text.as_ref() == seen {
            return false;
        }
        // Changes that only this tab has live on beside whatever the other tab wrote.
        if let Some(Slot { content: Ok(mut campaign), unsaved: true, .. }) =
            at.map(|at| self.slots.remove(at))
        {
            self.stop_watching(key);
            campaign.name = self.free_name(&campaign.name, "unsaved copy");
            self.insert(Slot::unsaved(self.free_key(device, key), campaign));
        }
        match text {
            Some(text) => self.insert(Slot::read(key.into(), text)),
            None => self.stop_watching(key),
        }
        self.repeat_overtaken(device, key);
        true
    }

    pub(crate) fn position(&self, key: &str) -> Option<usize> {
        self.slots.binary_search_by(|slot| slot.key.as_str().cmp(key)).ok()
    }

    fn insert(&mut self, slot: Slot) {
        self.slots.insert(self.slots.partition_point(|other| other.key < slot.key), slot);
    }

    fn free_key(&self, device: &dyn Device, wanted: &str) -> String {
        let mut keys = [wanted.into()].into_iter().chain((1..).map(|n| format!("{wanted}+{n:04}")));
        let free = |key: &String| self.position(key).is_none() && device.read(key).is_none();
        keys.find(free).expect("the numbers do not end")
    }

    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.campaigns().any(|(_, campaign)| campaign.name == name)
    }

    pub(crate) fn free_name(&self, name: &str, tag: &str) -> String {
        let stem = stem(name);
        let numbered = (2..).map(|number| format!("{stem} ({tag} {number})"));
        let mut names = [format!("{stem} ({tag})")].into_iter().chain(numbered);
        names.find(|name| !self.has_name(name)).expect("the numbers do not end")
    }
}
