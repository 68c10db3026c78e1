//! Fields that are chosen from.

use enchantry_rules::present::Input;
use enchantry_rules::present::form::{PickOption, Widget};
use leptos::ev::Targeted;
use leptos::prelude::*;
use web_sys::{Event, HtmlSelectElement};

use super::text::Naming;
use crate::ui::{List, part};

#[derive(Clone, PartialEq)]
struct Choice {
    label: String,
    chosen: bool,
    /// What choosing it sends.
    input: Input,
}

fn choices(widget: &Widget) -> Vec<Choice> {
    match widget {
        Widget::Choice { options, chosen } => {
            let choice = |(index, label): (usize, &String)| Choice {
                label: label.clone(),
                chosen: index == *chosen,
                input: Input::Choose(index),
            };
            options.iter().enumerate().map(choice).collect()
        }
        Widget::Pick { options, picked } => {
            let choice = |id, label: &str| Choice {
                label: label.into(),
                chosen: id == *picked,
                input: Input::Pick(id),
            };
            let holdings =
                options.iter().map(|PickOption { id, caption }| choice(Some(*id), caption));
            [choice(None, "None picked")].into_iter().chain(holdings).collect()
        }
        _ => Vec::new(),
    }
}

/// Whether its options fit side by side on a phone.
fn is_short(widget: &Widget) -> bool {
    let Widget::Choice { options, .. } = widget else { return false };
    options.len() <= 3 && options.iter().map(String::len).sum::<usize>() <= 34
}

#[component]
pub(super) fn ChoiceInput(
    naming: Naming,
    widget: Memo<Widget>,
    send: Callback<Input>,
) -> impl IntoView {
    let choices = part(widget, choices);
    view! {
        <Show
            when=move || widget.with(is_short)
            fallback=move || view! { <Menu naming choices send /> }
        >
            <Segments naming choices send />
        </Show>
    }
}

#[component]
fn Menu(naming: Naming, choices: Memo<Vec<Choice>>, send: Callback<Input>) -> impl IntoView {
    // Only the options that differ are drawn afresh. The place tells twins apart.
    let options = move || choices.get().into_iter().enumerate();
    let option = |(_, Choice { label, chosen, .. })| {
        view! { <option value=label.clone() prop:selected=chosen prop:textContent=label></option> }
    };
    let choose = move |event: Targeted<Event, HtmlSelectElement>| {
        if let Some(choice) =
            choices.get().into_iter().nth(event.target().selected_index() as usize)
        {
            send.run(choice.input);
        }
    };
    view! {
        <select
            id=naming.id()
            aria-label=naming.name
            aria-describedby=naming.notes_id()
            aria-invalid=naming.aria_invalid()
            disabled=naming.locked
            on:input:target=choose
        >
            <For each=options key=|(at, it)| (*at, it.label.clone(), it.chosen) children=option />
        </select>
    }
}

#[component]
fn Segments(naming: Naming, choices: Memo<Vec<Choice>>, send: Callback<Input>) -> impl IntoView {
    view! {
        <div
            class="segments"
            role="radiogroup"
            id=naming.id()
            aria-label=naming.name
            aria-describedby=naming.notes_id()
            aria-invalid=naming.aria_invalid()
        >
            <List each=choices let:choice>
                <label>
                    <span prop:textContent=part(choice, |choice| choice.label.clone())></span>
                    <input
                        type="radio"
                        name=naming.id()
                        disabled=naming.locked
                        prop:checked=move || choice.read().chosen
                        on:input=move |_| send.run(choice.get().input)
                    />
                </label>
            </List>
        </div>
    }
}
