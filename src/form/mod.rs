//! Draws any form that the rules describe, and turns its events into edits.

mod choice;
mod combobox;
mod editor;
mod field;
mod focus;
mod text;

use std::hash::Hash;
use std::mem::discriminant;

pub use editor::{EditForm, Editor, PutBack, count_rows};
use enchantry_rules::base::Key;
use enchantry_rules::present::form::{self, Control, Described, Layout, Widget};
use enchantry_rules::present::{Action, Edit};
use field::Field;
use leptos::prelude::*;
pub use text::{Line, LineForm, TextForm};

use crate::platform::page;
use crate::state::unique_id;
use crate::ui::{ActionButtons, Button, Fold, ForGm, KeyedList, hash, part};

#[component]
pub fn Form(
    described: Memo<Described>,
    on_edit: Callback<Edit>,
    /// For the fixes that complaints offer.
    #[prop(optional)]
    on_action: Option<Callback<Action>>,
    /// The buttons under it.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let form = FormState {
        id: StoredValue::new(unique_id()),
        described,
        rows_moved: Trigger::new(),
        on_edit,
        on_action,
    };
    view! {
        <Submitting>
            <Fields form controls=part(described, Described::marked) />
            <div class="buttons submit">{children.map(|children| children())}</div>
        </Submitting>
    }
}

/// A `<form>` that goes nowhere. The browser presses its submit button on Enter, and knows better
/// than to do so for the Enter that confirms composed text.
#[component]
fn Submitting(children: Children) -> impl IntoView {
    view! {
        <form
            novalidate
            on:submit=|event| event.prevent_default()
            on:keydown=|event| {
                if event.repeat() && event.key() == "Enter" {
                    event.prevent_default();
                }
            }
        >
            {children()}
        </form>
    }
}

/// What every control of one form needs.
#[derive(Clone, Copy)]
struct FormState {
    id: StoredValue<String>,
    described: Memo<Described>,
    /// Rows are keyed by their place, so an open fold would be left on another row's fields.
    rows_moved: Trigger,
    on_edit: Callback<Edit>,
    on_action: Option<Callback<Action>>,
}

impl FormState {
    fn id_of(self, key: &Key) -> String {
        format!("{}-{:x}", self.id.read_value(), hash(key))
    }

    fn press(self, key: Key, button: form::Button) {
        let before = self.described.get().controls;
        self.on_edit.run(Edit::press(key.clone()));
        if matches!(button, form::Button::Up | form::Button::Down | form::Button::Remove) {
            self.rows_moved.notify();
        }
        let targets = focus::after_press(&key, button, &before, &self.described.read().controls);
        let selectors: Vec<_> = targets.iter().map(|key| format!("#{}", self.id_of(key))).collect();
        page::after_render(move || page::focus(&selectors));
    }
}

#[component]
fn Fields(form: FormState, controls: Memo<Vec<Control>>) -> AnyView {
    view! {
        <div class="fields">
            <KeyedList each=controls key=identity let:control>
                <AnyControl form control />
            </KeyedList>
        </div>
    }
    .into_any()
}

/// A control that changes its kind is drawn afresh.
fn identity(control: &Control) -> impl Hash + use<> {
    let layout = match &control.widget {
        Widget::Group(layout, _) => Some(discriminant(layout)),
        _ => None,
    };
    (control.key.clone(), discriminant(&control.widget), layout)
}

#[component]
fn AnyControl(form: FormState, control: Memo<Control>) -> AnyView {
    let label = part(control, |control| control.label.clone());
    let inner = || {
        part(control, |control| match &control.widget {
            Widget::Group(_, inner) => inner.to_vec(),
            _ => Vec::new(),
        })
    };
    match control.get_untracked().widget {
        Widget::Group(Layout::Section, _) => view! {
            <div class="section">
                <h2 prop:textContent=label></h2>
                <Fields form controls=inner() />
            </div>
        }
        .into_any(),
        Widget::Group(Layout::Row, _) => view! {
            <div class="row">
                <p class="row-title" prop:textContent=label></p>
                <Fields form controls=inner() />
            </div>
        }
        .into_any(),
        Widget::Group(layout @ (Layout::Fold(_) | Layout::Extras(_) | Layout::Summed), _) => {
            let (phone_only, controls) = (matches!(layout, Layout::Extras(_)), inner());
            let summary = part(control, |control| match &control.widget {
                Widget::Group(Layout::Fold(unusual) | Layout::Extras(unusual), _) => {
                    answers_line(unusual)
                }
                _ => String::new(),
            });
            view! {
                <Fold
                    id=form.id_of(&control.read_untracked().key)
                    title=label
                    reveal=part(control, Control::is_refused)
                    close=(layout == Layout::Summed).then_some(form.rows_moved)
                    summary
                    phone_only
                >
                    <Fields form controls />
                </Fold>
            }
            .into_any()
        }
        Widget::Group(Layout::Chips, _) => view! {
            <div class="chips" role="group" aria-label=label>
                <KeyedList each=inner() key=identity let:control>
                    <AnyControl form control />
                </KeyedList>
            </div>
        }
        .into_any(),
        Widget::Chip(_) => {
            let pressed = move || (control.read().widget == Widget::Chip(true)).to_string();
            let on_press = move || form.on_edit.run(Edit::press(control.get().key));
            view! { <Button label look="chip" on_press attr:aria-pressed=pressed /> }.into_any()
        }
        Widget::Remark => view! { <p class="remark" prop:textContent=label></p> }.into_any(),
        Widget::Offer(_) => {
            let actions = part(control, |control| match &control.widget {
                Widget::Offer(action) => vec![action.clone()],
                _ => Vec::new(),
            });
            view! {
                <ForGm>
                    <div class="buttons">
                        <ActionButtons actions on_action=form.on_action />
                        <span class="hint" prop:textContent=label></span>
                    </div>
                </ForGm>
            }
            .into_any()
        }
        Widget::Button(button) => {
            let key = control.get_untracked().key;
            let removes = button == form::Button::Remove;
            view! {
                <Button
                    id=form.id_of(&key)
                    label
                    name=part(control, |control| control.name.clone())
                    look=if removes { "small remove" } else { "small" }
                    guarded=removes
                    on_press=move || form.press(key.clone(), button)
                />
            }
            .into_any()
        }
        _ => view! { <Field form control label /> }.into_any(),
    }
}

/// Some inputs and their values, on one line.
pub fn answers_line(answers: &[form::Answer]) -> String {
    answers.iter().map(ToString::to_string).collect::<Vec<_>>().join(" · ")
}
