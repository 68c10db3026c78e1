//! One field: its label, its control, its hint and what is wrong with it.

use std::any::Any;

use enchantry_rules::kit::Problem;
use enchantry_rules::kit::form::{Control, Widget};
use enchantry_rules::kit::number::hundredths;

use super::actions::{self, OnAction};
use super::basics::{Markup, Memo, div, element, memo, nothing, paragraph, span};
use super::form::Form;

/// Whole numbers with a range up to this get steppers. Signed ones always do, since phone keypads
/// have no minus.
const STEPPED_RANGE: i64 = 60;

/// A field with nothing wrong. A keystroke leaves most of these as they were.
#[derive(PartialEq)]
struct Sound {
    scope: String,
    control: Control,
}

impl Memo for Sound {
    fn draw(&self) -> Markup {
        field(&self.scope, &self.control, &[], &None)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Form<'_> {
    pub(super) fn field(&self, control: &Control) -> Markup {
        if self.problems.iter().any(|problem| problem.names(&control.name)) {
            field(self.scope, control, self.problems, &self.on_action)
        } else {
            memo(Box::new(Sound { scope: self.scope.into(), control: control.clone() }))
        }
    }
}

fn field(scope: &str, control: &Control, problems: &[Problem], on_action: &OnAction) -> Markup {
    let Control { name, label, .. } = control;
    let id = format!("{scope}-{name}").replace(' ', "-");
    let notes_id = format!("{id}-notes");
    let mut notes = div("notes", [paragraph("hint", control.hint)]).attr("id", &notes_id);
    let mut invalid = false;
    for problem in problems.iter().filter(|problem| problem.names(name)) {
        invalid = true;
        notes = notes.child(paragraph("problem", &problem.message));
        // One set of fixes is enough for a rule that marks several fields.
        if problem.fields.first() == Some(name) {
            notes = notes.child(div("buttons", actions::buttons(&problem.actions, on_action)));
        }
    }

    let caption = element("label", "label").attr("for", &id).text(label);
    let described = |control: Markup| {
        control
            .attr("aria-label", name)
            .attr("aria-describedby", &notes_id)
            .flag("aria-invalid", invalid)
    };
    let named = |tag| described(element(tag, "").attr("id", &id).attr("name", name));
    let text_box = |text, mode| {
        let input = named("input").attr("type", "text").attr("inputmode", mode);
        input.attr("autocomplete", "off").attr("dir", "auto").value(text)
    };
    let field = match &control.widget {
        &Widget::Number { ref text, min, max, decimals } => {
            let input = text_box(text, if decimals { "decimal" } else { "numeric" });
            let stepped = min < 0 || (!decimals && max - min <= STEPPED_RANGE);
            div(
                "field number",
                [caption, if stepped { stepper(name, text, min, max, input) } else { input }],
            )
        }
        Widget::Text { text, suggestions } => {
            let id = (!suggestions.is_empty()).then(|| format!("{id}-list"));
            let input = text_box(text, "text").optional("list", id.as_deref());
            let list = id.map_or_else(nothing, |id| {
                let options = suggestions.iter().map(|name| option(name, ""));
                element("datalist", "").attr("id", &id).children(options)
            });
            div("field wide", [caption, input, list])
        }
        Widget::Tick(ticked) => {
            div("field tick", [named("input").attr("type", "checkbox").checked(*ticked), caption])
        }
        Widget::Choice { options, chosen } if is_short(options) => {
            let radios = options
                .iter()
                .enumerate()
                .map(|(index, (value, _))| radio(name, value, index == *chosen));
            div(
                "field wide",
                [
                    span("label", label),
                    described(div("segments", radios).attr("role", "radiogroup")),
                ],
            )
        }
        Widget::Choice { options, chosen } => {
            let select = named("select").value(options.get(*chosen).map_or("", |it| &it.0));
            div(
                "field wide",
                [caption, select.children(options.iter().map(|it| option(&it.0, &it.1)))],
            )
        }
        _ => return edit_button("button small", name, name, label, None),
    };
    field.child(notes)
}

/// Whether options fit side by side on a phone. Holdings, whose values are ids, never do.
fn is_short(options: &[(String, String)]) -> bool {
    let letters: usize = options.iter().map(|option| option.1.len()).sum();
    options.len() <= 3 && letters <= 34 && options.iter().all(|(value, label)| value == label)
}

fn stepper(name: &str, text: &str, min: i64, max: i64, input: Markup) -> Markup {
    let value = hundredths(text).map_or(0, |value| value / 100);
    let step = |verb, sign, by: i64| {
        let to = (value + by).clamp(min, max).to_string();
        edit_button("step", name, &format!("{verb} {name}"), sign, Some(&to))
    };
    div("stepper", [step("Lower", "−", -1), input, step("Raise", "+", 1)])
}

/// A button that the form turns into an edit. One that types a `value` only repeats what the
/// keyboard can do, so Tab skips it.
fn edit_button(
    class: &'static str,
    field: &str,
    name: &str,
    text: &str,
    value: Option<&str>,
) -> Markup {
    element("button", class)
        .attr("type", "button")
        .attr("data-edit", field)
        .attr("aria-label", name)
        .optional("tabindex", value.and(Some("-1")))
        .optional("value", value)
        .text(text)
}

fn radio(name: &str, value: &str, chosen: bool) -> Markup {
    let input = element("input", "").attr("type", "radio").attr("name", name).attr("value", value);
    element("label", "").text(value).child(input.checked(chosen))
}

fn option(value: &str, label: &str) -> Markup {
    element("option", "").attr("value", value).text(label)
}
