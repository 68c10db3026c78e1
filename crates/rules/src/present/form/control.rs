//! What a screen draws for a form.

use std::fmt;
use std::sync::Arc;

use super::suggestions::Suggestions;
use crate::base::{Id, Key};
use crate::present::action::Action;
use crate::present::complaint::Complaint;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Unique in its form. Edits and complaints refer to it.
    pub key: Key,
    /// For screen readers: "Assistant 2 skill".
    pub name: String,
    /// The name less its row, shown beside the control.
    pub label: String,
    pub hint: &'static str,
    /// Whether its value is read from something picked, and cannot be edited here.
    pub locked: bool,
    pub widget: Widget,
    /// Empty until [`Described::marked`](super::Described::marked).
    pub complaints: Vec<Complaint>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Widget {
    Number {
        text: String,
        min: i64,
        max: i64,
        decimals: bool,
        /// How the text was taken, where it could be meant another way.
        read_as: Option<String>,
    },
    Text {
        text: String,
        /// Whether it takes a note and not a name.
        long: bool,
        suggestions: Suggestions,
    },
    Tick(bool),
    Choice {
        options: Vec<String>,
        chosen: usize,
    },
    /// One of the campaign's people or things, or none.
    Pick {
        options: Vec<PickOption>,
        picked: Option<Id>,
    },
    Button(Button),
    /// A short cut to some edits, and whether the form is as they would leave it.
    Chip(bool),
    /// A button that does something outside the form. Its label says why.
    Offer(Action),
    /// Its label is all there is.
    Remark,
    /// Its controls are shared, since a screen copies a form at each key.
    Group(Layout, Arc<[Control]>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PickOption {
    pub id: Id,
    pub caption: String,
}

/// What a button does. The key of one in a list lies within its list's, or its row's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Add,
    Remove,
    Up,
    Down,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    Section,
    /// A section that starts closed, and shows meanwhile the values in it that are not the usual.
    Fold(Vec<Answer>),
    /// A fold where room is short, as on a phone, and elsewhere a section.
    Extras(Vec<Answer>),
    /// A fold whose title says all that is in it.
    Summed,
    /// One entry of a list.
    Row,
    /// A line of short cuts.
    Chips,
}

/// A field and its value, for reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub key: Key,
    pub name: String,
    pub value: String,
    /// Whether the value is 0, unticked or the first option.
    pub(crate) is_nil: bool,
}

impl Control {
    /// Itself and every control inside it.
    pub fn flattened(&self) -> Vec<&Self> {
        let mut all = Vec::new();
        self.flatten_into(&mut all);
        all
    }

    fn flatten_into<'a>(&'a self, all: &mut Vec<&'a Self>) {
        all.push(self);
        if let Widget::Group(_, inner) = &self.widget {
            inner.iter().for_each(|control| control.flatten_into(all));
        }
    }

    pub(super) fn mark(&mut self, all: &[Complaint]) {
        self.complaints = all.iter().filter(|it| it.fields.contains(&self.key)).cloned().collect();
        // One set of fixes is enough for a rule that marks several fields.
        for complaint in self.complaints.iter_mut().filter(|it| it.fields[0] != self.key) {
            complaint.actions.clear();
        }
        if let Widget::Group(_, inner) = &mut self.widget {
            Arc::make_mut(inner).iter_mut().for_each(|control| control.mark(all));
        }
    }

    /// Whether it, or any control inside it, is marked with a complaint.
    pub fn is_refused(&self) -> bool {
        self.flattened().iter().any(|control| !control.complaints.is_empty())
    }

    /// A pick gives none, since all it does is fill in other fields.
    fn answer(&self) -> Option<Answer> {
        let (value, is_nil) = match &self.widget {
            Widget::Number { text, .. } => (text.clone(), text == "0"),
            Widget::Text { text, .. } => (text.clone(), false),
            Widget::Tick(ticked) => (String::from(if *ticked { "yes" } else { "no" }), !ticked),
            Widget::Choice { options, chosen } => (options.get(*chosen)?.clone(), *chosen == 0),
            _ => return None,
        };
        let (key, name) = (self.key.clone(), self.name.clone());
        (!value.is_empty()).then_some(Answer { key, name, value, is_nil })
    }
}

/// Every filled field among some controls.
pub fn answers(controls: &[Control]) -> Vec<Answer> {
    controls.iter().flat_map(Control::flattened).filter_map(Control::answer).collect()
}

impl Answer {
    /// Whether it differs from its field among some answers, or is set where they have no such field.
    pub(crate) fn departs_from(&self, usual: &[Self]) -> bool {
        let same_field = usual.iter().find(|other| other.key == self.key);
        same_field.map_or(!self.is_nil, |other| other.value != self.value)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.name, self.value)
    }
}
