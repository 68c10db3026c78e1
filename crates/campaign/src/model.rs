//! A campaign, as it is stored, and its limits.

use std::collections::BTreeSet;
use std::ops::Not;

use enchantry_rules::base::{Bounded, Holding, Id, LONGEST_NAME, is_zero};
use enchantry_rules::gurps::shop::{Line, Shop};
use enchantry_rules::kit::Proposal;
use enchantry_rules::present::{Report, Stated};
use enchantry_rules::systems::{Game, Holdings, Log, Stocks};
use enchantry_rules::{Asset, House, Plan, System};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::descent::Descent;
use crate::refusal::Refusal;
use crate::shops::MOST_SHOPS;
use crate::timekeeping::{Booking, Calendar, Part, Stamp};

/// The most quotes, the most projects and the most holdings that a campaign takes.
pub const MOST_ENTRIES: usize = 2000;

const WEEK: i64 = 7 * 24 * 60 * 60;
const CHANGES_BETWEEN_BACKUPS: u32 = 50;

/// All that one group keeps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub name: String,
    /// The game that it plays, if one was chosen. It may hold things of the others too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    pub house: House,
    pub quotes: Vec<SavedQuote>,
    pub projects: Vec<Project>,
    pub holdings: Holdings,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shops: Vec<Shop>,
    #[serde(default, skip_serializing_if = "Calendar::is_blank")]
    pub(crate) calendar: Calendar,
    /// One from format 1 has none until it is changed, sent or exported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) descent: Option<Descent>,
    #[serde(default, skip_serializing_if = "Local::is_blank")]
    pub(crate) local: Local,
}

/// What belongs to this device, and stays out of exports.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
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
    /// When it was last sent to another device, and its revision then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sent: Option<(i64, u32)>,
    /// The numbers of its latest saves, from any tab.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub saves: Vec<u32>,
}

/// A time at which a copy of a campaign left this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Copied {
    /// Seconds since 1970.
    pub time: i64,
    pub changed_since: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedQuote {
    pub id: Id,
    /// Counts its edits, so that an edit made to an older copy cannot overwrite a newer one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub revision: u32,
    pub title: String,
    /// Its first figure. `None` once the campaign has changed so that it cannot be quoted.
    pub headline: Option<Stated>,
    pub proposal: Proposal,
    /// Whether it keeps figures that its picks no longer have, until someone chooses.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_copy: bool,
}

/// Work under way or over: a plan, and what has happened to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Project {
    pub id: Id,
    pub title: String,
    pub proposal: Proposal,
    pub log: Log,
    /// Set aside by the table, which frees its people and stock.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stopped: bool,
    /// As [`SavedQuote::keeps_copy`]. It has no moves meanwhile.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_copy: bool,
    #[serde(default, skip_serializing_if = "Booking::is_blank")]
    pub(crate) booking: Booking,
    /// When the steps of its log were over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) dates: Vec<Stamp>,
    /// Set once it is over and something that it made has been deleted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) last_seen: Option<LastSeen>,
}

/// What players knew of a project while its item was there. Throwing the item out must neither tell
/// them a secret nor take back what they were told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastSeen {
    pub status: String,
    pub report: Report,
}

/// What Undo takes back: the records that one command replaced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Change {
    /// Never tells a result, since players may be looking.
    pub label: String,
    /// Applied last to first.
    pub patches: Vec<Patch>,
    /// The game whose advance it left waiting for the table. The rest of that advance joins it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<Game>,
    /// Its length as text, once a save has measured it.
    #[serde(skip)]
    pub length: Option<usize>,
}

/// One write to a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Patch {
    Whole(Box<Whole>),
    Name(String),
    Game(Option<Game>),
    House(House),
    /// Replaces the record with its id, or else goes in at this position, or last.
    Put {
        at: Option<usize>,
        record: Record,
    },
    Remove(Id),
    /// Cuts a project's log to a length, and stops or resumes it.
    Rewind {
        project: Id,
        length: usize,
        stopped: bool,
    },
    /// Replaces a project's plan, and leaves its log alone.
    Plan {
        project: Id,
        plan: Plan,
        keeps_copy: bool,
    },
    Booking {
        project: Id,
        booking: Booking,
    },
    Calendar(Part),
    /// Replaces a part of the calendar from a row on.
    CalendarFrom(usize, Part),
    /// Replaces so many of a shop's lines, from a position.
    Lines {
        shop: Id,
        at: usize,
        count: usize,
        lines: Vec<Line>,
    },
}

/// Another copy of a campaign, to stand in its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Whole {
    pub campaign: Campaign,
    /// The places and ids of the projects that both have alike. They are left out, to save room.
    pub alike: Vec<(usize, Id)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Record {
    Quote(SavedQuote),
    Project(Project),
    Holding(Holding<Asset>),
    Shop(Shop),
}

impl Change {
    pub fn new(label: String, patches: Vec<Patch>) -> Self {
        Self { label, patches, unfinished: None, length: None }
    }
}

impl Local {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}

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

    pub fn holding(&self, id: Id) -> Option<Holding<Asset>> {
        self.holdings.get(id)
    }

    pub fn title_of(&self, id: Id) -> Option<String> {
        let quote = self.quote(id).map(|quote| quote.title.clone());
        quote
            .or_else(|| self.project(id).map(|project| project.title.clone()))
            .or_else(|| self.holding(id).map(|holding| holding.name))
            .or_else(|| self.shop(id).map(|shop| shop.name.clone()))
    }

    /// The systems of its game, and of each other game that it has anything of.
    pub fn systems(&self) -> Vec<System> {
        let quotes = self.quotes.iter().map(|quote| &quote.proposal);
        let proposals = quotes.chain(self.projects.iter().map(|project| &project.proposal));
        let mut games: Vec<_> = proposals.map(|it| it.plan.system().game()).collect();
        games.extend(self.holdings.iter().map(|holding| holding.asset.game()));
        games.extend(self.game);
        let has_shopped = !(self.shops.is_empty() && self.calendar.commissions.is_empty());
        games.extend(has_shopped.then_some(Game::Gurps));
        let uses = |system: &&System| {
            games.contains(&system.game()) || self.house.only(system.game()) != House::default()
        };
        System::VARIANTS.iter().filter(uses).copied().collect()
    }

    /// The systems whose things its screens offer: its own, or all until it has a game.
    pub fn systems_in_view(&self) -> Vec<System> {
        if self.game.is_some() { self.systems() } else { System::VARIANTS.to_vec() }
    }

    /// When it was last changed on any device, in seconds since 1970.
    pub fn last_played(&self) -> Option<i64> {
        self.descent.as_ref()?.played
    }

    pub fn backed_up(&self) -> Option<Copied> {
        let changed_since = self.local.backed_up_revision != self.revision();
        self.local.backed_up.map(|time| Copied { time, changed_since })
    }

    pub fn sent(&self) -> Option<Copied> {
        let (time, revision) = self.local.sent?;
        Some(Copied { time, changed_since: revision != self.revision() })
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
        let shops = self.shops.iter().map(|shop| shop.id);
        let ordered = self.commissions(Game::Gurps).map(|commission| commission.id);
        quotes.chain(projects).chain(self.holdings.ids()).chain(shops).chain(ordered)
    }

    pub(crate) fn check_room(&self) -> Result<(), Refusal> {
        if self.shops.len() > MOST_SHOPS {
            return Err(Refusal::Full(MOST_SHOPS));
        }
        let most = self.quotes.len().max(self.projects.len()).max(self.holdings.len());
        if most > MOST_ENTRIES { Err(Refusal::Full(MOST_ENTRIES)) } else { Ok(()) }
    }

    /// Holds everything to the bounds that the forms have.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_name(&self.name)?;
        self.check_room()?;
        let mut seen = BTreeSet::new();
        if !self.ids().all(|id| seen.insert(id)) {
            return Err(Refusal::OutOfBounds("Two entries have the same id.".into()));
        }
        if self.descent.as_ref().is_some_and(|descent| !descent.is_sound()) {
            return Err(Refusal::OutOfBounds("Its descent has no runs, or too many.".into()));
        }
        check_bounds("House rules", &self.house)?;
        check_bounds("The calendar", &self.calendar)?;
        self.quotes.iter().try_for_each(SavedQuote::check)?;
        self.projects.iter().try_for_each(Project::check)?;
        self.holdings.iter().try_for_each(|holding| check_bounds(&holding.name, &holding))?;
        self.shops.iter().try_for_each(|shop| check_bounds(&shop.name, shop))?;
        let mut patches = self.local.history.iter().flat_map(|change| &change.patches);
        patches.try_for_each(Patch::check)
    }
}

impl SavedQuote {
    fn check(&self) -> Result<(), Refusal> {
        check_name(&self.title)?;
        check_bounds(&self.title, &self.proposal)
    }
}

impl Project {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_name(&self.title)?;
        check_bounds(&self.title, &self.proposal)?;
        check_bounds(&self.title, &self.log)?;
        check_bounds(&self.title, &self.booking)?;
        self.dates.iter().try_for_each(|stamp| check_bounds(&self.title, stamp))?;
        let work = self.proposal.work(&self.title, &self.log, Stocks::default());
        work.map(drop).ok_or_else(|| Refusal::NoWork(self.title.clone()))
    }
}

impl Patch {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        match self {
            Self::Whole(whole) => whole.campaign.check(),
            Self::Name(name) => check_name(name),
            Self::House(house) => check_bounds("House rules", house),
            Self::Put { record: Record::Quote(quote), .. } => quote.check(),
            Self::Put { record: Record::Project(project), .. } => project.check(),
            Self::Put { record: Record::Holding(holding), .. } => {
                check_bounds(&holding.name, holding)
            }
            Self::Put { record: Record::Shop(shop), .. } => check_bounds(&shop.name, shop),
            Self::Lines { lines, .. } => lines.iter().try_for_each(|it| check_bounds("A line", it)),
            Self::Booking { booking, .. } => check_bounds("A booking", booking),
            Self::Calendar(part) | Self::CalendarFrom(_, part) => {
                check_bounds("The calendar", part)
            }
            Self::Plan { plan, .. } => check_bounds("A plan", &Proposal::new(plan.clone())),
            Self::Game(_) | Self::Remove(_) | Self::Rewind { .. } => Ok(()),
        }
    }
}

/// Holds a title or a name to its limits.
pub fn check_name(name: &str) -> Result<(), Refusal> {
    let fits = !name.trim().is_empty() && name.chars().count() <= LONGEST_NAME;
    if fits { Ok(()) } else { Err(Refusal::BadName) }
}

pub(crate) fn check_bounds(owner: &str, record: &impl Bounded) -> Result<(), Refusal> {
    record.out_of_bounds().first().map_or(Ok(()), |found| {
        let owner = enchantry_rules::base::clipped(owner, LONGEST_NAME);
        Err(Refusal::OutOfBounds(format!("{owner}, {}: {}", found.field, found.limit)))
    })
}
