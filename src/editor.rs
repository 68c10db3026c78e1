//! Small forms, kept as the list of edits made to them.

use std::rc::Rc;

use enchantry_campaign::{Campaign, Command, Route};
use enchantry_rules::kit::form::replay;
use enchantry_rules::kit::{Edit, Inputs, Problem};
use leptos::prelude::*;

use crate::app::app;
use crate::components::basics::{alert, div};
use crate::components::form::{self, Form};
use crate::platform::storage;

/// Edits that are not saved yet. They last as long as the tab, and apply to whatever the
/// campaign holds by then.
#[derive(Clone, Copy)]
pub struct Editor {
    name: RwSignal<String>,
    edits: RwSignal<Vec<Edit>>,
    /// Why the last attempt to use the edits was refused, until the next edit.
    pub refusal: RwSignal<String>,
}

impl Editor {
    /// The editor with this name on the current screen.
    pub fn new(name: &str) -> Self {
        let name = format!("{}:{name}", *app().route.read_untracked());
        let edits = RwSignal::new(storage::recall(&name).unwrap_or_default());
        Self { name: RwSignal::new(name), edits, refusal: RwSignal::new(String::new()) }
    }

    /// Sets the text that another screen's one-field editor will open with.
    pub fn prefill(route: &Route, field: &str, text: &str) {
        storage::remember(&format!("{route}:{field}"), &vec![Edit::new(field, &text)]);
    }

    pub fn edits(self) -> Vec<Edit> {
        self.edits.get()
    }

    /// The last text typed into a field.
    pub fn text(self, field: &str) -> Option<String> {
        self.edits.read().iter().rfind(|edit| edit.field == field).map(|edit| edit.text.clone())
    }

    pub fn push(self, edit: Edit) {
        let mut edits = self.edits.write();
        // Each keystroke replaces the last, but every press of a button counts.
        edits.pop_if(|last| last.field == edit.field && edit.text != form::PRESSED);
        edits.push(edit);
        storage::remember(&self.name.read_untracked(), &*edits);
        self.refusal.set(String::new());
    }

    pub fn clear(self) {
        storage::forget(&self.name.read_untracked());
        self.edits.set(Vec::new());
        self.refusal.set(String::new());
    }

    /// Sends a command made from the edits. They are cleared if it goes through, and kept if not.
    pub fn submit(self, command: Command) -> bool {
        let outcome = app().command(command);
        match &outcome {
            Ok(_) => self.clear(),
            Err(refusal) => self.refusal.set(refusal.to_string()),
        }
        outcome.is_ok()
    }

    /// A subject's form, with the edits applied to it.
    pub fn form(
        self,
        scope: &str,
        subject: &mut dyn Inputs,
        campaign: &Campaign,
        buttons: Vec<AnyView>,
    ) -> AnyView {
        let described = replay(subject, campaign.stock(&[]), &self.edits());
        let form = Form::new(scope, &described.problems, Rc::new(move |edit| self.push(edit)));
        div(
            "stack",
            vec![form.view(&described.controls, buttons), alert(&self.refusal.get(), Vec::new())],
        )
    }

    /// A form of one text field, with any refusal beside it. Enter presses the first button.
    pub fn line(
        self,
        field: &str,
        hint: &'static str,
        usual: &str,
        buttons: Vec<AnyView>,
    ) -> AnyView {
        let control =
            form::text_control(field, hint, self.text(field).unwrap_or_else(|| usual.into()));
        let refusal = self.refusal.get();
        let problems =
            Vec::from_iter((!refusal.is_empty()).then(|| Problem::new(&[field], refusal)));
        Form::new("line", &problems, Rc::new(move |edit| self.push(edit))).view(&[control], buttons)
    }
}
