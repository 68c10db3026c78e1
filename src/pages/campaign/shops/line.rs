//! What the GM has beside each line: its secrets, buying it, keeping it and editing it.

use enchantry_campaign::Command;
use enchantry_campaign::shops::{LineCommand, ShopCommand};
use enchantry_rules::present::shop::Row;
use leptos::prelude::*;

use super::counter::Counter;
use crate::form::{EditForm, Editor};
use crate::platform::page;
use crate::ui::{Button, Card, KeyedList, part};

/// The lines that are sold out, or that the shop cannot make.
#[component]
pub fn OffTheList(counter: Counter) -> impl IntoView {
    let rows = part(counter.rows, |rows| {
        rows.iter().filter(|row| row.article.is_none()).cloned().collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !rows.read().is_empty()>
            <Card class="no-print" title="Not on the list">
                <ul>
                    <KeyedList each=rows key=|row| row.number let:row>
                        <li class="article">
                            <div>
                                <b class="name" prop:textContent=move || row.get().title></b>
                                <p class="hint" prop:textContent=move || row.get().working></p>
                            </div>
                            {controls(counter, row)}
                        </li>
                    </KeyedList>
                </ul>
            </Card>
        </Show>
    }
}

pub fn controls(counter: Counter, row: Memo<Row>) -> AnyView {
    let (number, is_listed) = row.with_untracked(|row| (row.number, row.article.is_some()));
    let editing = RwSignal::new(false);
    let named = move |verb: &str| format!("{verb} {}", row.read().title);
    let verb = move || if row.read().is_on_shelf { "Buy" } else { "Order" };
    let keep = move || {
        let kept = !row.read().kept;
        let done = if kept { "It will stay when the shop is stocked again." } else { "Let go." };
        counter.send(ShopCommand::Line(number, LineCommand::Keep(kept)), done);
    };
    let buy = is_listed.then(|| {
        view! {
            <Button
                label=move || verb().to_owned()
                name=Signal::derive(move || named(verb()))
                look="small"
                guarded=true
                on_press=move || counter.buy(&row.get())
            />
        }
    });
    view! {
        <div class="buttons">
            {buy}
            <Button
                label="Keep"
                name=Signal::derive(move || named("Keep"))
                look="small quiet"
                on_press=keep
                attr:aria-pressed=move || row.read().kept.to_string()
            />
            <Button
                label="Edit"
                name=Signal::derive(move || named("Edit"))
                look="small quiet"
                id=format!("edit-line-{number}")
                on_press=move || editing.set(!editing.get())
                attr:aria-expanded=move || editing.get().to_string()
            />
        </div>
        <p class="hint secret" prop:textContent=move || remarks(&row.read())></p>
        {move || editing.get().then(|| untrack(|| editor(counter, row, editing)))}
    }
    .into_any()
}

fn remarks(row: &Row) -> String {
    let by_hand = row.is_priced_by_hand.then(|| "Priced by hand".into());
    let secrets = row.secrets.iter().map(|secret| format!("Secret · {secret}"));
    Vec::from_iter(by_hand.into_iter().chain(secrets)).join("\n")
}

fn editor(counter: Counter, row: Memo<Row>, editing: RwSignal<bool>) -> AnyView {
    let (id, number) = (counter.id, row.read().number);
    let editor = Editor::new(&format!("line-{}-{number}", id.0));
    let describe = Callback::new(move |edits: Vec<_>| {
        let form = counter.with(|it, shop| Some(it.line_form(shop.line(number)?, &edits).1));
        form.flatten().unwrap_or_default()
    });
    let save = move || {
        let edit = |edits| Command::Shop(id, ShopCommand::Line(number, LineCommand::Edit(edits)));
        if editor.submit(edit) {
            counter.campaigns.confirm("Saved. It will stay when the shop is stocked again.");
            editing.set(false);
            page::after_render(move || page::focus(&[&*format!("#edit-line-{number}"), "h1"]));
        }
    };
    let send = move |command, done| counter.send(ShopCommand::Line(number, command), done);
    view! {
        <div class="stack line-editor no-print">
            <p class="hint" prop:textContent=move || row.get().working></p>
            <EditForm editor describe>
                <Button label="Save line" look="primary" submit=true on_press=save />
                <Show when=move || row.read().is_on_shelf>
                    <Button
                        label="Hide a curse"
                        look="small quiet"
                        guarded=true
                        on_press=move || send(LineCommand::Curse, "Done.")
                    />
                </Show>
                <Button
                    label="Remove line"
                    look="small quiet"
                    guarded=true
                    on_press=move || send(LineCommand::Remove, "Removed. Undo brings it back.")
                />
            </EditForm>
        </div>
    }
    .into_any()
}
