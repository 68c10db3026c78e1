//! What a screen draws for a form.

use std::fmt;

use super::suggestions::Suggestions;
use crate::base::{Id, Key};
use crate::present::action::Action;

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
    Group(Layout, Vec<Control>),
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
        let mut all = vec![self];
        if let Widget::Group(_, inner) = &self.widget {
            all.extend(inner.iter().flat_map(Self::flattened));
        }
        all
    }

    /// Whether this control, or any inside it, has one of these keys.
    pub fn holds(&self, keys: &[Key]) -> bool {
        self.flattened().iter().any(|control| keys.contains(&control.key))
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
