//! A campaign and its limits.

use crate::Project;
use crate::history::Change;
use enchantry_rules::kit::form::{self, LONGEST_NAME};
use enchantry_rules::kit::units::whole;
use enchantry_rules::kit::{Choice, Holding, Id, Inputs, Proposal};
use enchantry_rules::record;
use enchantry_rules::{House, System};

/// The most quotes, the most projects and the most holdings that a campaign takes.
pub const MOST_ENTRIES: usize = 2000;

const WEEK: i64 = 7 * 24 * 60 * 60;
const CHANGES_BETWEEN_BACKUPS: u32 = 50;

/// All that one group keeps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Campaign {
    pub name: String,
    pub house: House,
    pub quotes: Vec<SavedQuote>,
    pub projects: Vec<Project>,
    pub holdings: Vec<Holding>,
    pub(crate) local: Local,
}

record!(Campaign: name, house, quotes, projects, holdings, local);

/// What belongs to this device, and stays out of exports.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Local {
    /// Counts every change and every undo.
    pub revision: u32,
    pub history: Vec<Change>,
    /// The campaign with the highest is the one that a new tab opens.
    pub chosen: u32,
    /// Seconds since 1970, as is `backed_up`.
    pub created: i64,
    pub backed_up: Option<i64>,
    pub backed_up_revision: u32,
}

record!(Local: revision, history, chosen, created, backed_up, backed_up_revision);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedQuote {
    pub id: Id,
    /// Counts its edits, so that an edit made to an older copy cannot overwrite a newer one.
    pub revision: u32,
    pub title: String,
    /// The first figure's label and value when it was saved.
    pub headline: [String; 2],
    pub proposal: Proposal,
}

record!(SavedQuote: id, revision, title, headline, proposal);

impl Campaign {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// What a move or an undo must expect, so that a double tap or a stale tab cannot repeat it.
    pub fn revision(&self) -> u32 {
        self.local.revision
    }

    pub fn quote(&self, id: Id) -> Option<&SavedQuote> {
        self.quotes.iter().find(|quote| quote.id == id)
    }

    pub fn project(&self, id: Id) -> Option<&Project> {
        self.projects.iter().find(|project| project.id == id)
    }

    pub fn holding(&self, id: Id) -> Option<&Holding> {
        self.holdings.iter().find(|holding| holding.id == id)
    }

    /// The systems that it has anything of.
    pub fn systems(&self) -> Vec<System> {
        let uses = |system: System| {
            self.quotes.iter().any(|quote| quote.proposal.plan.kind().system == system)
                || self.projects.iter().any(|project| project.proposal.plan.kind().system == system)
                || self.holdings.iter().any(|holding| holding.asset.kind().system == system)
                || self.house.departs_from(&House::default(), system)
        };
        System::ALL.iter().copied().filter(|&system| uses(system)).collect()
    }

    /// When it was last exported, in seconds since 1970.
    pub fn backed_up(&self) -> Option<i64> {
        self.local.backed_up
    }

    /// Whether changes have gone a week, or piled up, without a backup.
    pub fn backup_due(&self, now: i64) -> bool {
        let changes = self.local.revision.wrapping_sub(self.local.backed_up_revision);
        let age = now.saturating_sub(self.local.backed_up.unwrap_or(self.local.created));
        changes >= CHANGES_BETWEEN_BACKUPS || (changes > 0 && age >= WEEK)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = Id> {
        let quotes = self.quotes.iter().map(|quote| quote.id);
        let projects = self.projects.iter().map(|project| project.id);
        quotes.chain(projects).chain(self.holdings.iter().map(|holding| holding.id))
    }

    /// Holds everything to the bounds that the forms have.
    pub(crate) fn check(&mut self) -> Result<(), String> {
        check_name(&self.name)?;
        check_count(self.quotes.len().max(self.projects.len()).max(self.holdings.len()))?;
        let mut seen = Vec::new();
        for id in self.ids() {
            let at = seen.binary_search(&id).err().ok_or("Two entries have the same id.")?;
            seen.insert(at, id);
        }
        check_house(&mut self.house)?;
        self.quotes.iter_mut().try_for_each(SavedQuote::check)?;
        self.projects.iter_mut().try_for_each(Project::check)?;
        self.holdings.iter_mut().try_for_each(check_holding)?;
        self.local.history.iter_mut().try_for_each(Change::check)
    }
}

impl SavedQuote {
    pub(crate) fn check(&mut self) -> Result<(), String> {
        check_name(&self.title)?;
        self.headline.iter().try_for_each(|text| check_name(text))?;
        check_inputs(&self.title, &mut self.proposal)
    }
}

/// Holds a title or a name to its limits.
pub fn check_name(name: &str) -> Result<(), String> {
    if name.trim().is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(format!("A name takes 1 to {LONGEST_NAME} characters."));
    }
    Ok(())
}

pub(crate) fn check_count(count: usize) -> Result<(), String> {
    if count > MOST_ENTRIES {
        let most = whole(MOST_ENTRIES as i64);
        return Err(format!("A campaign holds at most {most} entries of each kind."));
    }
    Ok(())
}

pub(crate) fn check_inputs(owner: &str, inputs: &mut dyn Inputs) -> Result<(), String> {
    let problems = form::check(inputs);
    problems
        .first()
        .map_or(Ok(()), |bad| Err(format!("{owner}, {}: {}", bad.fields.join(", "), bad.message)))
}

pub(crate) fn check_house(house: &mut House) -> Result<(), String> {
    System::ALL.iter().try_for_each(|&system| check_inputs("House rules", house.of(system)))
}

pub(crate) fn check_holding(holding: &mut Holding) -> Result<(), String> {
    check_name(&holding.name)?;
    if !holding.asset.kind().counted && holding.count != 1 {
        return Err(format!("{} is a single thing, and cannot be counted.", holding.name));
    }
    check_inputs(&holding.name.clone(), holding)
}
