//! What each person has ahead of them, in an order that can be changed.

use enchantry_campaign::calendar::{CalendarCommand, Lane, Queued};
use enchantry_campaign::{Command, Route};
use enchantry_rules::base::Id;
use enchantry_rules::present::downtime::capitalised;
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::form::{EditForm, Editor};
use crate::platform::page;
use crate::state::Campaigns;
use crate::ui::{Button, Card, Fold, ForGm, KeyedList, Link, paged, part};

#[component]
pub fn Queues(game: Game, lanes: Memo<Vec<Lane>>) -> impl IntoView {
    let has_roster = part(lanes, |lanes| lanes.iter().any(|lane| !lane.is_hired));
    view! {
        <Show when=move || !lanes.read().is_empty()>
            <Card title="Queues">
                <KeyedList each=lanes key=|lane| lane.id let:lane>
                    <Queue game lane />
                </KeyedList>
                <ForGm>
                    <Show when=move || has_roster.get()>
                        <Fold title="Block time">
                            <ActivityForm game />
                        </Fold>
                    </Show>
                </ForGm>
            </Card>
        </Show>
    }
}

#[component]
fn Queue(game: Game, lane: Memo<Lane>) -> impl IntoView {
    let name = part(lane, |lane| lane.name.clone());
    let note = part(lane, |lane| match (lane.queue.is_empty(), lane.note.as_str()) {
        (true, "") => "Nothing is booked".to_owned(),
        (_, note) => note.to_owned(),
    });
    // Projects can be moved, so only activities may wait out of sight.
    let projects = part(lane, |lane| queued(lane, false));
    let (activities, more) = paged(part(lane, |lane| queued(lane, true)));
    let rows = move |each: Memo<Vec<Queued>>| {
        view! {
            <KeyedList each key=|it| it.id let:queued>
                <Row game lane queued />
            </KeyedList>
        }
    };
    view! {
        <div class="queue">
            <h3 prop:textContent=name></h3>
            <p class="hint" prop:textContent=note></p>
            <ol aria-label=move || format!("Queue of {}", name.read())>
                {rows(projects)}
                {rows(activities)}
            </ol>
            {more}
        </div>
    }
}

fn queued(lane: &Lane, activities: bool) -> Vec<Queued> {
    lane.queue.iter().filter(|it| it.is_activity == activities).cloned().collect()
}

#[component]
fn Row(game: Game, lane: Memo<Lane>, queued: Memo<Queued>) -> AnyView {
    let campaigns = expect_context::<Campaigns>();
    let Queued { id, is_activity, .. } = queued.get_untracked();
    let name = part(queued, |queued| queued.name.clone());
    let dates = part(queued, |queued| capitalised(&queued.dates));
    let cancel = move || {
        let cancel = Command::Calendar(CalendarCommand::CancelActivity(game, id));
        _ = campaigns.command_with_toast(cancel, "Cancelled.");
        page::catch_focus(".queue h3");
    };
    let (title, buttons) = if is_activity {
        let name_of_button = Memo::new(move |_| format!("Cancel {}", name.read()));
        let button = move || {
            view! {
                <Button
                    label="Cancel"
                    name=name_of_button
                    look="small quiet"
                    guarded=true
                    on_press=cancel
                />
            }
        };
        let title = view! { <span class="name" prop:textContent=name></span> };
        (title.into_any(), view! { <ForGm>{button}</ForGm> }.into_any())
    } else {
        let buttons = view! {
            <ForGm>
                <Show when=move || {
                    lane.read().neighbour(id, -1).or(lane.read().neighbour(id, 1)).is_some()
                }>
                    <MoveButton lane id name by=-1 />
                    <MoveButton lane id name by=1 />
                </Show>
            </ForGm>
        };
        let title = view! { <Link class="name" label=name to=Route::Project(id) /> };
        (title.into_any(), buttons.into_any())
    };
    view! {
        <li>
            <div>{title} <span class="muted" prop:textContent=dates></span></div>
            {buttons}
        </li>
    }
    .into_any()
}

/// Swaps a project with the one before it or after it.
#[component]
fn MoveButton(lane: Memo<Lane>, id: Id, name: Memo<String>, by: isize) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let (arrow, way) = if by < 0 { ("↑", "up") } else { ("↓", "down") };
    let button = format!("move-{}-{}-{way}", lane.read_untracked().id.0, id.0);
    let selector = format!("#{button}");
    let swap = move || {
        let Some(other) = lane.read().neighbour(id, by) else { return };
        let (project, over) = if by < 0 { (id, other) } else { (other, id) };
        let prefer = Command::Calendar(CalendarCommand::Prefer { project, over });
        _ = campaigns.command_with_toast(prefer, &format!("Moved {} {way}.", name.get()));
        // A row that moves in the page loses the focus.
        let selector = selector.clone();
        page::after_render(move || page::focus(&[selector]));
    };
    view! {
        <Button
            id=button
            label=arrow
            name=Memo::new(move |_| format!("Move {} {way}", name.read()))
            look="small"
            guarded=true
            disabled=move || lane.read().neighbour(id, by).is_none()
            on_press=swap
        />
    }
}

#[component]
fn ActivityForm(game: Game) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let editor = Editor::new(&format!("activity-{game:?}"));
    let describe = move |edits: Vec<_>| campaigns.with(|it| it.activity_form(game, &edits));
    let book = move || {
        if editor.submit(|edits| Command::Calendar(CalendarCommand::AddActivity(game, edits))) {
            campaigns.confirm("Booked. Their work waits meanwhile.");
        }
    };
    view! {
        <EditForm editor describe=Callback::new(describe)>
            <Button label="Book it" submit=true guarded=true on_press=book />
        </EditForm>
    }
}
