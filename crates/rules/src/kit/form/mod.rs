//! Inputs, declared once.
//!
//! A type walks its fields through a [`Form`]. That one walk draws the screen, applies an edit,
//! checks a link or a file against the same bounds, and lists the inputs for a reader.

mod control;
mod fields;
mod groups;

use super::{Holding, Problem, Problems, Stock};
use crate::House;
use crate::{record, wrapper};
pub use control::{Answer, Control, Layout, Widget, collect_answers};
pub use fields::{LONGEST_NAME, LONGEST_NOTE};
pub use groups::ListChange;

/// Something that people fill in.
pub trait Inputs {
    /// Visits each field. A field that is skipped is neither shown nor checked, so no rule may
    /// read it.
    fn inputs(&mut self, form: &mut Form);
}

/// Text typed into the field with this name, or a press of the button with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edit {
    pub field: String,
    pub text: String,
}

record!(Edit: field, text);

impl Edit {
    pub fn new(field: &str, value: &dyn ToString) -> Self {
        Self { field: field.into(), text: value.to_string() }
    }
}

/// The raw text of fields, which stays on screen as typed even when it is refused.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Typed(Vec<Raw>);

wrapper!(Typed);

/// A field's name, its text, and its value then. Once the value moves on, the text is stale.
type Raw = [String; 3];

/// One walk over some inputs.
pub struct Form<'a> {
    stock: Stock<'a>,
    house: House,
    edit: Option<&'a Edit>,
    typed: &'a mut Typed,
    unlinking: bool,
    /// Whether the controls are wanted. A walk that only edits or checks skips making them.
    describing: bool,
    /// The start of every name in the current list row, such as "Advantage 2".
    row: String,
    controls: Vec<Control>,
    problems: Problems,
}

/// A form as it stands.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Described {
    pub controls: Vec<Control>,
    pub problems: Problems,
}

impl<'a> Form<'a> {
    fn new(stock: Stock<'a>, typed: &'a mut Typed) -> Self {
        Self {
            stock,
            house: House::default(),
            edit: None,
            typed,
            unlinking: false,
            describing: false,
            row: String::new(),
            controls: Vec::new(),
            problems: Vec::new(),
        }
    }

    /// The current campaign's people and things. Empty for a link or a file.
    pub fn holdings(&self) -> &'a [Holding] {
        self.stock.holdings
    }

    /// The same, with what other projects have reserved.
    pub fn stock(&self) -> Stock<'a> {
        self.stock
    }

    /// The house rules of the plan being walked, for fields that only some rules use.
    pub fn house(&self) -> &House {
        &self.house
    }

    pub(super) fn under(&mut self, house: House) {
        self.house = house;
    }

    /// Whether this walk applies an edit, to any field.
    pub fn editing(&self) -> bool {
        self.edit.is_some()
    }

    /// Refuses a field of the current row, for a check that bounds cannot state.
    pub fn refuse(&mut self, label: &str, message: impl Into<String>) {
        self.problems.push(Problem::new(&[&self.name_of(label)], message));
    }

    /// A field's full name: "Points" in the row "Advantage 2" is "Advantage 2 points".
    fn name_of(&self, label: &str) -> String {
        match (self.row.is_empty(), label.is_empty()) {
            (true, _) => label.into(),
            (false, true) => self.row.clone(),
            (false, false) => self.row.clone() + " " + &in_sentence(label),
        }
    }

    /// The text of this walk's edit, if it is for the named field.
    fn edit_of(&self, name: &str) -> Option<&'a str> {
        self.edit.filter(|edit| edit.field == name).map(|edit| &*edit.text)
    }

    /// Whether a field of the current row is neither drawn nor edited, and so needs only a check.
    fn only_checks(&self, label: &str) -> bool {
        let may_be_edited = |edit: &Edit| {
            let rest = edit.field.strip_prefix(&self.row);
            rest.is_some_and(|rest| rest.trim_ascii().eq_ignore_ascii_case(label.trim_ascii()))
        };
        !self.describing && !self.edit.is_some_and(may_be_edited)
    }

    /// Stands in for a control that nobody will see.
    fn unseen(&mut self) -> &mut Control {
        self.controls.clear();
        self.controls.push(Control::default());
        &mut self.controls[0]
    }

    fn push(&mut self, name: String, label: &str, widget: Widget) -> &mut Control {
        let edited = self.edit_of(&name).is_some();
        let last = self.controls.len();
        self.controls.push(Control { name, label: label.into(), hint: "", widget, edited });
        &mut self.controls[last]
    }
}

/// A label as it reads in mid-sentence. Abbreviations such as BRM keep their capitals.
pub fn in_sentence(label: &str) -> String {
    let mut text = String::from(label);
    if !label.as_bytes().get(1).is_some_and(u8::is_ascii_uppercase)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_lowercase();
    }
    text
}

/// Applies one edit. Refused text changes nothing but `typed`.
pub fn edit(subject: &mut dyn Inputs, stock: Stock, typed: &mut Typed, edit: &Edit) {
    let mut form = Form::new(stock, typed);
    form.edit = Some(edit);
    subject.inputs(&mut form);
}

/// The controls to draw, and what is malformed in them.
pub fn describe(subject: &mut dyn Inputs, stock: Stock, typed: &mut Typed) -> Described {
    let mut form = Form::new(stock, typed);
    form.describing = true;
    subject.inputs(&mut form);
    Described { controls: form.controls, problems: form.problems }
}

/// Applies edits in order, and describes where they lead.
pub fn replay(subject: &mut dyn Inputs, stock: Stock, edits: &[Edit]) -> Described {
    let mut typed = Typed::default();
    for next in edits {
        edit(subject, stock, &mut typed, next);
    }
    describe(subject, stock, &mut typed)
}

/// The values that are out of bounds.
pub fn check(subject: &mut dyn Inputs) -> Problems {
    let mut typed = Typed::default();
    let mut form = Form::new(Stock::default(), &mut typed);
    subject.inputs(&mut form);
    form.problems
}

/// Every input and its value, for reading.
pub fn answers(subject: &mut dyn Inputs) -> Vec<Answer> {
    let mut answers = Vec::new();
    collect_answers(
        &describe(subject, Stock::default(), &mut Typed::default()).controls,
        &mut answers,
    );
    answers
}

/// How many list rows there are. Edits name rows by number, so they keep only while this does.
pub fn rows(subject: &mut dyn Inputs) -> usize {
    fn count(controls: &[Control]) -> usize {
        let within = |control: &Control| match &control.widget {
            Widget::Group(layout, inner) => usize::from(*layout == Layout::Row) + count(inner),
            _ => 0,
        };
        controls.iter().map(within).sum()
    }
    count(&describe(subject, Stock::default(), &mut Typed::default()).controls)
}

/// Forgets which holdings the inputs were filled from, before they leave their campaign.
pub fn unlink(subject: &mut dyn Inputs) {
    let mut typed = Typed::default();
    let mut form = Form::new(Stock::default(), &mut typed);
    form.unlinking = true;
    subject.inputs(&mut form);
}
