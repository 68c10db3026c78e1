//! Bringing in a file that the user chose.

use std::sync::Arc;

use enchantry_campaign::{Campaign, Imported, Relation, Route, file};
use enchantry_rules::present::units::{count, whole};
use leptos::prelude::*;

use crate::platform::{history, page};
use crate::state::{Campaigns, CommandError, Navigation};

#[derive(Clone, Copy)]
pub struct Importer {
    /// For the screen that an import leads to.
    pub last: RwSignal<LastImport>,
    campaigns: Campaigns,
    navigation: Navigation,
}

#[derive(Default)]
pub struct LastImport {
    pub summary: String,
    /// The key and the revision of each campaign that it replaced.
    pub replaced: Vec<(String, u32)>,
    /// The copies that the user has yet to choose about.
    pub waiting: Vec<Arc<Campaign>>,
}

impl Importer {
    pub fn new() -> Self {
        Self {
            last: RwSignal::default(),
            campaigns: expect_context(),
            navigation: expect_context(),
        }
    }

    /// Takes a file's campaigns, or shows what it shares.
    pub fn take(self, contents: file::Contents) -> Result<(), CommandError> {
        self.last.set(LastImport::default());
        if let Some(shared) = contents.shared {
            self.navigation.show_file(shared);
            return Ok(());
        }
        let mut last = LastImport::default();
        for Imported { relation, key, waiting } in self.campaigns.import(contents.campaigns)? {
            if let Some(copy) = waiting {
                last.waiting.push(Arc::new(copy));
                continue;
            }
            self.campaigns.with_library(|all| {
                let Some(here) = all.campaign(&key) else { return };
                let (name, holds) = (&here.name, describe(here));
                last.summary += &match relation {
                    Relation::New => format!("Imported {name}: {holds}. "),
                    Relation::Same => {
                        format!("{name} is already here, the same as in the file: {holds}. ")
                    }
                    _ => {
                        last.replaced.push((key, here.revision()));
                        format!("Updated {name} to the newer copy in the file: {holds}. ")
                    }
                };
            });
        }
        self.last.set(last);
        history::go(&Route::Campaigns);
        page::after_render(|| page::reveal("h1"));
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
