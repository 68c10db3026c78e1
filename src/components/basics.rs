//! The small pieces that screens are built from.

use std::rc::Rc;

use enchantry_campaign::Route;
use enchantry_rules::kit::Tone;
use leptos::prelude::{document, event_target};
use wasm_bindgen::JsCast;
use web_sys::{Event, File, HtmlInputElement, MouseEvent};

pub use super::markup::{Children, Draw, Markup, Memo, element, live, memo, nothing};
use crate::app::app;
use crate::platform::page;

/// Long enough to swallow the second half of a double tap.
const COOLDOWN_MILLISECONDS: i32 = 400;

pub fn div(class: &'static str, children: impl Children) -> Markup {
    element("div", class).children(children)
}

/// A box whose changes a screen reader reads out.
pub fn announced(class: &'static str, content: Markup) -> Markup {
    element("div", class).attr("aria-live", "polite").flag("aria-atomic", true).child(content)
}

pub fn paragraph(class: &'static str, text: &str) -> Markup {
    if text.is_empty() { nothing() } else { element("p", class).text(text) }
}

pub fn span(class: &'static str, text: &str) -> Markup {
    element("span", class).text(text)
}

pub fn heading(level: usize, text: &str) -> Markup {
    element(["h1", "h2", "h3"][level - 1], "").text(text)
}

/// The top of a screen: where it belongs, its one `h1`, and a line about it.
pub fn title(eyebrow: &str, text: &str, lead: &str) -> Markup {
    div("title", [paragraph("eyebrow", eyebrow), heading(1, text), paragraph("lead", lead)])
}

/// A raised panel under a heading.
pub fn card(text: &str, children: impl Children) -> Markup {
    div("card", [heading(2, text)]).children(children)
}

pub fn list(class: &'static str, items: impl Children) -> Markup {
    element("ul", class).children(items.into_iter().map(|item| element("li", "").child(item)))
}

pub fn bullets(lines: &[String]) -> Markup {
    list("bullets", lines.iter().map(|line| span("", line)))
}

pub fn link(class: &'static str, text: &str, to: &Route) -> Markup {
    let current = (*app().route.read_untracked() == *to).then_some("page");
    element("a", class).attr("href", &to.to_string()).optional("aria-current", current).text(text)
}

pub fn tabs(label: &str, links: impl Children) -> Markup {
    element("nav", "tabs").attr("aria-label", label).children(links)
}

pub fn progress(label: &str, share: f64) -> Markup {
    let value = ((share * 100.0) as i32).to_string();
    element("progress", "").attr("aria-label", label).attr("max", "100").attr("value", &value)
}

pub fn tone_class(tone: Tone) -> &'static str {
    match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Warning => "warning",
        Tone::Bad => "bad",
        Tone::Dire => "dire",
    }
}

pub fn notice(tone: Tone, text: &str, buttons: impl Children) -> Markup {
    message(tone, None, text, div("buttons", buttons))
}

/// A notice that screen readers announce at once. Nothing, for no text.
pub fn alert(text: &str, buttons: impl Children) -> Markup {
    message(Tone::Bad, Some("alert"), text, div("buttons", buttons))
}

fn message(tone: Tone, role: Option<&str>, text: &str, buttons: Markup) -> Markup {
    if text.is_empty() {
        return nothing();
    }
    div("notice", [paragraph("", text), buttons])
        .attr("data-tone", tone_class(tone))
        .optional("role", role)
}

pub struct Button<'a> {
    text: &'a str,
    class: &'static str,
    /// What it acts on, for screen readers, where its text alone would repeat.
    subject: &'a str,
    expanded: Option<bool>,
    enabled: bool,
    guarded: bool,
}

pub fn button(text: &str) -> Button<'_> {
    Button { text, class: "button", subject: "", expanded: None, enabled: true, guarded: false }
}

impl<'a> Button<'a> {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn quiet(self) -> Self {
        self.class("button quiet")
    }

    pub fn about(self, subject: &'a str) -> Self {
        Self { subject, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// For a change that a double tap must not make twice.
    pub fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    pub fn on(self, press: impl Fn() + 'static) -> Markup {
        self.view(Box::new(press))
    }

    fn view(self, press: Box<dyn Fn()>) -> Markup {
        let Self { text, class, subject, expanded, enabled, guarded } = self;
        let name = (!subject.is_empty()).then(|| format!("{text} {subject}"));
        let click = move |event: Event| {
            if enabled && !(guarded && is_second_tap(event.unchecked_ref())) {
                press();
            }
        };
        element("button", class)
            .attr("type", "button")
            .optional("aria-label", name.as_deref())
            .optional("aria-expanded", expanded.map(|open| if open { "true" } else { "false" }))
            .flag("aria-disabled", !enabled)
            .flag("data-guarded", guarded)
            .on("click", Rc::new(click))
            .text(text)
    }
}

/// A redraw can put another guarded button under the finger, so all of them rest together: the
/// style sheet turns them off while the body is `resting`. Keys are never held back.
fn is_second_tap(event: &MouseEvent) -> bool {
    let Some(body) = document().body().filter(|_| event.detail() > 0) else { return false };
    if body.has_attribute("data-resting") {
        return true;
    }
    _ = body.set_attribute("data-resting", "");
    page::later(COOLDOWN_MILLISECONDS, Box::new(move || _ = body.remove_attribute("data-resting")));
    false
}

/// A heading that opens and closes what is under it. What is closed is not drawn at all.
pub fn fold(text: &str, name: &str, content: &dyn Fn() -> Markup) -> Markup {
    let (open, name) = (app().is_unfolded(name), name.to_owned());
    let toggle = Button { expanded: Some(open), ..button(text).class("fold-toggle") };
    let toggle = toggle.on(move || app().set_unfolded(&name, !open));
    div("fold", [toggle, if open { div("stack", [content()]) } else { nothing() }])
}

/// A button that shows a warning first, and acts only when that is accepted.
pub fn confirm(ask: Button, name: &str, warning: &str, accept: impl Fn() + 'static) -> Markup {
    confirmation(ask, format!("confirm {name}"), warning, Box::new(accept))
}

fn confirmation(ask: Button, name: String, warning: &str, accept: Box<dyn Fn()>) -> Markup {
    let asking = app().is_unfolded(&name);
    let turn = move || {
        app().set_unfolded(&name, !asking);
        page::catch_focus(if asking { "h1" } else { "[role=alert] .quiet" });
    };
    if !asking {
        return ask.guarded().on(turn);
    }
    let cancel = button("Cancel").quiet().on(turn.clone());
    let accept = button("Yes, go ahead").class("button danger").guarded().on(move || {
        turn();
        accept();
    });
    alert(warning, [accept, cancel])
}

/// A file picker that looks like a button.
pub fn file_button(text: &'static str, chosen: Rc<dyn Fn(File)>) -> Markup {
    let change = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    let picker = element("input", "").attr("type", "file").on("change", Rc::new(change));
    element("label", "button file").text(text).child(picker)
}
