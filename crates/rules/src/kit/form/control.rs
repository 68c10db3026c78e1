//! A form as data, for a screen to draw.

use std::fmt;

use crate::kit::Problem;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// Unique in its form. Edits, problems and screen readers all use it.
    pub name: String,
    /// The name less its row, shown beside the control.
    pub label: String,
    pub hint: &'static str,
    pub widget: Widget,
    /// Whether this walk's edit was for this control.
    pub edited: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Widget {
    Number {
        text: String,
        min: i64,
        max: i64,
        decimals: bool,
    },
    Text {
        text: String,
        suggestions: Vec<String>,
    },
    Tick(bool),
    /// Pairs of a value and its label.
    Choice {
        options: Vec<(String, String)>,
        chosen: usize,
    },
    Button,
    /// Its label is all there is.
    #[default]
    Remark,
    Group(Layout, Vec<Control>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Section,
    /// A section that starts closed.
    Fold,
    /// One entry of a list.
    Row,
}

impl Control {
    /// One line on what the field means, with its unit.
    pub fn hint(&mut self, hint: &'static str) -> &mut Self {
        self.hint = hint;
        self
    }

    /// Whether a problem names this control, or any inside it.
    pub fn holds(&self, problem: &Problem) -> bool {
        match &self.widget {
            Widget::Group(_, inner) => inner.iter().any(|control| control.holds(problem)),
            _ => problem.names(&self.name),
        }
    }

    /// Names to offer while a text is typed.
    pub fn suggest(&mut self, names: &mut dyn Iterator<Item = &str>) -> &mut Self {
        if let Widget::Text { suggestions, .. } = &mut self.widget {
            *suggestions = names.map(String::from).collect();
        }
        self
    }
}

/// A field's name and value.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub field: String,
    pub value: String,
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ({})", self.field, self.value)
    }
}

/// Adds the name and value of every filled field among some controls.
pub fn collect_answers(controls: &[Control], answers: &mut Vec<Answer>) {
    for control in controls {
        let value = match &control.widget {
            Widget::Number { text, .. } | Widget::Text { text, .. } => text,
            Widget::Tick(ticked) => {
                if *ticked {
                    "yes"
                } else {
                    "no"
                }
            }
            // A pick from the campaign only fills in other fields.
            Widget::Choice { options, .. }
                if options.first().is_some_and(|first| first.0.is_empty()) =>
            {
                ""
            }
            Widget::Choice { options, chosen } => {
                options.get(*chosen).map_or("", |option| &option.1)
            }
            Widget::Group(_, inner) => {
                collect_answers(inner, answers);
                ""
            }
            Widget::Button | Widget::Remark => "",
        };
        if !value.is_empty() {
            answers.push(Answer { field: control.name.clone(), value: value.into() });
        }
    }
}
