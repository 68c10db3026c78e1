//! Undo. Each change keeps what it replaced, so undoing needs no rules.

use std::mem::replace;

use crate::model::{check_holding, check_house, check_name};
use crate::{Campaign, Project, SavedQuote};
use enchantry_rules::House;
use enchantry_rules::kit::{Holding, Id};
use enchantry_rules::{record, variants};

/// How many changes can be undone in a row.
const DEPTH: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Change {
    /// Never tells a result, since players may be looking.
    pub label: String,
    /// Applied last to first.
    pub patches: Vec<Patch>,
}

record!(Change: label, patches);

/// One write to a campaign.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Patch {
    Name(String),
    House(Box<House>),
    Put(Put),
    Remove(Id),
    Rewind(Rewind),
}

/// A record that replaces its namesake, or else goes in at this position, or last.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Put {
    at: Option<usize>,
    record: Record,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Record {
    Quote(Box<SavedQuote>),
    Project(Box<Project>),
    Holding(Holding),
}

/// Cuts a project's log to a length, and stops or resumes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rewind {
    pub project: Id,
    pub length: usize,
    pub stopped: bool,
}

variants!(Patch: Name, House, Put, Remove, Rewind);
record!(Put: at, record);
variants!(Record: Quote, Project, Holding);
record!(Rewind: project, length, stopped);

impl From<Record> for Patch {
    fn from(record: Record) -> Self {
        Self::Put(Put { at: None, record })
    }
}

impl Project {
    /// The patch that leaves it at its present step.
    pub(crate) fn rewind(&self, stopped: bool) -> Patch {
        Patch::Rewind(Rewind { project: self.id, length: self.log.len(), stopped })
    }
}

impl Change {
    pub(crate) fn check(&mut self) -> Result<(), String> {
        self.patches.iter_mut().try_for_each(Patch::check)
    }
}

impl Patch {
    pub(crate) fn check(&mut self) -> Result<(), String> {
        match self {
            Self::Name(name) => check_name(name),
            Self::House(house) => check_house(house),
            Self::Put(Put { record: Record::Quote(quote), .. }) => quote.check(),
            Self::Put(Put { record: Record::Project(project), .. }) => project.check(),
            Self::Put(Put { record: Record::Holding(holding), .. }) => check_holding(holding),
            Self::Remove(_) | Self::Rewind(_) => Ok(()),
        }
    }
}

impl Campaign {
    /// What Undo would take back.
    pub fn last_change(&self) -> Option<&str> {
        self.local.history.last().map(|change| &*change.label)
    }

    /// Applies patches as one change that can be undone.
    pub(crate) fn commit(&mut self, label: String, patches: Vec<Patch>) {
        let patches = patches.into_iter().flat_map(|patch| self.write(patch)).collect();
        let history = &mut self.local.history;
        history.push(Change { label, patches });
        history.drain(..history.len().saturating_sub(DEPTH));
        self.local.revision = self.local.revision.wrapping_add(1);
    }

    pub(crate) fn undo(&mut self) {
        for patch in self
            .local
            .history
            .pop()
            .map(|change| change.patches)
            .unwrap_or_default()
            .into_iter()
            .rev()
        {
            self.write(patch);
        }
        self.local.revision = self.local.revision.wrapping_add(1);
    }

    /// Applies a patch, and gives its inverse.
    fn write(&mut self, patch: Patch) -> Option<Patch> {
        Some(match patch {
            Patch::Name(name) => Patch::Name(replace(&mut self.name, name)),
            Patch::House(house) => Patch::House(Box::new(replace(&mut self.house, *house))),
            Patch::Remove(id) => Patch::Put(self.take(id)?),
            Patch::Rewind(rewind) => {
                let project =
                    self.projects.iter_mut().find(|project| project.id == rewind.project)?;
                project.log.truncate(rewind.length);
                Patch::Rewind(Rewind {
                    stopped: replace(&mut project.stopped, rewind.stopped),
                    ..rewind
                })
            }
            Patch::Put(Put { at, record }) => {
                let id = match &record {
                    Record::Quote(quote) => quote.id,
                    Record::Project(project) => project.id,
                    Record::Holding(holding) => holding.id,
                };
                let old = self.take(id);
                let at = old.as_ref().map_or(at, |old| old.at).unwrap_or(usize::MAX);
                match record {
                    Record::Quote(quote) => self.quotes.insert(at.min(self.quotes.len()), *quote),
                    Record::Project(project) => {
                        self.projects.insert(at.min(self.projects.len()), *project)
                    }
                    Record::Holding(holding) => {
                        self.holdings.insert(at.min(self.holdings.len()), holding)
                    }
                }
                old.map_or(Patch::Remove(id), Patch::Put)
            }
        })
    }

    /// Lifts a record out, with the position that it had.
    fn take(&mut self, id: Id) -> Option<Put> {
        let (at, record) = if let Some(at) = self.quotes.iter().position(|quote| quote.id == id) {
            (at, Record::Quote(Box::new(self.quotes.remove(at))))
        } else if let Some(at) = self.projects.iter().position(|project| project.id == id) {
            (at, Record::Project(Box::new(self.projects.remove(at))))
        } else {
            let at = self.holdings.iter().position(|holding| holding.id == id)?;
            (at, Record::Holding(self.holdings.remove(at)))
        };
        Some(Put { at: Some(at), record })
    }
}
