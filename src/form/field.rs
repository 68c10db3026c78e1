//! One field: its label, its control, its hint and what is wrong with it.

use enchantry_rules::present::form::{Control, Suggestions, Widget};
use enchantry_rules::present::{Edit, Input, number};
use leptos::prelude::*;

use super::FormState;
use super::choice::ChoiceInput;
use super::combobox::Combobox;
use super::text::{Naming, TextArea, TextBox};
use crate::ui::{ActionButtons, List, part};

/// Whole numbers with a range up to this get steppers. Signed ones always do, since phone keypads
/// have no minus.
const STEPPED_RANGE: i64 = 60;

#[component]
pub(super) fn Field(form: FormState, control: Memo<Control>, label: Memo<String>) -> impl IntoView {
    let key = StoredValue::new(control.get_untracked().key);
    let complaints = part(control, |control| control.complaints.clone());
    let locked = part(control, |control| control.locked);
    let naming = Naming {
        id: StoredValue::new(form.id_of(&key.read_value())),
        name: part(control, |control| control.name.clone()).into(),
        invalid: part(complaints, |own| !own.is_empty()).into(),
        locked: locked.into(),
    };
    let send = Callback::new(move |input| form.on_edit.run(Edit::new(key.get_value(), input)));
    let widget = part(control, |control| control.widget.clone());
    let (class, input) = match widget.get_untracked() {
        Widget::Number { .. } => {
            ("field number", view! { <NumberInput naming widget send /> }.into_any())
        }
        Widget::Text { long: true, .. } => {
            let on_input = Callback::new(move |text| send.run(Input::Text(text)));
            (
                "field wide",
                view! { <TextArea naming text=part(widget, text_of) on_input /> }.into_any(),
            )
        }
        Widget::Text { .. } => {
            ("field wide", view! { <TextInput naming widget send /> }.into_any())
        }
        Widget::Tick(_) => ("field tick", view! { <TickInput naming widget send /> }.into_any()),
        _ => ("field wide", view! { <ChoiceInput naming widget send /> }.into_any()),
    };
    view! {
        <div class=class class:locked=locked>
            <label class="label" for=naming.id() prop:textContent=label></label>
            {input}
            <div class="notes" id=naming.notes_id()>
                <p class="hint" prop:textContent=part(control, hint)></p>
                <List each=complaints let:complaint>
                    <p
                        class="problem"
                        prop:textContent=part(complaint, |it| it.message.clone())
                    ></p>
                    <div class="buttons">
                        <ActionButtons
                            actions=part(complaint, |it| it.actions.clone())
                            on_action=form.on_action
                        />
                    </div>
                </List>
            </div>
        </div>
    }
}

fn hint(control: &Control) -> String {
    match &control.widget {
        _ if control.locked => "From what was picked.".into(),
        Widget::Number { read_as: Some(reading), .. } => reading.clone(),
        _ => control.hint.into(),
    }
}

fn text_of(widget: &Widget) -> String {
    match widget {
        Widget::Number { text, .. } | Widget::Text { text, .. } => text.clone(),
        _ => String::new(),
    }
}

#[component]
fn NumberInput(naming: Naming, widget: Memo<Widget>, send: Callback<Input>) -> impl IntoView {
    let text = part(widget, text_of);
    let mode = match *widget.read_untracked() {
        Widget::Number { decimals: true, .. } => "decimal",
        _ => "numeric",
    };
    let steps = Memo::new(move |_| match *widget.read() {
        Widget::Number { min, max, decimals, .. } if !naming.locked.get() => {
            (min < 0 || (!decimals && max - min <= STEPPED_RANGE)).then_some(min..=max)
        }
        _ => None,
    });
    let stepper = move |verb: &'static str, sign: &'static str, by: i64| {
        let step = move |_| {
            let Some(range) = steps.get() else { return };
            let value = number::read(&text.get()).map_or(0, |number| number.hundredths / 100);
            send.run(Input::Text((value + by).clamp(*range.start(), *range.end()).to_string()));
        };
        // The keyboard can do the same, so Tab skips it.
        view! {
            <Show when=move || steps.read().is_some()>
                <button
                    type="button"
                    class="step"
                    tabindex="-1"
                    aria-label=move || format!("{verb} {}", naming.name.read())
                    on:click=step
                >
                    {sign}
                </button>
            </Show>
        }
    };
    view! {
        <div class="digits" class:stepper=move || steps.read().is_some()>
            {stepper("Lower", "−", -1)}
            <TextBox
                naming
                text
                mode
                on_input=Callback::new(move |text| send.run(Input::Text(text)))
            />
            {stepper("Raise", "+", 1)}
        </div>
    }
}

#[component]
fn TextInput(naming: Naming, widget: Memo<Widget>, send: Callback<Input>) -> impl IntoView {
    let suggestions = part(widget, |widget| match widget {
        Widget::Text { suggestions, .. } => suggestions.clone(),
        _ => Suggestions::None,
    });
    let text = part(widget, text_of);
    let on_input = Callback::new(move |text| send.run(Input::Text(text)));
    match suggestions.get_untracked() {
        Suggestions::None => view! { <TextBox naming text mode="text" on_input /> }.into_any(),
        _ => view! { <Combobox naming text suggestions on_input /> }.into_any(),
    }
}

#[component]
fn TickInput(naming: Naming, widget: Memo<Widget>, send: Callback<Input>) -> impl IntoView {
    view! {
        <input
            type="checkbox"
            id=naming.id()
            aria-label=naming.name
            aria-describedby=naming.notes_id()
            aria-invalid=naming.aria_invalid()
            disabled=naming.locked
            prop:checked=move || *widget.read() == Widget::Tick(true)
            on:input:target=move |event| send.run(Input::Tick(event.target().checked()))
        />
    }
}
