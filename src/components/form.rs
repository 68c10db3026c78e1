//! Draws any form that the rules describe, and turns its events into edits.

use std::rc::Rc;

use enchantry_rules::kit::form::{Control, Layout, Widget};
use enchantry_rules::kit::{Edit, Problem};
use leptos::prelude::event_target;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use super::actions::OnAction;
use super::basics::{Markup, div, element, fold, heading, paragraph};
use crate::app::app;
use crate::platform::page;

pub type OnEdit = Rc<dyn Fn(Edit)>;

/// The text of the edit that a button sends.
pub const PRESSED: &str = "\n";

pub struct Form<'a> {
    /// Keeps its ids apart from those of other forms on the screen.
    pub scope: &'a str,
    pub problems: &'a [Problem],
    pub on_edit: OnEdit,
    /// The same, for text from the keyboard.
    pub on_typing: OnEdit,
    /// For the fixes that problems offer.
    pub on_action: OnAction,
}

pub fn text_control(name: &str, hint: &'static str, text: String) -> Control {
    let widget = Widget::Text { text, suggestions: Vec::new() };
    Control { name: name.into(), label: name.into(), hint, widget, edited: false }
}

impl<'a> Form<'a> {
    /// A form whose problems offer no fixes.
    pub fn new(scope: &'a str, problems: &'a [Problem], on_edit: OnEdit) -> Self {
        Self { scope, problems, on_typing: on_edit.clone(), on_edit, on_action: None }
    }

    /// One set of listeners serves every control, so that a field is plain data and can be skipped.
    pub fn view(&self, controls: &[Control], buttons: Vec<Markup>) -> Markup {
        let (typed, chosen, pressed) =
            (self.on_typing.clone(), self.on_edit.clone(), self.on_edit.clone());
        let input = move |event: Event| {
            let input: HtmlInputElement = event_target(&event);
            let (field, kind) = (input.name(), input.type_());
            let text = if kind == "checkbox" { input.checked().to_string() } else { input.value() };
            if kind == "text" {
                typed(Edit { field, text });
            } else if !field.is_empty() {
                keep_focus_on(&input);
                chosen(Edit { field, text });
            }
        };
        let click = move |event: Event| {
            let target: Element = event_target(&event);
            if let Some(field) = target.get_attribute("data-edit") {
                let text = target.get_attribute("value");
                if text.is_none() {
                    follow_press(&field);
                }
                pressed(Edit { field, text: text.unwrap_or_else(|| PRESSED.into()) });
            }
        };
        element("form", "")
            .flag("novalidate", true)
            .on("input", Rc::new(input))
            .on("click", Rc::new(click))
            .on("keydown", Rc::new(press_on_enter))
            .on("submit", Rc::new(|event| event.prevent_default()))
            .children([self.fields(controls), div("buttons submit", buttons)])
    }

    fn fields(&self, controls: &[Control]) -> Markup {
        div("fields", controls.iter().map(|control| self.control(control)))
    }

    fn control(&self, control: &Control) -> Markup {
        let Control { name, label, widget, .. } = control;
        match widget {
            Widget::Group(Layout::Section, inner) => {
                div("section", [heading(2, label), self.fields(inner)])
            }
            Widget::Group(Layout::Row, inner) => {
                div("row", [paragraph("row-title", label), self.fields(inner)])
            }
            Widget::Group(Layout::Fold, inner) => {
                let name = format!("{} {name}", self.scope);
                // It stays open once the fault is mended, and does not close under the cursor.
                if self.problems.iter().any(|problem| control.holds(problem))
                    && !app().is_unfolded(&name)
                {
                    app().unfolded.write_untracked().push(name.clone());
                }
                fold(label, &name, &|| self.fields(inner))
            }
            Widget::Remark => paragraph("remark", label),
            _ => self.field(control),
        }
    }
}

fn press_on_enter(event: Event) {
    let event: KeyboardEvent = event.unchecked_into();
    let target: Element = event_target(&event);
    if event.key() == "Enter" && !event.repeat() && target.tag_name() == "INPUT" {
        let form = target.closest("form").ok().flatten();
        if let Some(first) = form.and_then(|form| form.query_selector(".submit button").ok()?) {
            first.unchecked_into::<HtmlElement>().click();
        }
    }
}

/// A choice can add or remove fields before itself, and then its element is reused for another.
fn keep_focus_on(input: &HtmlInputElement) {
    if page::find(":focus").is_some_and(|focused| focused == **input) {
        let selector = format!("[name=\"{}\"]:is(:checked, :not([type=radio]))", input.name());
        page::later(0, Box::new(move || page::focus(&[&selector])));
    }
}

/// A list redraws by position, so focus is put back by name: on the moved row's own button, on a
/// new row's first field, or on the list's Add button.
fn follow_press(name: &str) {
    let button = |name: &str| format!("[data-edit=\"{name}\"]");
    let mut selectors = vec![button(name)];
    if let Some(noun) = name.strip_prefix("Add ") {
        let newest = format!(".row:has(+ {}) :is(input, select)", selectors[0]);
        selectors = vec![newest, button(name), format!("[data-edit^=\"Remove {noun}\"]")];
    } else if let Some((row, _)) =
        name.strip_prefix("Remove ").and_then(|rest| rest.rsplit_once(' '))
    {
        selectors.insert(0, button(&format!("Add {row}")));
    } else if let Some((row, way)) = name.rsplit_once(' ').filter(|_| name.starts_with("Move "))
        && let Some((noun, Ok(number))) =
            row.rsplit_once(' ').map(|(noun, number)| (noun, number.parse::<usize>()))
    {
        let row =
            format!("{noun} {}", if way == "up" { number.saturating_sub(1) } else { number + 1 });
        selectors = vec![button(&format!("{row} {way}")), format!("[data-edit^=\"{row} \"]")];
    }
    page::later(
        0,
        Box::new(move || page::focus(&selectors.iter().map(String::as_str).collect::<Vec<_>>())),
    );
}
