//! Fills the creature form from a GURPS Character Sheet file.

use std::rc::Rc;

use enchantry_campaign::creature;
use enchantry_rules::Plan;
use enchantry_rules::gurps::focus::Creature;
use enchantry_rules::kit::{Edit, Tone};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, File};

use super::{Calculator, TITLE};
use crate::components::basics::{Markup, alert, div, file_button, nothing, notice, span};
use crate::platform::{files, page};
use crate::signal::Signal;

/// Remarks on the last file, or why it was refused.
type News = Signal<Option<Result<String, String>>>;

pub fn view(calculator: Calculator, news: News) -> Markup {
    if calculator.kind != Plan::from(Creature::default()).kind() {
        return nothing();
    }
    let told = match news.get() {
        Some(Ok(remarks)) => notice(Tone::Good, &remarks, []),
        Some(Err(cause)) => alert(&cause, []),
        None => nothing(),
    };
    let parts = vec![
        file_button("Import creature", Rc::new(move |file| import(calculator, news, file))),
        span("hint", "or drop a GURPS Character Sheet file here"),
        told,
    ];
    div("dropzone", parts)
}

/// A file dropped anywhere on the screen is meant for the importer.
pub fn accept_drops(calculator: Calculator, news: News) {
    if calculator.kind != Plan::from(Creature::default()).kind() {
        return;
    }
    let dropped = move |event: Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = data.and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            import(calculator, news, file);
        }
    };
    page::listen("dragover", Box::new(|event| event.prevent_default()));
    page::listen("drop", Box::new(dropped));
}

fn import(calculator: Calculator, news: News, file: File) {
    let name = file.name();
    files::read(
        file,
        creature::LARGEST_FILE,
        Box::new(move |text| {
            if news.is_disposed() {
                return;
            }
            let imported = text
                .and_then(|text| creature::import(&name, &text).map_err(|cause| cause.to_string()));
            news.set(Some(
                imported.map_err(|cause| format!("{name} was not imported. {cause}")).map(
                    |imported| {
                        let draft = calculator.draft.read().with_plan(imported.plan);
                        calculator.replace(&draft);
                        calculator.title.push(Edit::new(TITLE, &imported.title));
                        format!("Imported {}. {}", imported.title, imported.remarks)
                    },
                ),
            ));
        }),
    );
}
