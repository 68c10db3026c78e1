//! One person or thing: its card, what can be done with it, and the form that edits it.

use enchantry_campaign::{Campaign, Command, Route};
use enchantry_rules::kit::{AssetKind, Holding, Id, form};

use super::{delete_button, framed, hidden_from_players};
use crate::app::app;
use crate::components::basics::*;
use crate::components::{actions, prompts};
use crate::editor::Editor;
use crate::platform::page;

pub fn page(id: Id) -> Draw {
    let (editor, answers) = (Editor::new("edit"), Editor::new("answers"));
    framed(move |campaign| {
        let Some(holding) = campaign.holding(id) else {
            return vec![title(
                "",
                "Not in this campaign",
                "It may have been used up or deleted. Undo brings back the last change.",
            )];
        };
        let kind = holding.asset.kind();
        let scope = format!("edit-{}", form::rows(&mut holding.clone()));
        let edits = editor.edits(&scope);
        let save = button("Save changes").primary().enabled(!edits.is_empty()).on(move || {
            if editor.submit(Command::EditHolding(id, edits.clone())) {
                app().tell("Saved.".into());
            }
        });
        let buttons = vec![save, delete_button(id, &holding.name, Some(Route::Shelf(kind.shelf)))];
        let details = if app().player_view.get() {
            hidden_from_players()
        } else {
            div(
                "secret",
                [card("Details", [editor.form(&scope, &mut holding.clone(), campaign, buttons)])],
            )
        };
        let mut summary = summary(campaign, holding, answers);
        let projects = campaign
            .claimants(id)
            .into_iter()
            .map(|project| link("button small", &project.title, &Route::Project(project.id)));
        let projects: Vec<_> = projects.collect();
        summary.extend([
            paragraph("label no-print", if projects.is_empty() { "" } else { "Needed by" }),
            div("buttons", projects),
        ]);
        vec![
            title(kind.name, &holding.name, ""),
            div("columns even", [card("At a glance", summary), details]),
        ]
    })
}

pub fn new_page(kind: &'static AssetKind) -> Draw {
    let editor = Editor::new("new");
    framed(move |campaign| {
        let add = button("Add to campaign").primary().guarded().on(move || {
            if editor.submit(Command::Keep {
                name: kind.name.into(),
                asset: (kind.blank)(),
                edits: editor.edits("new"),
            }) {
                page::go(&Route::Shelf(kind.shelf));
            }
        });
        let buttons = vec![add, link("button quiet", "Cancel", &Route::Shelf(kind.shelf))];
        let mut blank =
            Holding { id: Id::default(), name: kind.name.into(), count: 1, asset: (kind.blank)() };
        vec![
            title("New", kind.name, ""),
            div("card narrow", [editor.form("new", &mut blank, campaign, buttons)]),
        ]
    })
}

/// A holding's facts and, for the GM, its secrets and moves.
pub fn summary(campaign: &Campaign, holding: &Holding, answers: Editor) -> Vec<Markup> {
    let card = holding.asset.held().card(holding, &campaign.house);
    let mut parts = vec![bullets(&card.facts)];
    if !app().player_view.get() {
        let mut secret = vec![
            paragraph("label", if card.secrets.is_empty() { "" } else { "For the GM alone" }),
            bullets(&card.secrets),
        ];
        secret.push(div("buttons", actions::buttons(&card.actions, &actions::without_form())));
        secret.extend(prompts::prompts(campaign, holding.id, answers));
        parts.push(div("stack secret", secret));
    }
    parts
}
