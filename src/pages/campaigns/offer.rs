//! A copy of a campaign from a link or a file: how it stands to the one here, and what to do.

use std::sync::Arc;

use enchantry_campaign::{Arrival, Campaign, Choice, Library, Refusal, Relation, Unshared};
use enchantry_rules::present::Tone;
use leptos::prelude::*;

use super::list::last_played;
use crate::platform::page;
use crate::state::{Campaigns, CommandError};
use crate::ui::{Alert, Button, Fold, Notice};

/// How many of a side's lines show before the rest are folded away.
const FIRST_LINES: usize = 4;
const UNLISTED: &str = "Secret rolls, quirks and notes are never listed, and may differ too.";

#[derive(Clone, PartialEq)]
struct Comparison {
    arrival: Arrival,
    /// The campaign that is here, if there is one.
    name: String,
    sides: Vec<Side>,
}

#[derive(Clone, PartialEq)]
struct Side {
    heading: &'static str,
    played: String,
    lines: Vec<Unshared>,
}

impl Comparison {
    fn new(library: &Library, copy: &Campaign) -> Self {
        let (arrival, empty) = (library.arrival(copy), Campaign::new(&copy.name));
        let here = library.campaign(&arrival.key).unwrap_or(&empty);
        let side = |heading, of: &Campaign, other| Side {
            heading,
            played: last_played(of),
            lines: of.beyond(other),
        };
        let sides = match arrival.relation {
            Relation::Same => Vec::new(),
            Relation::New => vec![side("What it holds", copy, here)],
            Relation::Newer => vec![side("What is new in it", copy, here)],
            Relation::Older => vec![side("What going back gives up", here, copy)],
            Relation::BothChanged | Relation::Namesake => vec![
                side("Only in mine, on this device", here, copy),
                side("Only in theirs, which was sent", copy, here),
            ],
        };
        Self { name: here.name.clone(), arrival, sides }
    }

    fn verdict(&self) -> (Tone, String) {
        let name = &self.name;
        match self.arrival.relation {
            Relation::New => (Tone::Plain, "This campaign is not on this device yet.".into()),
            Relation::Same => {
                (Tone::Good, format!("This is the same as {name}, which is already here."))
            }
            Relation::Newer => {
                (Tone::Good, format!("This copy is newer. Taking it updates {name} here."))
            }
            Relation::Older => (
                Tone::Warning,
                format!("This copy is older than {name} here, so nothing has changed."),
            ),
            Relation::BothChanged => (
                Tone::Warning,
                format!("Both copies of {name} have changed. They are never merged, so choose."),
            ),
            Relation::Namesake => (
                Tone::Warning,
                format!(
                    "A different {name} is here, and nothing says which is newer. If they are two \
                     campaigns, keep both."
                ),
            ),
        }
    }

    /// Each button's label and choice, and what is said once it is done.
    fn choices(&self) -> &'static [(&'static str, Choice, &'static str)] {
        const REPLACED: &str = "Replaced. Undo brings back the copy that was here.";
        match self.arrival.relation {
            Relation::New => &[("Take this campaign", Choice::Theirs, "Taken.")],
            Relation::Same => &[("Open the campaign", Choice::Mine, "")],
            Relation::Newer => &[(
                "Take this campaign",
                Choice::Theirs,
                "Updated. Undo brings back the copy that was here.",
            )],
            Relation::Older => &[
                ("Stay with the newer one", Choice::Mine, ""),
                ("Go back to this copy", Choice::Theirs, REPLACED),
            ],
            Relation::BothChanged | Relation::Namesake => &[
                ("Keep mine", Choice::Mine, "Kept yours. Send it back to update the other device."),
                ("Take theirs", Choice::Theirs, REPLACED),
                ("Keep both", Choice::Both, "Kept both. Theirs is now a campaign of its own."),
            ],
        }
    }
}

/// Stores nothing until a button is pressed. `on_done` is told whether a campaign was replaced.
#[component]
pub fn Offer(copy: Arc<Campaign>, on_done: Callback<bool>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let copy = StoredValue::new(copy);
    let comparison =
        Memo::new(move |_| campaigns.with_library(|all| Comparison::new(all, &copy.read_value())));
    let refusal = RwSignal::new(String::new());
    // `downloaded` is how the two stood when the one here was last given as a file.
    let (no_room, downloaded) = (RwSignal::new(false), RwSignal::new(None));
    let choose = move |arrival: &Arrival, choice, done: &str| match campaigns.take(
        &copy.read_value(),
        arrival,
        choice,
    ) {
        Ok(()) => {
            campaigns.confirm(done);
            let replaces = matches!(choice, Choice::Theirs | Choice::TheirsAnyway);
            on_done.run(replaces && arrival.relation != Relation::New);
        }
        Err(CommandError::Refused(Refusal::NoRoom)) => {
            no_room.set(true);
            page::after_render(|| page::reveal(".offer [role=alert]"));
        }
        Err(cause) => refusal.set(cause.to_string()),
    };
    let draw = move || {
        let comparison = comparison.get();
        let (tone, verdict) = comparison.verdict();
        let is_even = comparison.sides.len() > 1;
        let button = |(at, &(label, choice, done)): (
            usize,
            &(&'static str, Choice, &'static str),
        )| {
            let arrival = comparison.arrival.clone();
            let look = if at == 0 && !is_even { "primary" } else { "" };
            view! { <Button label look guarded=true on_press=move || choose(&arrival, choice, done) /> }
        };
        let buttons = comparison.choices().iter().enumerate().map(button).collect_view();
        view! {
            <Notice tone text=verdict />
            <div class="sides">{comparison.sides.into_iter().map(side).collect_view()}</div>
            {is_even.then(|| view! { <p class="hint">{UNLISTED}</p> })}
            <div class="buttons">{buttons}</div>
        }
    };
    let download = move || {
        let Comparison { arrival, name, .. } = comparison.get();
        campaigns.export(&name, std::slice::from_ref(&arrival.key));
        downloaded.set(Some(arrival));
    };
    let go_on = move || {
        if let Some(arrival) = downloaded.get() {
            choose(
                &arrival,
                Choice::TheirsAnyway,
                "Replaced. Your file has the copy that was here.",
            );
        }
    };
    view! {
        <div class="stack offer">
            {draw} <Show when=move || no_room.get()>
                <Notice
                    tone=Tone::Bad
                    alert=true
                    text=format!("{} Download it first.", Refusal::NoRoom)
                >
                    <Button label="Download the copy that is here" on_press=download />
                    <Button
                        label="I have the file, so replace it"
                        look="danger"
                        guarded=true
                        disabled=move || downloaded.read().is_none()
                        on_press=go_on
                    />
                </Notice>
            </Show> <Alert text=refusal />
        </div>
    }
}

fn side(Side { heading, played, mut lines }: Side) -> impl IntoView {
    let rest = lines.split_off(lines.len().min(FIRST_LINES));
    let more = (!rest.is_empty()).then(|| {
        let title = format!("{} more", rest.len());
        view! { <Fold title>{rows(rest.clone())}</Fold> }
    });
    view! {
        <div class="card">
            <h2>{heading}</h2>
            <p class="hint">{played}</p>
            {lines.is_empty().then(|| view! { <p>"Nothing that players could see."</p> })}
            {rows(lines)}
            {more}
        </div>
    }
}

fn rows(lines: Vec<Unshared>) -> impl IntoView {
    let row = |Unshared { name, about }| {
        view! {
            <li class="entry">
                <span class="name">{name}</span>
                <span class="muted">{about}</span>
            </li>
        }
    };
    view! { <ul class="entries">{lines.into_iter().map(row).collect_view()}</ul> }
}
