//! A project's story, newest first, along a rail.

use enchantry_rules::present::units::whole;
use enchantry_rules::present::{Entry, Throw};
use leptos::prelude::*;

use super::die::Die;
use crate::platform::page;
use crate::ui::{Button, Card, KeyedList, Maybe, part, tone_name};

/// How many steps show at first, and how many each press adds. A log can have 20,000.
const FIRST_PAGE: usize = 12;
const PAGE: usize = 100;
/// More dice than this are shown as their total alone.
const MOST_DRAWN: usize = 12;

#[derive(Clone, PartialEq)]
struct Step {
    /// Its place in the log.
    index: usize,
    entry: Entry,
}

#[component]
pub fn Timeline(
    length: Memo<usize>,
    /// The entries from a step on. Only those on show are put into words.
    since: Callback<usize, Vec<Entry>>,
    #[prop(default = "Timeline")] title: &'static str,
) -> impl IntoView {
    let wanted = RwSignal::new(FIRST_PAGE);
    let earlier = Memo::new(move |_| length.get().saturating_sub(wanted.get()));
    let steps = Memo::new(move |_| {
        let first = earlier.get();
        let step = |(after, entry)| Step { index: first + after, entry };
        since.run(first).into_iter().enumerate().rev().map(step).collect::<Vec<_>>()
    });
    let show_earlier = move || {
        *wanted.write() += PAGE;
        page::catch_focus(".timeline");
    };
    view! {
        <Show when=move || !steps.read().is_empty()>
            <Card title>
                <ol class="timeline" reversed aria-label=title>
                    <KeyedList each=steps key=|step| step.index let:step>
                        <Moment entry=part(step, |step| step.entry.clone()) />
                    </KeyedList>
                </ol>
                <Show when=move || { earlier.get() > 0 }>
                    <Button
                        label=part(
                            earlier,
                            |&count| format!("Show earlier steps ({})", whole(count as i64)),
                        )
                        on_press=show_earlier
                    />
                </Show>
            </Card>
        </Show>
    }
}

/// The last step by itself, to stand beside the dice. Screen readers announce it.
#[component]
pub fn LatestStep(entry: Memo<Option<Entry>>) -> impl IntoView {
    view! {
        <div aria-live="polite" aria-atomic="true">
            <Maybe value=entry let:entry>
                <ol class="timeline latest" data-tone=move || tone_name(entry.read().tone)>
                    <Moment entry />
                </ol>
            </Maybe>
        </div>
    }
}

#[component]
fn Moment(entry: Memo<Entry>) -> impl IntoView {
    let throw = part(entry, |entry| entry.throw.clone());
    view! {
        <li data-tone=move || tone_name(entry.read().tone)>
            <span class="when" prop:textContent=part(entry, |entry| entry.when.clone())></span>
            {move || throw.get().map(|throw| view! { <Thrown throw /> })}
            <p prop:textContent=part(entry, |entry| entry.text.clone())></p>
        </li>
    }
}

#[component]
fn Thrown(throw: Throw) -> impl IntoView {
    let Throw { sides, mut faces, total } = throw;
    if faces.len() > MOST_DRAWN {
        faces.clear();
    }
    let name = match &faces[..] {
        [] | [_] => format!("Rolled {total}"),
        _ => format!(
            "Rolled {}: {total}",
            faces.iter().map(i32::to_string).collect::<Vec<_>>().join(", ")
        ),
    };
    let total = (faces.len() != 1)
        .then(|| view! { <span class="total" prop:textContent=total.to_string()></span> });
    view! {
        <span class="rolled" role="img" aria-label=name>
            {faces.into_iter().map(|face| view! { <Die sides face=Some(face) /> }).collect_view()}
            {total}
        </span>
    }
}
