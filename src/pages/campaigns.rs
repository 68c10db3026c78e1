//! The campaigns on this device: making, choosing, backing up and importing them.

use std::rc::Rc;

use enchantry_campaign::{Campaign, Command, Route, Shared, Slot, file, sample};
use enchantry_rules::kit::Tone;
use enchantry_rules::kit::units::whole;
use leptos::prelude::on_cleanup;

use super::importing::{contents, import_file};
use crate::app::app;
use crate::components::basics::*;
use crate::editor::Editor;
use crate::platform::{self, files, page, storage};
use crate::signal::Signal;

const NAME: &str = "Campaign name";
const NEW_NAME: &str = "New name";

pub fn page() -> Draw {
    let (naming, renaming) = (Editor::new(NAME), Editor::new(NEW_NAME));
    let (fault, deleted) = (Signal::new(String::new()), Signal::new(Vec::new()));
    on_cleanup(|| app().imported.set(Vec::new()));
    Box::new(move || {
        if app().player_view.get() {
            let leave = button("Leave player view").primary().on(|| app().set_player_view(false));
            return div(
                "page narrow",
                [
                    title(
                        "",
                        "Campaigns",
                        "Backups hold the GM's secrets, so player view hides this screen.",
                    ),
                    div("buttons", [leave, players_export()]),
                ],
            );
        }
        let create = button("Create campaign").primary().guarded().on(move || {
            match app().create(Campaign::new(naming.text(NAME).unwrap_or_default().trim())) {
                Ok(()) => naming.clear(),
                Err(refusal) => naming.refuse(&refusal),
            }
        });
        let imported = app().imported.read().join(" ");
        let import = file_button("Import campaign", Rc::new(move |file| import_file(file, fault)));
        div(
            "page narrow",
            [
                title(
                    "",
                    "Campaigns",
                    "A campaign keeps a group's quotes, projects, people, stock and house rules.",
                ),
                shelf(deleted),
                card("Start one", [naming.line(NAME, "", "", vec![create, sample_button()])]),
                card(
                    "Bring one in",
                    [
                        paragraph(
                            "muted",
                            "An import adds to what is here, and never replaces it.",
                        ),
                        div("buttons", [import]),
                        alert(&fault.get(), []),
                        notice(Tone::Good, &imported, []),
                    ],
                ),
                app().current().map_or_else(nothing, |key| current(key, renaming)),
                backups(),
            ],
        )
    })
}

pub fn sample_button() -> Markup {
    button("Explore a sample campaign").guarded().on(|| {
        let app = app();
        let arrived = app.library.write().import(&app.store, sample::campaign(), platform::now());
        if let Ok((key, _)) = arrived {
            app.choose(key);
            page::go(&Route::Campaign);
        }
    })
}

fn shelf(deleted: Signal<Vec<Slot>>) -> Markup {
    let app = app();
    let current = app.current();
    let entry = |(key, campaign): (&str, &Campaign)| {
        let (opened, doomed) = (key.to_owned(), key.to_owned());
        let open = button("Open").about(&campaign.name).on(move || {
            app.choose(opened.clone());
            page::go(&Route::Campaign);
        });
        let warning = format!("This deletes {} and all that is in it.", campaign.name);
        let delete =
            confirm(button("Delete").about(&campaign.name).quiet(), key, &warning, move || {
                let slot = app.library.write().delete(&app.store, &doomed);
                deleted.write().extend(slot);
            });
        let backup = campaign.backed_up().map_or("Never backed up".into(), |time| {
            format!("Last backup: {}", platform::date(time))
        });
        let mark =
            if current.as_deref() == Some(key) { span("chip", "Current") } else { nothing() };
        let about = format!("{}. {backup}.", contents(campaign));
        div(
            "entry",
            [
                div("", [span("name", &campaign.name), mark]),
                span("muted", &about),
                div("buttons", [open, delete]),
            ],
        )
    };
    let entries: Vec<_> = app.library.read().campaigns().rev().map(entry).collect();
    let undo = deleted.read().last().and_then(|slot| slot.content.as_ref().ok()).map_or_else(
        nothing,
        |campaign| {
            let put_back = button("Undo").on(move || {
                if let Some(slot) = deleted.write().pop() {
                    let key = app.library.write().put_back(&app.store, slot);
                    app.choose(key);
                }
            });
            notice(
                Tone::Plain,
                &format!(
                    "Deleted {}. You can undo that until you leave this screen.",
                    campaign.name
                ),
                [put_back],
            )
        },
    );
    div(
        "stack",
        [
            undo,
            if entries.is_empty() {
                nothing()
            } else {
                card("On this device", [list("entries", entries)])
            },
        ],
    )
}

fn current(key: String, renaming: Editor) -> Markup {
    let name = app().campaign().name.clone();
    let (full_title, old_name) = (name.clone(), name.clone());
    let export = button("Export campaign")
        .primary()
        .on(move || app().export(&full_title, std::slice::from_ref(&key)));
    let rename = || {
        let old_name = old_name.clone();
        let rename = button("Rename").on(move || {
            renaming.submit(Command::Rename(
                renaming.text(NEW_NAME).unwrap_or_else(|| old_name.clone()).trim().into(),
            ));
        });
        renaming.line(NEW_NAME, "", &name, vec![rename])
    };
    card(
        "The current campaign",
        [
            paragraph(
                "muted",
                "The full export is the GM's backup, secret rolls and all. The players' export holds no secret.",
            ),
            div("buttons", [export, players_export()]),
            fold("Rename it", "rename", &rename),
        ],
    )
}

fn players_export() -> Markup {
    button("Export for players").enabled(app().current().is_some()).on(|| {
        let shared = Shared::campaign(&app().campaign());
        files::download(&format!("{} for players", shared.title()), &file::export_shared(&shared));
    })
}

fn backups() -> Markup {
    let keys: Vec<String> = app().library.read().campaigns().map(|(key, _)| key.into()).collect();
    let used = app().store.usage();
    let usage = format!(
        "Storage used: {} kB, of the {} kB that every browser allows.",
        whole(used.div_ceil(1000) as i64),
        whole(storage::QUOTA as i64 / 1000)
    );
    card(
        "Keeping them safe",
        [
            paragraph(
                "muted",
                "Campaigns live only in this browser, which may clear them: Safari does after a week without a visit. A backup file is the safe copy.",
            ),
            progress("Storage used", used as f64 / storage::QUOTA as f64),
            paragraph("hint", &usage),
            div(
                "buttons",
                [button("Back up all campaigns")
                    .enabled(!keys.is_empty())
                    .on(move || app().export("All campaigns", &keys))],
            ),
        ],
    )
}
