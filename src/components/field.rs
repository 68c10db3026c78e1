//! One field: its label, its control, its hint and what is wrong with it.

use enchantry_rules::kit::form::{Control, Widget};
use enchantry_rules::kit::number::hundredths;
use leptos::prelude::*;

use super::actions;
use super::basics::{Markup, all, div, nothing, paragraph, span};
use super::form::Form;

/// Whole numbers with a range up to this get steppers. Signed ones always do, since phone keypads
/// have no minus.
const STEPPED_RANGE: i64 = 60;

/// What ties a control to its label and its notes.
#[derive(Clone)]
struct Names {
    id: String,
    name: String,
    notes: String,
    invalid: Option<&'static str>,
}

impl Form<'_> {
    pub(super) fn field(&self, control: &Control) -> Markup {
        let id = format!("{}-{}", self.scope, control.name).replace(' ', "-");
        let problems: Vec<_> =
            self.problems.iter().filter(|problem| problem.names(&control.name)).collect();
        let invalid = (!problems.is_empty()).then_some("true");
        let names = Names { notes: format!("{id}-notes"), id, name: control.name.clone(), invalid };

        let mut notes = vec![paragraph("hint", control.hint)];
        for problem in problems {
            notes.push(paragraph("problem", &problem.message));
            // One set of fixes is enough for a rule that marks several fields.
            if problem.fields.first() == Some(&control.name) {
                notes.push(div("buttons", actions::buttons(&problem.actions, &self.on_action)));
            }
        }
        let notes =
            Markup::of(view! { <div class="notes" id=names.notes.clone()>{all(notes)}</div> });
        let caption = caption(&names.id, &control.label);

        let (class, parts) = match &control.widget {
            &Widget::Number { ref text, min, max, decimals } => {
                let input =
                    text_box(&names, text, if decimals { "decimal" } else { "numeric" }, None);
                let stepped = min < 0 || (!decimals && max - min <= STEPPED_RANGE);
                (
                    "field number",
                    vec![
                        caption,
                        if stepped { stepper(&names.name, text, min, max, input) } else { input },
                    ],
                )
            }
            Widget::Text { text, suggestions } => {
                let list = (!suggestions.is_empty()).then(|| format!("{}-list", names.id));
                let input = text_box(&names, text, "text", list.clone());
                let options: Vec<_> = suggestions
                    .iter()
                    .map(|name| Markup::of(view! { <option value=name.clone()></option> }))
                    .collect();
                let list = list.map_or_else(nothing, |id| {
                    Markup::of(view! { <datalist id=id>{all(options)}</datalist> })
                });
                ("field wide", vec![caption, input, list])
            }
            Widget::Tick(ticked) => ("field tick", vec![tick(&names, *ticked), caption]),
            Widget::Choice { options, chosen } if is_short(options) => {
                ("field wide", vec![span("label", &control.label), radios(names, options, *chosen)])
            }
            Widget::Choice { options, chosen } => {
                ("field wide", vec![caption, select(names, options, *chosen)])
            }
            _ => {
                return edit_button(
                    "button small",
                    &control.name,
                    &control.name,
                    &control.label,
                    None,
                );
            }
        };
        div(class, parts.into_iter().chain([notes]).collect())
    }
}

/// Whether options fit side by side on a phone. Holdings, whose values are ids, never do.
fn is_short(options: &[(String, String)]) -> bool {
    let letters: usize = options.iter().map(|option| option.1.len()).sum();
    options.len() <= 3 && letters <= 34 && options.iter().all(|(value, label)| value == label)
}

fn caption(id: &str, label: &str) -> Markup {
    Markup::of(view! { <label class="label" for=id.to_owned()>{label.to_owned()}</label> })
}

fn text_box(names: &Names, text: &str, mode: &'static str, list: Option<String>) -> Markup {
    let Names { id, name, notes, invalid } = names.clone();
    Markup::of(view! {
        <input
            type="text"
            autocomplete="off"
            dir="auto"
            inputmode=mode
            list=list
            id=id
            name=name.clone()
            aria-label=name
            aria-describedby=notes
            aria-invalid=invalid
            prop:value=text.to_owned()
        />
    })
}

fn tick(names: &Names, ticked: bool) -> Markup {
    let Names { id, name, notes, invalid } = names.clone();
    Markup::of(view! {
        <input
            type="checkbox"
            id=id
            name=name.clone()
            aria-label=name
            aria-describedby=notes
            aria-invalid=invalid
            prop:checked=ticked
        />
    })
}

fn stepper(name: &str, text: &str, min: i64, max: i64, input: Markup) -> Markup {
    let value = hundredths(text).map_or(0, |value| value / 100);
    let step = |verb, sign, by: i64| {
        let to = Some((value + by).clamp(min, max).to_string());
        edit_button("step", name, &format!("{verb} {name}"), sign, to)
    };
    div("stepper", vec![step("Lower", "−", -1), input, step("Raise", "+", 1)])
}

/// A button that the form turns into an edit. One that types a `value` only repeats what the
/// keyboard can do, so Tab skips it.
fn edit_button(
    class: &'static str,
    field: &str,
    name: &str,
    text: &str,
    value: Option<String>,
) -> Markup {
    let tab = value.as_ref().map(|_| "-1");
    Markup::of(view! {
        <button type="button" class=class data-edit=field.to_owned() aria-label=name.to_owned() tabindex=tab value=value>
            {text.to_owned()}
        </button>
    })
}

fn radios(
    Names { name, notes, invalid, .. }: Names,
    options: &[(String, String)],
    chosen: usize,
) -> Markup {
    let radio = |(index, (value, _)): (usize, &(String, String))| {
        Markup::of(view! {
            <label>
                <input type="radio" name=name.clone() value=value.clone() prop:checked={index == chosen} />
                {value.clone()}
            </label>
        })
    };
    let radios: Vec<_> = options.iter().enumerate().map(radio).collect();
    Markup::of(view! {
        <div class="segments" role="radiogroup" aria-label=name aria-describedby=notes aria-invalid=invalid>
            {all(radios)}
        </div>
    })
}

fn select(
    Names { id, name, notes, invalid }: Names,
    options: &[(String, String)],
    chosen: usize,
) -> Markup {
    let options = options
        .iter()
        .enumerate()
        .map(|(index, (value, label))| option(value, label, index == chosen));
    let options: Vec<_> = options.collect();
    Markup::of(view! {
        <select id=id name=name.clone() aria-label=name aria-describedby=notes aria-invalid=invalid>
            {all(options)}
        </select>
    })
}

fn option(value: &str, label: &str, selected: bool) -> Markup {
    Markup::of(
        view! { <option value=value.to_owned() prop:selected=selected>{label.to_owned()}</option> },
    )
}
