//! Bringing in a file that the user chose.

use enchantry_campaign::{Arrival, Campaign, Route, file};
use enchantry_rules::present::units::{count, whole};
use leptos::prelude::*;

use crate::platform::history;
use crate::state::{Campaigns, CommandError, Navigation};

#[derive(Clone, Copy)]
pub struct Importer {
    campaigns: Campaigns,
    navigation: Navigation,
}

impl Importer {
    pub fn new() -> Self {
        Self { campaigns: expect_context(), navigation: expect_context() }
    }

    /// Adds a file's campaigns, or shows what it shares.
    pub fn take(self, contents: file::Contents) -> Result<(), CommandError> {
        self.campaigns.last_import.write().clear();
        if let Some(shared) = contents.shared {
            self.navigation.show_file(shared);
            return Ok(());
        }
        let mut arrivals = Vec::new();
        for campaign in contents.campaigns {
            let (name, holds) = (campaign.name.clone(), describe(&campaign));
            arrivals.push(match self.campaigns.import(campaign)? {
                Arrival::Added => format!("Imported {name}: {holds}."),
                Arrival::Renamed => format!(
                    "Imported {name} under a new name, beside the one that was here: {holds}."
                ),
                Arrival::AlreadyHere => {
                    format!("{name} is already here, just as it is in the file: {holds}.")
                }
            });
        }
        self.campaigns.last_import.set(arrivals.join(" "));
        history::go(&Route::Campaigns);
        Ok(())
    }
}

/// What a campaign holds, in a few words.
pub fn describe(campaign: &Campaign) -> String {
    format!(
        "{}, {} and {} in the roster and stock",
        count(campaign.quotes.len() as i64, "quote"),
        count(campaign.projects.len() as i64, "project"),
        whole(campaign.holdings.len() as i64)
    )
}
