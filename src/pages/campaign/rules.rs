//! The campaign's house rules.

use enchantry_campaign::Command;
use enchantry_rules::System;
use enchantry_rules::kit::{Choice, form};

use super::framed;
use crate::app::app;
use crate::components::basics::{Draw, button, card, div, fold, title};
use crate::components::sheet;
use crate::editor::Editor;

pub fn page() -> Draw {
    let editors: Vec<_> =
        System::ALL.iter().map(|&system| (system, Editor::new(system.key()))).collect();
    if let Some(first) = app().campaign().systems().first().copied() {
        app().set_unfolded(first.key(), true);
    }
    framed(move |campaign| {
        let section = |&(system, editor): &(System, Editor)| {
            fold(system.label(), system.key(), &|| {
                let save = button("Save house rules")
                    .primary()
                    .enabled(!editor.edits(system.key()).is_empty())
                    .on(move || {
                        if editor.submit(Command::EditHouse(system, editor.edits(system.key()))) {
                            app().tell("Saved. New quotes follow these rules.".into());
                        }
                    });
                editor.form(system.key(), campaign.house.clone().of(system), campaign, vec![save])
            })
        };
        let rules = |&(system, _): &(System, Editor)| {
            card(system.label(), [sheet::inputs(&form::answers(campaign.house.clone().of(system)))])
        };
        let lead = "New quotes follow these. Saved quotes and projects keep the rules that they were made under.";
        vec![
            title(&campaign.name, "House rules", lead),
            div("card narrow no-print", editors.iter().map(section)),
            div("print-only", editors.iter().map(rules)),
        ]
    })
}
