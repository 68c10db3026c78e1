//! Bringing in a file that the user chose.

use enchantry_campaign::{Arrival, Campaign, Route, file};
use enchantry_rules::present::units::{count, whole};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::{files, history};
use crate::state::{Campaigns, Navigation};

#[derive(Clone, Copy)]
pub struct Importer {
    /// Why the last file was not imported.
    pub refusal: RwSignal<String>,
    campaigns: Campaigns,
    navigation: Navigation,
}

impl Importer {
    pub fn new() -> Self {
        Self {
            refusal: RwSignal::default(),
            campaigns: expect_context(),
            navigation: expect_context(),
        }
    }

    /// Adds a file's campaigns, or shows what it shares.
    pub fn import(self, chosen: web_sys::File) {
        spawn_local(async move {
            let name = chosen.name();
            self.campaigns.last_import.write().clear();
            let outcome = self.read(chosen).await;
            let refusal = outcome
                .err()
                .map(|cause| format!("{name} was not imported. {cause} Nothing has changed."));
            // The user may have left the screen meanwhile.
            self.refusal.try_set(refusal.unwrap_or_default());
        });
    }

    async fn read(self, chosen: web_sys::File) -> Result<(), Box<dyn std::error::Error>> {
        let contents = file::import(&files::read(chosen, file::LARGEST_FILE).await?)?;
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
