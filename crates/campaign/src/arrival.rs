//! A copy of a campaign that comes in by link or by file, and what becomes of it.

use crate::descent::Descent;
use crate::file::MOST_CAMPAIGNS;
use crate::library::{Library, stem};
use crate::model::Campaign;
use crate::refusal::Refusal;
use crate::saves::Save;
use crate::slot::{Device, HISTORY_ROOM, REPLACED_ONLY};

/// How a copy stands to what is on this device. Of several, the first in this order counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Newer,
    Older,
    BothChanged,
    /// One here has its name and other contents, and their descent cannot say if they are related.
    Namesake,
    New,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub relation: Relation,
    /// The key of the campaign that it stands so to, which is empty for a new one.
    pub key: String,
    /// That campaign's revision, so that an answer holds only for what was shown.
    pub revision: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Refused with [`Refusal::NoRoom`] if what it replaces cannot be stored for Undo.
    Theirs,
    /// The same, once the user has what it replaces as a file.
    TheirsAnyway,
    Mine,
    Both,
}

/// One campaign of a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub relation: Relation,
    pub key: String,
    /// The copy, if nothing can be done with it until the user has chosen.
    pub waiting: Option<Campaign>,
}

/// Whether a name is another's with a tag that tells the two apart.
fn is_tagged(name: &str, plain: &str) -> bool {
    name.strip_prefix(&stem(plain)).is_some_and(|tag| tag.starts_with(" ("))
}

impl Campaign {
    fn is_twin(&self, other: &Self) -> bool {
        let (name, theirs) = (&self.name, &other.name);
        (name == theirs || is_tagged(name, theirs) || is_tagged(theirs, name))
            && self.holds_the_same(other)
    }

    fn relation_to(&self, here: &Self) -> Relation {
        let unlike = match self.descent.as_ref().zip(here.descent.as_ref()) {
            Some((theirs, mine)) if theirs.id == mine.id => {
                match (theirs.covers(mine), mine.covers(theirs)) {
                    (true, false) => return Relation::Newer,
                    (false, true) => Relation::Older,
                    _ => Relation::BothChanged,
                }
            }
            Some((theirs, mine)) if !(theirs.inherited && mine.inherited) => return Relation::New,
            _ if self.name == here.name => Relation::Namesake,
            _ => return Relation::New,
        };
        if self.is_twin(here) { Relation::Same } else { unlike }
    }
}

impl Library {
    pub fn arrival(&self, copy: &Campaign) -> Arrival {
        let of = |relation, (key, here): (&str, &Campaign)| Arrival {
            relation,
            key: key.into(),
            revision: here.revision(),
        };
        let related = self.campaigns().map(|here| (copy.relation_to(here.1), here));
        match related.min_by_key(|(relation, _)| *relation) {
            None | Some((Relation::New, _)) => {
                Arrival { relation: Relation::New, key: String::new(), revision: 0 }
            }
            Some((relation @ (Relation::BothChanged | Relation::Namesake), here)) => {
                // It may have been kept beside that one before.
                let twin = self.campaigns().find(|(_, other)| copy.is_twin(other));
                twin.map_or_else(|| of(relation, here), |twin| of(Relation::Same, twin))
            }
            Some((relation, here)) => of(relation, here),
        }
    }

    /// Does what the user chose on being `shown` a copy, and gives the key of the campaign to open.
    pub fn take(
        &mut self,
        device: &dyn Device,
        copy: &Campaign,
        shown: &Arrival,
        choice: Choice,
    ) -> Result<String, Refusal> {
        self.refresh(device);
        if self.arrival(copy) != *shown {
            return Err(Refusal::Stale);
        }
        let key = &shown.key;
        match (shown.relation, choice) {
            (Relation::New, _) => return self.add(device, copy.clone(), "another"),
            (Relation::Same, _) | (Relation::Older, Choice::Mine) => {}
            (relation, Choice::Both) => {
                let mut copy = copy.clone();
                if relation != Relation::Namesake {
                    let played = copy.last_played();
                    copy.descent = Some(Descent::new(played, &|| device.entropy()));
                }
                return self.add(device, copy, "other copy");
            }
            (_, Choice::Mine) => self.overrule(device, key, copy),
            (_, choice) => self.replace(device, key, copy, choice == Choice::TheirsAnyway)?,
        }
        Ok(key.clone())
    }

    /// Takes each campaign of a file that is new or newer. The others change nothing.
    pub fn import(
        &mut self,
        device: &dyn Device,
        copies: Vec<Campaign>,
    ) -> Result<Vec<Imported>, Refusal> {
        self.refresh(device);
        // Judged before any is added, since two in one file may share a name.
        let new: Vec<_> =
            copies.iter().map(|copy| self.arrival(copy).relation == Relation::New).collect();
        if self.slots.len() + new.iter().filter(|&&new| new).count() > MOST_CAMPAIGNS {
            return Err(Refusal::Full(MOST_CAMPAIGNS));
        }
        let import = |(copy, is_new)| {
            if is_new {
                let key = self.add(device, copy, "another")?;
                return Ok(Imported { relation: Relation::New, key, waiting: None });
            }
            let Arrival { relation, key, .. } = self.arrival(&copy);
            let settled = relation == Relation::Same
                || (relation == Relation::Newer
                    && self.replace(device, &key, &copy, false).is_ok());
            Ok(Imported { relation, key, waiting: (!settled).then_some(copy) })
        };
        copies.into_iter().zip(new).map(import).collect()
    }

    /// `tag` tells it apart from one here that has its name.
    fn add(
        &mut self,
        device: &dyn Device,
        mut copy: Campaign,
        tag: &str,
    ) -> Result<String, Refusal> {
        if self.has_name(&copy.name) {
            copy.name = self.free_name(&copy.name, tag);
        }
        copy.descent.get_or_insert_with(|| Descent::inherited(&|| device.entropy()));
        self.create(device, copy)
    }

    /// Puts the campaign here ahead of a copy, so that the copy's device takes it with no question.
    fn overrule(&mut self, device: &dyn Device, key: &str, copy: &Campaign) {
        let (mut run, entropy) = (self.run, &|| device.entropy());
        let Some((here, theirs)) = self.campaign_mut(key).zip(copy.descent.as_ref()) else {
            return;
        };
        // Ids are random, so a namesake that shares none is another campaign altogether.
        let is_related = here.descent.as_ref().is_some_and(|mine| mine.id == theirs.id)
            || here.ids().any(|id| copy.ids().any(|other| other == id));
        if is_related {
            let descent = here.descent.get_or_insert_with(|| Descent::inherited(entropy));
            descent.overrule(theirs);
            descent.count_change(&mut run, entropy);
            self.run = run;
            self.save_change(device, key);
        }
    }

    /// The copy keeps its own descent. So its device's next changes arrive with no question, and a
    /// third device that has what is replaced is still asked.
    fn replace(
        &mut self,
        device: &dyn Device,
        key: &str,
        copy: &Campaign,
        anyway: bool,
    ) -> Result<(), Refusal> {
        let (mut copy, name_is_taken) = (copy.clone(), self.has_name(&copy.name));
        let at = self.position(key).ok_or(Refusal::Stale)?;
        let mut slot = self.slots[at].clone();
        let here = slot.content.as_mut().map_err(|_| Refusal::Stale)?;
        if name_is_taken && is_tagged(&here.name, &copy.name) {
            copy.name.clone_from(&here.name);
        }
        copy.descent.get_or_insert_with(|| {
            let mut descent = Descent::inherited(&|| device.entropy());
            descent.id = here.descent.as_ref().map_or(descent.id, |mine| mine.id);
            descent
        });
        let mut save = Save::new(device, key, here, None);
        here.replace_with(copy);
        save.list_in(here);
        let stored = [HISTORY_ROOM, REPLACED_ONLY].into_iter().any(|room| slot.write(device, room));
        if !stored && !anyway {
            return Err(Refusal::NoRoom);
        }
        self.slots[at] = slot;
        self.watch(save);
        if !stored {
            self.save_change(device, key);
        }
        Ok(())
    }
}
