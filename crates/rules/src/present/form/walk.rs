//! One walk over some inputs.

use super::control::{Button, Control, Widget};
use super::suggestions::Suggestions;
use super::typed::Typed;
use crate::base::{Key, Stock};
use crate::present::action::Action;
use crate::present::complaint::{Complaint, Complaints};
use crate::present::edit::{Edit, Input};
use crate::present::units::in_sentence;
use crate::systems::{GameAsset, House, Stocks};

/// What a form's pickers offer, and the rules that describe it.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    pub house: &'a House,
    pub stocks: Stocks<'a>,
}

/// A form as it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Described {
    pub controls: Vec<Control>,
    /// The text that was refused.
    pub complaints: Complaints,
}

impl Described {
    /// Its controls, each with the complaints that name it.
    pub fn marked(&self) -> Vec<Control> {
        let mut controls = self.controls.clone();
        if !self.complaints.is_empty() {
            controls.iter_mut().for_each(|control| control.mark(&self.complaints));
        }
        controls
    }
}

/// Takes fields in order. A field that is skipped is not shown, so no rule may read it then.
pub struct Form<'a> {
    pub(super) context: Context<'a>,
    pub(super) typed: &'a mut Typed,
    edits: &'a [Edit],
    pub(super) scope: Scope,
    pub(super) controls: Vec<Control>,
    complaints: Vec<Complaint>,
    /// Whether anyone will see its controls. If not, they go unworded.
    pub(super) shown: bool,
}

/// Where in the form the walk is.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub key: Key,
    /// The start of every name here, such as "Advantage 2".
    pub name: String,
    pub locked: bool,
}

/// A field that has just been added.
pub struct Added<'c> {
    pub(super) control: &'c mut Control,
    /// Whether this walk had an input for it, even one that was refused.
    pub edited: bool,
}

impl<'a> Form<'a> {
    /// A walk that applies these edits. Refused text changes nothing but `typed`.
    pub fn new(context: Context<'a>, typed: &'a mut Typed, edits: &'a [Edit]) -> Self {
        let (scope, controls, complaints) = Default::default();
        Self { context, typed, edits, scope, controls, complaints, shown: true }
    }

    /// A walk that is made only to apply an edit.
    pub(crate) fn editing(context: Context<'a>, typed: &'a mut Typed, edit: &'a Edit) -> Self {
        Self { shown: false, ..Self::new(context, typed, std::slice::from_ref(edit)) }
    }

    pub fn finish(self) -> Described {
        Described { controls: self.controls, complaints: Complaints(self.complaints) }
    }

    /// Applies edits in order, and describes where they lead.
    pub fn replay(context: Context, edits: &[Edit], mut walk: impl FnMut(&mut Form)) -> Described {
        let mut typed = Typed::default();
        for edit in edits {
            walk(&mut Form::editing(context, &mut typed, edit));
        }
        let mut form = Form::new(context, &mut typed, &[]);
        walk(&mut form);
        form.finish()
    }

    /// One game's people and things in the current campaign. Empty for a link.
    pub fn stock<A: GameAsset>(&self) -> Stock<'a, A> {
        self.context.stocks.of()
    }

    /// Whether this walk applies an edit, to any field or house rule.
    pub fn is_editing(&self) -> bool {
        !self.edits.is_empty()
    }

    /// Whether the button was pressed.
    pub fn button(&mut self, field: impl Into<Key>, label: &str) -> bool {
        self.push(field, label, Widget::Button(Button::Other)).edited
    }

    /// Whether the chip was pressed.
    pub fn chip(&mut self, field: impl Into<Key>, label: &str, chosen: bool) -> bool {
        self.push(field, label, Widget::Chip(chosen)).edited
    }

    /// A line of text among the fields.
    pub fn remark(&mut self, field: impl Into<Key>, text: &str) {
        self.push(field, text, Widget::Remark);
    }

    /// A button whose action is not an edit, with a few words on what it is for.
    pub fn offer(&mut self, field: impl Into<Key>, action: Action, why: &str) {
        self.push(field, why, Widget::Offer(action));
    }

    /// A field's full name: "Points" in the row "Advantage 2" is "Advantage 2 points".
    pub(super) fn name_of(&self, label: &str) -> String {
        match (&*self.scope.name, label) {
            _ if !self.shown => String::new(),
            ("", name) | (name, "") => name.into(),
            (row, _) => format!("{row} {}", in_sentence(label)),
        }
    }

    /// This walk's input to a field.
    pub(super) fn input(&self, field: impl Into<Key>) -> Option<&'a Input> {
        if self.edits.is_empty() || self.scope.locked {
            return None;
        }
        let key = self.scope.key.join(field);
        self.edits.iter().rfind(|edit| edit.key == key).map(|edit| &edit.input)
    }

    pub(super) fn refuse(&mut self, field: impl Into<Key>, message: String) {
        self.complaints.push(Complaint::new([self.scope.key.join(field)], message));
    }

    pub(super) fn push(&mut self, field: impl Into<Key>, label: &str, widget: Widget) -> Added<'_> {
        let field = field.into();
        let edited = self.input(field.clone()).is_some();
        let (key, name, locked) =
            (self.scope.key.join(field), self.name_of(label), self.scope.locked);
        let (last, label, complaints) = (self.controls.len(), label.into(), Vec::new());
        self.controls.push(Control { key, name, label, hint: "", locked, widget, complaints });
        Added { control: &mut self.controls[last], edited }
    }
}

impl Added<'_> {
    /// One line on what the field means, with its unit.
    pub fn hint(self, hint: &'static str) -> Self {
        self.control.hint = hint;
        self
    }

    /// Names to offer while a text is typed.
    pub fn suggest(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.offer(Suggestions::Names(names.into_iter().map(Into::into).collect()))
    }

    pub fn offer(self, offered: Suggestions) -> Self {
        if let Widget::Text { suggestions, .. } = &mut self.control.widget {
            *suggestions = offered;
        }
        self
    }
}
