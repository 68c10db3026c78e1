//! Small forms, kept as the list of edits made to them.

use std::rc::Rc;

use enchantry_campaign::{Campaign, Command, Route};
use enchantry_rules::kit::form::replay;
use enchantry_rules::kit::{Edit, Inputs, Problem};

use crate::app::app;
use crate::components::basics::{Markup, alert, div};
use crate::components::form::{self, Form, OnEdit};
use crate::platform::storage;
use crate::signal::Signal;

/// Edits that are not saved yet. They last as long as the tab, and apply to whatever the
/// campaign holds by then.
#[derive(Clone, Copy)]
pub struct Editor(Signal<State>);

struct State {
    name: String,
    edits: Vec<Edit>,
    /// Why the last attempt to use the edits was refused, until the next edit.
    refusal: String,
}

#[derive(Default)]
struct Edits(Vec<Edit>);

enchantry_rules::wrapper!(Edits);

impl Editor {
    /// The editor with this name on the current screen.
    pub fn new(name: &str) -> Self {
        let name = format!("{}:{name}", app().screen());
        let edits = storage::recall(&name).map_or(Vec::new(), |Edits(edits)| edits);
        Self(Signal::new(State { name, edits, refusal: String::new() }))
    }

    /// Sets the text that another screen's one-field editor will open with.
    pub fn prefill(route: &Route, field: &str, text: &str) {
        storage::remember(&format!("{route}:{field}"), &Edits(vec![Edit::new(field, &text)]));
    }

    /// Several forms can share an editor, each filing its edits under a scope.
    pub fn on_edit(self, scope: &str) -> OnEdit {
        let scope = scope.to_owned();
        Rc::new(move |edit| {
            self.push(Edit { field: format!("{scope}\n{}", edit.field), text: edit.text })
        })
    }

    pub fn edits(self, scope: &str) -> Vec<Edit> {
        let own = |edit: &Edit| {
            Some(Edit::new(edit.field.strip_prefix(scope)?.strip_prefix('\n')?, &edit.text))
        };
        self.0.read().edits.iter().filter_map(own).collect()
    }

    /// The last text typed into a field.
    pub fn text(self, field: &str) -> Option<String> {
        self.0.read().edits.iter().rfind(|edit| edit.field == field).map(|edit| edit.text.clone())
    }

    pub fn refusal(self) -> String {
        self.0.read().refusal.clone()
    }

    pub fn refuse(self, reason: &dyn ToString) {
        self.0.write().refusal = reason.to_string();
    }

    pub fn push(self, edit: Edit) {
        let mut state = self.0.write();
        // Each keystroke replaces the last, but every press of a button counts.
        state.edits.pop_if(|last| last.field == edit.field && edit.text != form::PRESSED);
        state.edits.push(edit);
        state.refusal.clear();
        storage::remember(&state.name, &Edits(state.edits.clone()));
    }

    pub fn clear(self) {
        self.clear_scopes("");
    }

    /// Drops the edits of every scope that starts like this.
    pub fn clear_scopes(self, start: &str) {
        let mut state = self.0.write();
        state.edits.retain(|edit| !edit.field.starts_with(start));
        state.refusal.clear();
        storage::remember(&state.name, &Edits(state.edits.clone()));
    }

    /// Sends a command made from the edits. They are cleared if it goes through, and kept if not.
    pub fn submit(self, command: Command) -> bool {
        let outcome = app().command(command);
        match &outcome {
            Ok(_) => self.clear(),
            Err(refusal) => self.refuse(&refusal),
        }
        outcome.is_ok()
    }

    /// A subject's form, with the edits applied to it.
    pub fn form(
        self,
        scope: &str,
        subject: &mut dyn Inputs,
        campaign: &Campaign,
        buttons: Vec<Markup>,
    ) -> Markup {
        let described = replay(subject, campaign.stock(&[]), &self.edits(scope));
        let form = Form::new(scope, &described.problems, self.on_edit(scope));
        div("stack", [form.view(&described.controls, buttons), alert(&self.refusal(), [])])
    }

    /// A form of one text field, with any refusal beside it. Enter presses the first button.
    pub fn line(
        self,
        field: &str,
        hint: &'static str,
        usual: &str,
        buttons: Vec<Markup>,
    ) -> Markup {
        let control =
            form::text_control(field, hint, self.text(field).unwrap_or_else(|| usual.into()));
        let refusal = self.refusal();
        let problems =
            Vec::from_iter((!refusal.is_empty()).then(|| Problem::new(&[field], refusal)));
        Form::new("line", &problems, Rc::new(move |edit| self.push(edit))).view(&[control], buttons)
    }
}
