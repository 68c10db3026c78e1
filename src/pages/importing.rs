//! Bringing in a file that the user chose.

use enchantry_campaign::{Arrival, Campaign, Route, file};
use enchantry_rules::kit::units::{count, whole};

use crate::app::app;
use crate::platform::{self, files, page};
use crate::signal::Signal;

/// What a campaign holds, in a few words.
pub fn contents(campaign: &Campaign) -> String {
    let (quotes, projects) = (
        count(campaign.quotes.len() as i64, "quote"),
        count(campaign.projects.len() as i64, "project"),
    );
    format!(
        "{quotes}, {projects} and {} in the roster and stock",
        whole(campaign.holdings.len() as i64)
    )
}

/// Adds a file's campaigns, or shows what it shares. If it cannot be read, `fault` says why.
pub fn import_file(chosen: web_sys::File, fault: Signal<String>) {
    let name = chosen.name();
    files::read(
        chosen,
        file::LARGEST_FILE,
        Box::new(move |text| {
            app().imported.set(Vec::new());
            let contents =
                text.and_then(|text| file::import(&text).map_err(|cause| cause.to_string()));
            fault.set(
                contents
                    .as_ref()
                    .err()
                    .map(|cause| format!("{name} was not imported. {cause} Nothing has changed."))
                    .unwrap_or_default(),
            );
            match contents {
                Ok(file::Contents { shared: Some(shared), .. }) => {
                    app().opened.set(Some(shared));
                    app().revisit(Route::Open);
                }
                Ok(contents) => {
                    app().imported.set(contents.campaigns.into_iter().map(adopt).collect());
                    page::go(&Route::Campaigns);
                }
                Err(_) => {}
            }
        }),
    );
}

fn adopt(campaign: Campaign) -> String {
    let (app, name, holds) = (app(), campaign.name.clone(), contents(&campaign));
    let arrived = app.library.write().import(&app.store, campaign, platform::now());
    arrived.map_or_else(
        |refusal| refusal.to_string(),
        |(key, arrival)| {
            app.choose(key);
            match arrival {
                Arrival::Added => format!("Imported {name}: {holds}."),
                Arrival::Renamed => format!(
                    "Imported {name} under a new name, beside the one that was here: {holds}."
                ),
                Arrival::AlreadyHere => {
                    format!("{name} is already here, just as it is in the file: {holds}.")
                }
            }
        },
    )
}
