//! What came of the last imported file, and the questions that it left.

use std::sync::Arc;

use enchantry_campaign::Campaign;
use enchantry_rules::present::Tone;
use leptos::prelude::*;

use super::offer::Offer;
use crate::pages::importer::{Importer, LastImport};
use crate::platform::page;
use crate::state::Campaigns;
use crate::ui::{Button, Notice};

/// A backup can hold hundreds. The rest come up as these are answered.
const QUESTIONS_AT_ONCE: usize = 5;

#[component]
pub fn Imported() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let last = expect_context::<Importer>().last;
    on_cleanup(move || last.set(LastImport::default()));
    let undo = move || {
        let replaced = std::mem::take(&mut last.write().replaced);
        last.write().summary = match campaigns.undo_in(replaced) {
            Ok(()) => "Undone. What was replaced is back.".into(),
            Err(refusal) => refusal.to_string(),
        };
        page::catch_focus("h1");
    };
    let question = move |copy: Arc<Campaign>| {
        let address = Arc::as_ptr(&copy).addr();
        let on_done = Callback::new(move |replaced| {
            let mut last = last.write();
            last.waiting.retain(|other| Arc::as_ptr(other).addr() != address);
            if replaced {
                let (name, revision) = campaigns.with(|it| (it.name.clone(), it.revision()));
                last.summary += &format!(" Replaced {name} with the copy in the file.");
                last.replaced.extend(campaigns.current.get().map(|key| (key, revision)));
            }
            page::catch_focus("h1");
        });
        view! {
            <div class="stack">
                <h2>{format!("{}, from the file", copy.name)}</h2>
                <Offer copy on_done />
            </div>
        }
    };
    let waiting =
        move || Vec::from_iter(last.read().waiting.iter().take(QUESTIONS_AT_ONCE).cloned());
    view! {
        <Notice tone=Tone::Good text=move || last.read().summary.clone()>
            <Show when=move || !last.read().replaced.is_empty()>
                <Button label="Undo" guarded=true on_press=undo />
            </Show>
        </Notice>
        <For each=waiting key=|copy| Arc::as_ptr(copy).addr() children=question />
    }
}
