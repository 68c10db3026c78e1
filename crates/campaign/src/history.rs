//! Writing and undoing. Each write gives what it replaced, so undoing needs no rules.

use std::mem::{replace, take};

use crate::model::{Campaign, Change, Patch, Project, Record, Whole};
use enchantry_rules::base::Id;

/// How many changes can be undone in a row.
const DEPTH: usize = 200;

impl From<Record> for Patch {
    fn from(record: Record) -> Self {
        Self::Put { at: None, record }
    }
}

impl Project {
    /// The patch that leaves it at its present step.
    pub(crate) fn rewind(&self, stopped: bool) -> Patch {
        Patch::Rewind { project: self.id, length: self.log.len(), stopped }
    }
}

impl Campaign {
    /// What Undo would take back.
    pub fn last_change(&self) -> Option<&str> {
        self.local.history.last().map(|change| &*change.label)
    }

    /// Applies patches, and gives the ones that take them back.
    pub(crate) fn write_all(&mut self, patches: Vec<Patch>) -> Vec<Patch> {
        patches.into_iter().filter_map(|patch| self.write(patch)).collect()
    }

    pub(crate) fn take_back(&mut self, mut inverses: Vec<Patch>) {
        inverses.reverse();
        self.write_all(inverses);
    }

    /// Adds a change that has been written to what can be undone.
    pub(crate) fn remember(&mut self, change: Change) {
        let history = &mut self.local.history;
        history.push(Change { length: None, ..change });
        history.drain(..history.len().saturating_sub(DEPTH));
        self.local.revision = self.local.revision.wrapping_add(1);
    }

    /// Puts another copy in its place, as a change that Undo takes back.
    pub(crate) fn replace_with(&mut self, campaign: Self) {
        let inverse = self.swap(Whole { campaign, alike: Vec::new() });
        self.remember(Change::new("Took another copy of the campaign".into(), vec![inverse]));
    }

    pub(crate) fn was_just_replaced(&self) -> bool {
        self.local.history.last().is_some_and(|last| matches!(last.patches[..], [Patch::Whole(_)]))
    }

    fn swap(&mut self, Whole { mut campaign, alike }: Whole) -> Patch {
        for (at, id) in alike {
            let at = at.min(campaign.projects.len());
            if let Some(project) = self.project(id) {
                campaign.projects.insert(at, project.clone());
            }
        }
        campaign.local = take(&mut self.local);
        let mut campaign = replace(self, campaign);
        let mut alike = Vec::new();
        for (at, project) in take(&mut campaign.projects).into_iter().enumerate() {
            if self.project(project.id) == Some(&project) {
                alike.push((at, project.id));
            } else {
                campaign.projects.push(project);
            }
        }
        Patch::Whole(Box::new(Whole { campaign, alike }))
    }

    pub(crate) fn undo(&mut self) {
        if let Some(change) = self.local.history.pop() {
            self.take_back(change.patches);
        }
        self.local.revision = self.local.revision.wrapping_add(1);
    }

    pub(crate) fn project_mut(&mut self, id: Id) -> Option<&mut Project> {
        self.projects.iter_mut().find(|project| project.id == id)
    }

    fn write(&mut self, patch: Patch) -> Option<Patch> {
        Some(match patch {
            Patch::Whole(whole) => self.swap(*whole),
            Patch::Name(name) => Patch::Name(replace(&mut self.name, name)),
            Patch::Game(game) => Patch::Game(replace(&mut self.game, game)),
            Patch::House(house) => Patch::House(replace(&mut self.house, house)),
            Patch::Calendar(part) => return self.write(Patch::CalendarFrom(0, part)),
            Patch::CalendarFrom(from, part) => match self.calendar.replace(from, part) {
                (0, part) => Patch::Calendar(part),
                (from, part) => Patch::CalendarFrom(from, part),
            },
            Patch::Booking { project, booking } => {
                let booking = replace(&mut self.project_mut(project)?.booking, booking);
                Patch::Booking { project, booking }
            }
            Patch::Lines { shop, at, count, lines } => {
                let old = &mut self.shops.iter_mut().find(|it| it.id == shop)?.lines;
                let end = at.checked_add(count).filter(|&end| end <= old.len())?;
                let count = lines.len();
                Patch::Lines { shop, at, count, lines: old.splice(at..end, lines).collect() }
            }
            Patch::Remove(id) => {
                self.take(id).map(|(at, record)| Patch::Put { at: Some(at), record })?
            }
            Patch::Put { at, record } => self.put(at, record),
            Patch::Rewind { project, length, stopped } => {
                let old = self.project_mut(project)?;
                old.log.truncate(length);
                old.dates.retain(|stamp| stamp.step < length);
                Patch::Rewind { project, length, stopped: replace(&mut old.stopped, stopped) }
            }
            Patch::Plan { project, plan, keeps_copy } => {
                let old = self
                    .project_mut(project)
                    .filter(|it| it.proposal.plan.kind() == plan.kind())?;
                let plan = replace(&mut old.proposal.plan, plan);
                Patch::Plan { project, plan, keeps_copy: replace(&mut old.keeps_copy, keeps_copy) }
            }
        })
    }

    fn put(&mut self, at: Option<usize>, record: Record) -> Patch {
        fn insert<T>(list: &mut Vec<T>, at: Option<usize>, item: T) {
            list.insert(at.unwrap_or(usize::MAX).min(list.len()), item);
        }
        let id = match &record {
            Record::Quote(quote) => quote.id,
            Record::Project(project) => project.id,
            Record::Holding(holding) => holding.id,
            Record::Shop(shop) => shop.id,
        };
        let old = self.take(id);
        let at = old.as_ref().map(|(at, _)| *at).or(at);
        match record {
            Record::Quote(quote) => insert(&mut self.quotes, at, quote),
            Record::Project(project) => insert(&mut self.projects, at, project),
            Record::Holding(holding) => self.holdings.insert(at, &holding),
            Record::Shop(shop) => insert(&mut self.shops, at, shop),
        }
        old.map_or(Patch::Remove(id), |(_, record)| Patch::Put { at, record })
    }

    /// Lifts a record out, with the position that it had.
    fn take(&mut self, id: Id) -> Option<(usize, Record)> {
        if let Some(at) = self.quotes.iter().position(|quote| quote.id == id) {
            return Some((at, Record::Quote(self.quotes.remove(at))));
        }
        if let Some(at) = self.projects.iter().position(|project| project.id == id) {
            return Some((at, Record::Project(self.projects.remove(at))));
        }
        if let Some(at) = self.shops.iter().position(|shop| shop.id == id) {
            return Some((at, Record::Shop(self.shops.remove(at))));
        }
        self.holdings.remove(id).map(|(at, holding)| (at, Record::Holding(holding)))
    }
}
