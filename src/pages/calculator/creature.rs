//! Fills the creature's form from a GURPS Character Sheet file.

use std::sync::Arc;

use enchantry_gcs::Document;
use enchantry_gcs::creature::{self, Choice, Chosen, Imported};
use enchantry_rules::present::Tone;
use leptos::prelude::*;

use super::Calculator;
use crate::pages::inbox::{Inbox, OpenFile};
use crate::state::{Worksheet, unique_id};
use crate::ui::{List, Notice, part};

/// The last file, kept so that a template can be read again with other choices.
#[derive(Default)]
struct Source {
    document: Option<Arc<Document>>,
    chosen: Chosen,
}

#[component]
pub fn CreatureImport(calculator: Calculator) -> impl IntoView {
    let source = StoredValue::new(Source::default());
    let outcome = RwSignal::new(None::<Imported>);
    let import = move || {
        let imported = source.with_value(|Source { document, chosen }| {
            document.as_ref().map(|document| creature::import(document, chosen))
        });
        if let Some(Imported { title, plan, .. }) = imported.clone() {
            calculator.start_over(Worksheet {
                draft: calculator.draft.get_untracked().with_plan(plan),
                title,
            });
        }
        outcome.set(imported);
    };
    let inbox = expect_context::<Inbox>();
    inbox.expect_creatures();
    Effect::new(move || {
        let document = inbox.creature.get();
        if document.is_some() {
            inbox.creature.set(None);
            source.set_value(Source { document, chosen: Chosen::new() });
            untrack(import);
        }
    });
    let imported = Memo::new(move |_| outcome.get());
    let remarks = part(imported, |it| {
        it.iter().map(|it| format!("Imported {}. {}", it.title, it.remarks)).collect::<String>()
    });
    view! {
        <div class="dropzone">
            <OpenFile label="Import creature" />
            <span class="hint">"or drop a GURPS Character Sheet file here"</span>
            <Notice tone=Tone::Good text=remarks />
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
