//! The one format for stored campaigns, exports and shared files, and the one way to read it.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use enchantry_gcs::{HEAVIEST, is_too_heavy};
use enchantry_rules::base::clipped;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use crate::format1;
use crate::model::{Campaign, Local};
use crate::shared::Shared;

const FORMAT: &str = "enchantry";
const VERSION: u32 = 2;

/// In bytes. It is many times what a browser stores, which leaves room for an editor's indents.
pub const LARGEST_FILE: usize = 50_000_000;
/// On one device, and so in one backup.
pub(crate) const MOST_CAMPAIGNS: usize = 1000;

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contents {
    format: String,
    version: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub campaigns: Vec<Campaign>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared: Option<Shared>,
}

/// What every version keeps where it is.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: f64,
}

impl Contents {
    fn new(campaigns: Vec<Campaign>, shared: Option<Shared>) -> Self {
        Self { format: FORMAT.into(), version: VERSION, campaigns, shared }
    }

    fn check(&self) -> Result<(), Unreadable> {
        if self.campaigns.len() > MOST_CAMPAIGNS {
            return Err(Unreadable::TooLarge);
        }
        if self.campaigns.is_empty() == self.shared.is_none() {
            return Err(damaged("It must hold either campaigns or one shared thing."));
        }
        self.campaigns.iter().try_for_each(Campaign::check).map_err(damaged)?;
        self.shared.iter().try_for_each(Shared::check).map_err(damaged)
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

/// A campaign's text for storage. It is lent to the file meanwhile, which saves copying it.
pub(crate) fn store(campaign: &mut Campaign) -> String {
    let mut contents = Contents::new(vec![std::mem::take(campaign)], None);
    let text = json(&contents);
    *campaign = contents.campaigns.swap_remove(0);
    text
}

/// Campaigns as a file, without what belongs to this device.
pub fn export(campaigns: &[&Campaign]) -> String {
    let portable = |campaign: &&Campaign| {
        let mut campaign = Campaign { local: Local::default(), ..(*campaign).clone() };
        let seal = checksum(&json(&campaign));
        campaign.descent.iter_mut().for_each(|descent| descent.seal = Some(seal));
        campaign
    };
    json(&Contents::new(campaigns.iter().map(portable).collect(), None))
}

pub(crate) fn checksum(text: &str) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes())
}

pub fn export_shared(shared: &Shared) -> String {
    json(&Contents::new(Vec::new(), Some(shared.clone())))
}

/// Reads a file that a user chose, and may have edited.
pub fn import(text: &str) -> Result<Contents, Unreadable> {
    read_any(text, unseal)
}

/// Reads a text that the app wrote.
pub(crate) fn restore(text: &str) -> Result<Contents, Unreadable> {
    read_any(text, |campaign| _ = take_seal(campaign))
}

fn take_seal(campaign: &mut Campaign) -> Option<u32> {
    campaign.descent.as_mut()?.seal.take()
}

/// An edit made by hand is a change that no other copy has, and no plan has followed it.
fn unseal(campaign: &mut Campaign) {
    if let Some(seal) = take_seal(campaign) {
        let sum = checksum(&json(campaign));
        if sum == seal {
            return;
        }
        campaign.descent.iter_mut().for_each(|descent| descent.break_off(sum));
    }
    campaign.keep_old_copies();
}

/// Reads a text of any version whole, or not at all. `finish` is for a campaign of today's.
fn read_any(text: &str, finish: fn(&mut Campaign)) -> Result<Contents, Unreadable> {
    if text.len() > LARGEST_FILE {
        return Err(Unreadable::TooLarge);
    }
    let text = text.trim_start_matches('\u{feff}');
    let header: Header = serde_json::from_str(text).map_err(|error| diagnose(text, &error))?;
    if header.format != FORMAT {
        return Err(Unreadable::Foreign);
    }
    match header.version {
        // This is over twice the heaviest that a browser can store.
        1.0 | 2.0 if is_too_heavy(text, 3 * HEAVIEST) => Err(Unreadable::TooLarge),
        1.0 => read(&format1::migrate(text).map_err(damaged)?, format1::finish),
        2.0 => read(text, finish),
        version if version > 2.0 && version.fract() == 0.0 => Err(Unreadable::Newer),
        version => Err(damaged(format!("There is no version {version}."))),
    }
}

fn read(text: &str, finish: fn(&mut Campaign)) -> Result<Contents, Unreadable> {
    let mut contents: Contents =
        serde_json::from_str(text).map_err(|error| diagnose(text, &error))?;
    contents.check()?;
    contents.campaigns.iter_mut().for_each(finish);
    Ok(contents)
}

fn diagnose(text: &str, error: &serde_json::Error) -> Unreadable {
    if text.trim().is_empty() {
        damaged("It is empty.")
    } else if !text.contains(FORMAT) {
        Unreadable::Foreign
    } else if error.classify() == Category::Eof {
        damaged("Its end is cut off.")
    } else {
        damaged(format!("Reading stopped: {error}."))
    }
}

/// A cause can quote the file, at any length.
fn damaged(cause: impl ToString) -> Unreadable {
    Unreadable::Damaged(clipped(&cause.to_string(), 300))
}
