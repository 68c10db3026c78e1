//! Fills the creature's form from a GURPS Character Sheet file.

use enchantry_gcs::creature::{self, Choice, Chosen, Imported};
use enchantry_gcs::{Document, LARGEST_FILE};
use enchantry_rules::present::Tone;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::File;

use super::Calculator;
use crate::platform::{files, page};
use crate::state::{Worksheet, unique_id};
use crate::ui::{Alert, FileButton, List, Notice, part};

/// The last file, kept so that a template can be read again with other choices.
#[derive(Default)]
struct Source {
    name: String,
    text: String,
    chosen: Chosen,
}

#[component]
pub fn CreatureImport(calculator: Calculator) -> impl IntoView {
    let source = StoredValue::new(Source::default());
    let outcome = RwSignal::new(Ok::<Option<Imported>, String>(None));
    let import = move || {
        let imported = source.with_value(|Source { name, text, chosen }| {
            let document = Document::parse(name, text).map_err(|cause| refusal(name, cause));
            document.map(|document| creature::import(&document, chosen))
        });
        if let Ok(Imported { title, plan, .. }) = imported.clone() {
            calculator.start_over(Worksheet {
                draft: calculator.draft.get_untracked().with_plan(plan),
                title,
            });
        }
        outcome.set(imported.map(Some));
    };
    let on_file = Callback::new(move |file: File| {
        spawn_local(async move {
            let name = file.name();
            match files::read(file, LARGEST_FILE).await {
                _ if outcome.is_disposed() => {}
                Ok(text) => {
                    source.set_value(Source { name, text, chosen: Chosen::new() });
                    untrack(import);
                }
                Err(cause) => outcome.set(Err(refusal(&name, cause))),
            }
        });
    });
    // A file dropped anywhere on this screen is meant for the importer.
    page::listen(ev::dragover, |event| event.prevent_default());
    page::listen(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            on_file.run(file);
        }
    });
    let imported = Memo::new(move |_| outcome.get().ok().flatten());
    let remarks = part(imported, |it| {
        it.iter().map(|it| format!("Imported {}. {}", it.title, it.remarks)).collect::<String>()
    });
    view! {
        <div class="dropzone">
            <FileButton label="Import creature" on_file />
            <span class="hint">"or drop a GURPS Character Sheet file here"</span>
            <Notice tone=Tone::Good text=remarks />
            <Alert text=move || outcome.get().err().unwrap_or_default() />
            <List
                each=part(imported, |it| it.iter().flat_map(|it| it.choices.clone()).collect())
                let:choice
            >
                <TemplateChoice
                    choice
                    on_choose=Callback::new(move |option| {
                        source.write_value().chosen.insert(choice.get().number, option);
                        import();
                    })
                />
            </List>
        </div>
    }
}

fn refusal(name: &str, cause: impl std::fmt::Display) -> String {
    format!("{name} was not imported. {cause}")
}

#[component]
fn TemplateChoice(choice: Memo<Choice>, on_choose: Callback<usize>) -> impl IntoView {
    let id = unique_id();
    let options = move || {
        let Choice { options, chosen, .. } = choice.get();
        let option = |(index, label)| {
            let selected = index == chosen;
            view! { <option prop:selected=selected prop:textContent=label></option> }
        };
        options.into_iter().enumerate().map(option).collect_view()
    };
    view! {
        <div class="field">
            <label
                class="label"
                for=id.clone()
                prop:textContent=part(choice, |choice| choice.title.clone())
            ></label>
            <select
                id=id
                on:input:target=move |event| on_choose.run(event.target().selected_index() as usize)
            >
                {options}
            </select>
        </div>
    }
}
