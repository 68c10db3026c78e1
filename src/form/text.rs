//! Text boxes, and forms that have only one.

use leptos::prelude::*;

use super::Submitting;
use crate::state::{TabValue, unique_id};

/// How a control is tied to its label and its notes.
#[derive(Clone, Copy)]
pub(super) struct Naming {
    pub id: StoredValue<String>,
    /// What a screen reader calls it.
    pub name: Signal<String>,
    pub invalid: Signal<bool>,
    /// Whether it can only be read.
    pub locked: Signal<bool>,
}

impl Naming {
    pub fn id(self) -> String {
        self.id.get_value()
    }

    pub fn notes_id(self) -> String {
        self.id() + "-notes"
    }

    pub fn aria_invalid(self) -> impl Fn() -> Option<&'static str> + Send + Sync + Copy {
        move || self.invalid.get().then_some("true")
    }
}

#[component]
pub(super) fn TextBox(
    naming: Naming,
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
    /// The keyboard that a phone shows.
    mode: &'static str,
) -> impl IntoView {
    view! {
        <input
            type="text"
            id=naming.id()
            name=naming.name
            aria-label=naming.name
            aria-describedby=naming.notes_id()
            aria-invalid=naming.aria_invalid()
            readonly=naming.locked
            inputmode=mode
            autocomplete="off"
            dir="auto"
            prop:value=text
            on:input:target=move |event| on_input.run(event.target().value())
        />
    }
}

/// For a note, which grows with its text.
#[component]
pub(super) fn TextArea(
    naming: Naming,
    text: Memo<String>,
    on_input: Callback<String>,
) -> impl IntoView {
    const LETTERS_IN_A_ROW: usize = 32;
    view! {
        <textarea
            id=naming.id()
            aria-label=naming.name
            aria-describedby=naming.notes_id()
            aria-invalid=naming.aria_invalid()
            readonly=naming.locked
            rows=move || (text.read().chars().count() / LETTERS_IN_A_ROW + 1).min(8)
            dir="auto"
            prop:value=text
            on:input:target=move |event| on_input.run(event.target().value())
        ></textarea>
    }
}

/// A form of one text field, with its buttons as children.
#[component]
pub fn TextForm(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] text: Signal<String>,
    on_input: Callback<String>,
    #[prop(into)] refusal: Signal<String>,
    #[prop(optional)] hint: &'static str,
    #[prop(default = "text")] mode: &'static str,
    children: Children,
) -> impl IntoView {
    let naming = Naming {
        id: StoredValue::new(unique_id()),
        name: label,
        invalid: Signal::derive(move || !refusal.read().is_empty()),
        locked: false.into(),
    };
    view! {
        <Submitting>
            <div class="field">
                <label class="label" for=naming.id() prop:textContent=label></label>
                <TextBox naming text on_input mode />
                <div class="notes" id=naming.notes_id()>
                    {(!hint.is_empty()).then(|| view! { <p class="hint">{hint}</p> })}
                    <p class="problem" aria-live="polite" prop:textContent=refusal></p>
                </div>
            </div>
            <div class="buttons submit">{children()}</div>
        </Submitting>
    }
}

/// A line of text that lasts as long as the tab, and why it was last refused.
#[derive(Clone, Copy)]
pub struct Line {
    text: TabValue<String>,
    refusal: RwSignal<String>,
}

impl Line {
    pub fn new(name: &str) -> Self {
        Self::new_or(name, String::new())
    }

    pub fn new_or(name: &str, usual: String) -> Self {
        Self { text: TabValue::new_or(name, || usual), refusal: RwSignal::default() }
    }

    pub fn trimmed(self) -> String {
        self.text.with(|text| text.trim().into())
    }

    pub fn refuse(self, reason: impl ToString) {
        self.refusal.set(reason.to_string());
    }

    pub fn reset(self, text: String) {
        self.text.reset(text);
        self.refusal.write().clear();
    }
}

#[component]
pub fn LineForm(
    line: Line,
    label: &'static str,
    #[prop(optional)] hint: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_input = Callback::new(move |typed| {
        line.text.update(|text| *text = typed);
        line.refusal.write().clear();
    });
    view! {
        <TextForm label hint text=move || line.text.get() refusal=line.refusal on_input>
            {children.map(|children| children())}
        </TextForm>
    }
}
