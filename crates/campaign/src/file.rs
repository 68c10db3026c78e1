//! The one format for stored campaigns, exports and shared files, and the one way to read it.

use enchantry_rules::record;
use serde_json::error::Category;

use crate::json::Json;
use crate::model::Local;
use crate::{Campaign, Project, Shared};

const FORMAT: &str = "enchantry";
const VERSION: u32 = 1;

/// In bytes. It is three times what a browser stores, which leaves room for an editor's indents.
pub const LARGEST_FILE: usize = 16_000_000;
/// The most campaigns in one file.
const MOST_CAMPAIGNS: usize = 200;

/// Why a text or a link could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("It was made by a newer version of Enchantry. Update the app, then try again.")]
    Newer,
    #[error("It is not an Enchantry file.")]
    Foreign,
    #[error("It is larger than Enchantry reads.")]
    TooLarge,
    #[error("It is damaged. {0}")]
    Damaged(String),
}

/// What a file holds: campaigns, or one shared thing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    format: String,
    version: u32,
    pub campaigns: Vec<Campaign>,
    pub shared: Option<Shared>,
}

record!(Contents: format, version, campaigns, shared);

impl Contents {
    fn new(campaigns: Vec<Campaign>, shared: Option<Shared>) -> Self {
        Self { format: FORMAT.into(), version: VERSION, campaigns, shared }
    }

    fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_else(|_| unreachable!("every key is a string"))
    }
}

/// A campaign's text for storage. It is lent to the file meanwhile, which saves copying it.
pub(crate) fn store(campaign: &mut Campaign) -> String {
    let mut contents = Contents::new(vec![std::mem::take(campaign)], None);
    let text = contents.text();
    *campaign = contents.campaigns.swap_remove(0);
    text
}

/// Campaigns as a file, without this device's undo history.
pub fn export(campaigns: &[&Campaign]) -> String {
    let portable =
        |campaign: &&Campaign| Campaign { local: Local::default(), ..(*campaign).clone() };
    Contents::new(campaigns.iter().map(portable).collect(), None).text()
}

pub fn export_shared(shared: &Shared) -> String {
    Contents::new(Vec::new(), Some(shared.clone())).text()
}

/// Reads a file that a user chose. Unlike stored text, it has not been held to the games' rules.
pub fn import(text: &str) -> Result<Contents, Unreadable> {
    let contents = restore(text)?;
    let mut projects = contents.campaigns.iter().flat_map(|campaign| &campaign.projects);
    projects.try_for_each(Project::check_rules).map_err(Unreadable::Damaged)?;
    Ok(contents)
}

/// Reads a text whole, or not at all.
pub(crate) fn restore(text: &str) -> Result<Contents, Unreadable> {
    if text.len() > LARGEST_FILE {
        return Err(Unreadable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let mut contents: Contents =
        serde_json::from_str(text).map_err(|error| diagnose(text, &error))?;
    check_header(&contents.format, contents.version)?;
    if contents.campaigns.len() > MOST_CAMPAIGNS {
        return Err(Unreadable::TooLarge);
    }
    if contents.campaigns.is_empty() == contents.shared.is_none() {
        return Err(Unreadable::Damaged(
            "It must hold either campaigns or one shared thing.".into(),
        ));
    }
    contents.campaigns.iter_mut().try_for_each(Campaign::check).map_err(Unreadable::Damaged)?;
    contents.shared.iter_mut().try_for_each(Shared::check).map_err(Unreadable::Damaged)?;
    Ok(contents)
}

fn check_header(format: &str, version: u32) -> Result<(), Unreadable> {
    match version {
        _ if format != FORMAT => Err(Unreadable::Foreign),
        VERSION => Ok(()),
        0 => Err(Unreadable::Damaged("There is no version 0.".into())),
        _ => Err(Unreadable::Newer),
    }
}

/// The format and the version, which every version keeps where they are.
fn header(text: &str) -> Option<(String, u32)> {
    let file = Json::parse(text, 1).ok()?;
    match (&file["format"], &file["version"]) {
        (Json::Text(format), &Json::Number(version)) if f64::from(version as u32) == version => {
            Some((format.clone(), version as u32))
        }
        _ => None,
    }
}

fn diagnose(text: &str, error: &serde_json::Error) -> Unreadable {
    match header(text).map(|(format, version)| check_header(&format, version)) {
        Some(Err(unreadable)) => unreadable,
        _ if text.trim().is_empty() => Unreadable::Damaged("It is empty.".into()),
        None if !text.contains(FORMAT) => Unreadable::Foreign,
        _ if error.classify() == Category::Eof => Unreadable::Damaged("Its end is cut off.".into()),
        _ => {
            let cause: String = error.to_string().chars().take(200).collect();
            Unreadable::Damaged(format!("Reading stopped: {cause}."))
        }
    }
}
