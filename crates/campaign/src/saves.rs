//! Noticing that another tab's save has overtaken this one's, and making the change again.
//!
//! localStorage has no lock, so two tabs can each write from the same text. A stored campaign lists
//! its latest saves, and a tab that finds one of its own missing repeats it under the same number.

use std::cell::{Cell, RefCell};
use std::mem::{replace, take};

use enchantry_rules::base::Id;

use crate::command::Command;
use crate::descent::Descent;
use crate::library::Library;
use crate::model::{Campaign, Patch};
use crate::refusal::Refusal;
use crate::slot::Device;

/// How many saves a campaign lists. One that has this many after it is safe.
const LISTED: usize = 64;

/// A change that this tab has made lately.
#[derive(Debug)]
pub(crate) struct Save {
    key: String,
    number: u32,
    /// The revision that it was first made to.
    revision: u32,
    /// The earliest revision that it has been listed at.
    listed_at: u32,
    label: String,
    /// `None` if only the user can repeat it.
    command: Option<Command>,
    /// The random bits that it used, so that a repeat has the same dice and ids.
    draws: Vec<u32>,
    /// What it took back, if it was an Undo.
    undid: Option<Vec<Patch>>,
}

impl Save {
    pub fn new(device: &dyn Device, key: &str, of: &Campaign, command: Option<Command>) -> Self {
        let is_undo = matches!(command, Some(Command::Undo { .. }));
        let undid = of.local.history.last().filter(|_| is_undo).map(|it| it.patches.clone());
        let (key, number, revision) = (key.into(), device.entropy(), of.revision());
        let (label, draws) = Default::default();
        Self { key, number, revision, listed_at: u32::MAX, label, command, draws, undid }
    }

    /// Lists it in the campaign that it has just changed, so that it is missed if it is overtaken.
    pub fn list_in(&mut self, campaign: &mut Campaign) {
        self.label =
            campaign.last_change().filter(|_| self.undid.is_none()).unwrap_or("Undo").into();
        self.listed_at = self.listed_at.min(campaign.revision());
        let listed = &mut campaign.local.saves;
        listed.push(self.number);
        listed.drain(..listed.len().saturating_sub(LISTED));
    }

    fn is_missing_from(&self, campaign: &Campaign) -> bool {
        let later = campaign.revision().saturating_sub(self.listed_at);
        later < LISTED as u32 && !campaign.local.saves.contains(&self.number)
    }

    fn apply(&mut self, device: &dyn Device, to: &mut Campaign) -> Result<Option<Id>, Refusal> {
        let command = self.command.clone().ok_or(Refusal::Stale)?;
        let last = to.local.history.last().map(|change| &change.patches);
        if matches!(command, Command::Undo { .. }) && last != self.undid.as_ref() {
            return Err(Refusal::Stale);
        }
        let (draws, used) = (RefCell::new(&mut self.draws), Cell::new(0));
        let entropy = || {
            let (mut draws, at) = (draws.borrow_mut(), used.replace(used.get() + 1));
            if at == draws.len() {
                draws.push(device.entropy());
            }
            draws[at]
        };
        // A move expects the revision at which it was offered.
        let revision = replace(&mut to.local.revision, self.revision);
        let outcome = to.apply(command, &entropy);
        to.local.revision = revision.wrapping_add(to.revision().wrapping_sub(self.revision));
        outcome
    }
}

impl Library {
    /// Makes a change in memory, and counts it in the campaign's descent.
    pub(crate) fn make(
        &mut self,
        device: &dyn Device,
        mut save: Save,
    ) -> Result<Option<Id>, Refusal> {
        let mut run = self.run;
        let campaign = self.campaign_mut(&save.key).ok_or(Refusal::Stale)?;
        let revision = campaign.revision();
        // A copy that comes back has its own descent, or it would pass for ahead of the other.
        let restores = save.undid.is_some() && campaign.was_just_replaced();
        let id = save.apply(device, campaign)?;
        if campaign.revision() == revision {
            return Ok(id);
        }
        if !restores {
            let entropy = &|| device.entropy();
            let descent = campaign.descent.get_or_insert_with(|| Descent::inherited(entropy));
            descent.count_change(&mut run, entropy);
            descent.played = Some(device.now());
        }
        save.list_in(campaign);
        self.run = run;
        self.watch(save);
        Ok(id)
    }

    pub(crate) fn watch(&mut self, save: Save) {
        self.saves.push(save);
        self.saves.drain(..self.saves.len().saturating_sub(LISTED));
    }

    pub(crate) fn stop_watching(&mut self, key: &str) {
        self.saves.retain(|save| save.key != key);
    }

    /// Makes again whatever the campaign that has just been read lacks.
    pub(crate) fn repeat_overtaken(&mut self, device: &dyn Device, key: &str) {
        let saves = take(&mut self.saves);
        let (missing, kept): (Vec<_>, _) = saves.into_iter().partition(|save| {
            save.key == key && self.campaign(key).is_some_and(|it| save.is_missing_from(it))
        });
        self.saves = kept;
        let mut repeated = false;
        for save in missing {
            let label = save.label.clone();
            match self.make(device, save) {
                Ok(_) => repeated = true,
                Err(_) => self.overtaken.push(label),
            }
        }
        if repeated {
            self.save_change(device, key);
        }
    }
}
