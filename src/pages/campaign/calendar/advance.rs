//! Letting time pass, and answering for the table when it stops.

use enchantry_campaign::calendar::{CalendarCommand, Holdup};
use enchantry_campaign::{Command, Route};
use enchantry_rules::present::Tone;
use enchantry_rules::systems::Game;
use leptos::prelude::*;

use crate::form::{EditForm, Editor};
use crate::platform::page;
use crate::state::Campaigns;
use crate::table::Prompts;
use crate::ui::{Alert, Button, Card, Fold, Link, Notice, part};

/// Sends a command that moves the date, and says where that leaves it.
fn send(campaigns: Campaigns, game: Game, command: CalendarCommand, refusal: RwSignal<String>) {
    match campaigns.command(Command::Calendar(command)) {
        Ok(_) => {
            refusal.write().clear();
            if campaigns.with(|campaign| campaign.waiting_for(game).is_none()) {
                let today = campaigns.with(|campaign| campaign.today(game));
                campaigns.confirm(&format!("It is now {}.", game.date(today)));
            }
            page::catch_focus(".advance h2");
        }
        Err(error) => refusal.set(error.to_string()),
    }
}

#[component]
pub fn AdvanceCard(game: Game, editor: Editor) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let refusal = RwSignal::new(String::new());
    let form = move |edits: Vec<_>| campaigns.with(|campaign| campaign.advance_form(game, &edits));
    let advance = move |to_finish: bool| {
        let (wish, described) = form(editor.edits());
        if !to_finish && !described.complaints.is_empty() {
            return refusal.set(described.complaints.to_string());
        }
        let (length, table_dice) = ((!to_finish).then_some(wish.length), wish.table_dice);
        let revision = campaigns.shown_revision();
        let command = CalendarCommand::Advance { game, length, table_dice, revision };
        send(campaigns, game, command, refusal);
    };
    Effect::new(move || {
        editor.edits();
        refusal.write().clear();
    });
    view! {
        <Card class="advance no-print" title="Let time pass">
            <EditForm editor describe=Callback::new(move |edits| form(edits).1)>
                <Button
                    label="Advance"
                    look="primary"
                    submit=true
                    guarded=true
                    on_press=move || advance(false)
                />
                <Button label="To the next finish" guarded=true on_press=move || advance(true) />
            </EditForm>
            <Alert text=refusal />
            {(game == Game::Lab).then(SetDate)}
        </Card>
    }
}

#[component]
fn SetDate() -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let editor = Editor::new("date");
    let describe = Callback::new(move |edits: Vec<_>| campaigns.with(|it| it.date_form(&edits)));
    let set = move || {
        if editor.submit(|edits| Command::Calendar(CalendarCommand::SetDate(edits))) {
            campaigns.confirm("The date is set.");
        }
    };
    view! {
        <Fold title="Set the date">
            <p class="hint">"No time passes. What is past and what is booked move with the date."</p>
            <EditForm editor describe>
                <Button label="Set it" submit=true guarded=true on_press=set />
            </EditForm>
        </Fold>
    }
}

#[component]
pub fn HoldupCard(game: Game, holdup: Memo<Holdup>) -> impl IntoView {
    let campaigns = expect_context::<Campaigns>();
    let refusal = RwSignal::new(String::new());
    let go_on = move |table_dice| {
        let revision = campaigns.shown_revision();
        send(campaigns, game, CalendarCommand::GoOn { game, table_dice, revision }, refusal);
    };
    let heading = move || match holdup.read().until {
        Some(date) => {
            format!("Time has stopped here, on the way to the end of {}.", game.end(date))
        }
        None => "Time has stopped here, on the way to the next finish.".into(),
    };
    let obstacle = part(holdup, |holdup| holdup.obstacle.clone().unwrap_or_default());
    view! {
        <Card class="advance holdup secret" title=part(holdup, |holdup| holdup.title.clone())>
            <p class="muted" prop:textContent=heading></p>
            <Notice tone=Tone::Warning alert=true text=obstacle>
                <Button
                    label="Go on"
                    look="small"
                    guarded=true
                    on_press=move || go_on(holdup.get().table_dice)
                />
                {move || {
                    let to = Route::Project(holdup.read().project);
                    view! { <Link class="button small quiet" label="Open the project" to /> }
                }}
            </Notice>
            <For each=move || [holdup.read().project] key=|project| *project let:target>
                <Prompts target />
            </For>
            <div class="buttons">
                <Show when=move || holdup.read().table_dice>
                    <Button
                        label="Roll the rest for me"
                        look="small"
                        guarded=true
                        on_press=move || go_on(false)
                    />
                </Show>
                <Button
                    label="Stop here"
                    look="small quiet"
                    guarded=true
                    on_press=move || send(campaigns, game, CalendarCommand::StopHere(game), refusal)
                />
            </div>
            <Alert text=refusal />
        </Card>
    }
}
