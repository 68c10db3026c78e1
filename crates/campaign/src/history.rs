//! Undo. Each change keeps what it replaced, so undoing needs no rules.

use enchantry_rules::House;
use enchantry_rules::kit::{Holding, Id};
use serde::{Deserialize, Serialize};

use crate::model::{check_holding, check_house, check_name};
use crate::{Campaign, Project, SavedQuote};

/// How many changes can be undone in a row.
const DEPTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Change {
    /// Never tells a result, since players may be looking.
    pub label: String,
    /// Applied last to first.
    pub patches: Vec<Patch>,
}

/// One write to a campaign. A record replaces its namesake, or else goes in at the given position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Patch {
    Name(String),
    House(Box<House>),
    Quote(usize, Box<SavedQuote>),
    Project(usize, Box<Project>),
    Holding(usize, Holding),
    Remove(Id),
    /// A project's log cut to this length, and whether it is stopped.
    Rewind(Id, usize, bool),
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
            Self::Quote(_, quote) => quote.check(),
            Self::Project(_, project) => project.check(),
            Self::Holding(_, holding) => check_holding(holding),
            Self::Remove(_) | Self::Rewind(..) => Ok(()),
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
        use std::mem::replace;
        let (id, position) = match &patch {
            Patch::Quote(at, quote) => (Some(quote.id), *at),
            Patch::Project(at, project) => (Some(project.id), *at),
            Patch::Holding(at, holding) => (Some(holding.id), *at),
            Patch::Remove(id) => (Some(*id), 0),
            _ => (None, 0),
        };
        let old = id.and_then(|id| self.take(id));
        let at = old.as_ref().map_or(position, |old| old.0);
        match patch {
            Patch::Name(name) => return Some(Patch::Name(replace(&mut self.name, name))),
            Patch::House(house) => {
                return Some(Patch::House(Box::new(replace(&mut self.house, *house))));
            }
            Patch::Rewind(id, length, stopped) => {
                let project = self.projects.iter_mut().find(|project| project.id == id)?;
                project.log.truncate(length);
                return Some(Patch::Rewind(id, length, replace(&mut project.stopped, stopped)));
            }
            Patch::Quote(_, quote) => self.quotes.insert(at.min(self.quotes.len()), *quote),
            Patch::Project(_, project) => {
                self.projects.insert(at.min(self.projects.len()), *project)
            }
            Patch::Holding(_, holding) => {
                self.holdings.insert(at.min(self.holdings.len()), holding)
            }
            Patch::Remove(_) => {}
        }
        old.map(|old| old.1).or(id.map(Patch::Remove))
    }

    /// Lifts a record out: its position, and the patch that puts it back.
    fn take(&mut self, id: Id) -> Option<(usize, Patch)> {
        if let Some(at) = self.quotes.iter().position(|quote| quote.id == id) {
            return Some((at, Patch::Quote(at, Box::new(self.quotes.remove(at)))));
        }
        if let Some(at) = self.projects.iter().position(|project| project.id == id) {
            return Some((at, Patch::Project(at, Box::new(self.projects.remove(at)))));
        }
        let at = self.holdings.iter().position(|holding| holding.id == id)?;
        Some((at, Patch::Holding(at, self.holdings.remove(at))))
    }
}
