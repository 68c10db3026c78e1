//! A plan as a strip of stages, and the slider that trades its price against its time.

use enchantry_rules::present::{Action, Strip, StripStage};
use leptos::ev::Targeted;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use crate::ui::{List, part};

#[component]
pub fn StripView(strip: Memo<Strip>, on_action: Option<Callback<Action>>) -> impl IntoView {
    let stages = part(strip, |strip| strip.stages.clone());
    let title = part(strip, |strip| strip.title.clone());
    let has_paces = part(strip, |strip| !strip.paces.is_empty());
    let length = |stage: &StripStage| stage.days.to_string();
    view! {
        <section class="block strip" aria-label=title>
            <h3 prop:textContent=title></h3>
            <div class="strip-bar" aria-hidden="true">
                <List each=stages let:stage>
                    <span style:flex-grow=part(stage, length)></span>
                </List>
            </div>
            <ol>
                <List each=stages let:stage>
                    <li>
                        <span
                            class="name"
                            prop:textContent=part(stage, |it| it.goal.clone())
                        ></span>
                        <span
                            class="note"
                            prop:textContent=part(stage, |it| it.figures.clone())
                        ></span>
                        <span
                            class="note method"
                            prop:textContent=part(stage, |it| it.way.clone())
                        ></span>
                    </li>
                </List>
            </ol>
            {move || {
                on_action
                    .filter(|_| has_paces.get())
                    .map(|on_action| view! { <Pace strip on_action /> })
            }}
        </section>
    }
}

/// It reads out each plan as it passes, and takes the one where it is let go.
#[component]
fn Pace(strip: Memo<Strip>, on_action: Callback<Action>) -> impl IntoView {
    let dragged = RwSignal::new(None::<usize>);
    let place = move || dragged.get().unwrap_or(strip.read().pace);
    let action = move || strip.read().paces.get(place()).cloned();
    let label = move || action().map(|action| action.label).unwrap_or_default();
    let drag = move |event: Targeted<Event, HtmlInputElement>| {
        dragged.set(event.target().value().parse().ok());
    };
    let take = move |_| {
        action().into_iter().for_each(|action| on_action.run(action));
        dragged.set(None);
    };
    view! {
        <div class="pace no-print">
            <span class="note">"Sooner"</span>
            <span class="label" aria-hidden="true" prop:textContent=label></span>
            <span class="note">"Cheaper"</span>
            <input
                type="range"
                aria-label="Time against price"
                aria-valuetext=label
                max=move || strip.read().paces.len().saturating_sub(1)
                prop:value=move || place().to_string()
                on:input:target=drag
                on:change=take
            />
        </div>
    }
}
