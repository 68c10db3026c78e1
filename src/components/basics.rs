//! The small pieces that screens are built from.
//!
//! Each returns an `AnyView`, so its markup is compiled once. A redraw patches views in place, by
//! position: something that comes and goes keeps its place as [`nothing`].

use std::rc::Rc;

use enchantry_campaign::Route;
use enchantry_rules::kit::Tone;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement, MouseEvent};

use crate::app::app;
use crate::platform::page;

/// Long enough to swallow the second half of a double tap.
const COOLDOWN_MILLISECONDS: i32 = 400;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// Redraws whenever a signal that it reads changes. Keep state outside it.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send + Sync> = Box::new(draw);
    draw.into_any()
}

pub fn div(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    if text.is_empty() {
        return nothing();
    }
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn heading(level: u8, text: &str) -> AnyView {
    let text = text.to_owned();
    match level {
        1 => view! { <h1>{text}</h1> }.into_any(),
        2 => view! { <h2>{text}</h2> }.into_any(),
        _ => view! { <h3>{text}</h3> }.into_any(),
    }
}

/// The top of a screen: where it belongs, its one `h1`, and a line about it.
pub fn title(eyebrow: &str, text: &str, lead: &str) -> AnyView {
    div("title", vec![paragraph("eyebrow", eyebrow), heading(1, text), paragraph("lead", lead)])
}

/// A raised panel under a heading.
pub fn card(text: &str, mut children: Vec<AnyView>) -> AnyView {
    children.insert(0, heading(2, text));
    div("card", children)
}

pub fn list(class: &'static str, items: Vec<AnyView>) -> AnyView {
    let items: Vec<_> =
        items.into_iter().map(|item| view! { <li>{item}</li> }.into_any()).collect();
    view! { <ul class=class>{items}</ul> }.into_any()
}

pub fn bullets(lines: &[String]) -> AnyView {
    list("bullets", lines.iter().map(|line| span("", line)).collect())
}

pub fn link(class: &'static str, text: &str, to: &Route) -> AnyView {
    let current = (*app().route.read_untracked() == *to).then_some("page");
    view! { <a class=class href=to.to_string() aria-current=current>{text.to_owned()}</a> }
        .into_any()
}

pub fn tabs(label: &'static str, links: Vec<AnyView>) -> AnyView {
    view! { <nav class="tabs" aria-label=label>{links}</nav> }.into_any()
}

pub fn progress(label: &'static str, share: f64) -> AnyView {
    let value = ((share * 100.0) as i32).to_string();
    view! { <progress aria-label=label max="100" value=value></progress> }.into_any()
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

pub fn notice(tone: Tone, text: &str, buttons: Vec<AnyView>) -> AnyView {
    message(tone, None, text, buttons)
}

/// A notice that screen readers announce at once. Nothing, for no text.
pub fn alert(text: &str, buttons: Vec<AnyView>) -> AnyView {
    message(Tone::Bad, Some("alert"), text, buttons)
}

fn message(tone: Tone, role: Option<&'static str>, text: &str, buttons: Vec<AnyView>) -> AnyView {
    if text.is_empty() {
        return nothing();
    }
    let children = vec![paragraph("", text), div("buttons", buttons)];
    view! { <div class="notice" data-tone=tone_class(tone) role=role>{children}</div> }.into_any()
}

pub struct Button {
    text: String,
    class: &'static str,
    /// A fuller name for screen readers, where the text alone would repeat.
    name: Option<String>,
    expanded: Option<bool>,
    enabled: bool,
    guarded: bool,
}

pub fn button(text: &str) -> Button {
    Button {
        text: text.into(),
        class: "button",
        name: None,
        expanded: None,
        enabled: true,
        guarded: false,
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("button primary")
    }

    pub fn quiet(self) -> Self {
        self.class("button quiet")
    }

    pub fn about(self, subject: &str) -> Self {
        Self { name: Some(format!("{} {subject}", self.text)), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// For a change that a double tap must not make twice.
    pub fn guarded(self) -> Self {
        Self { guarded: true, ..self }
    }

    pub fn on(self, press: impl Fn() + 'static) -> AnyView {
        self.view(Box::new(press))
    }

    fn view(self, press: Box<dyn Fn()>) -> AnyView {
        let Self { text, class, name, expanded, enabled, guarded } = self;
        let click = move |event: MouseEvent| {
            if enabled && !(guarded && is_second_tap(&event)) {
                press();
            }
        };
        let expanded = expanded.map(|open| if open { "true" } else { "false" });
        view! {
            <button
                type="button"
                class=class
                aria-label=name
                aria-expanded=expanded
                aria-disabled=(!enabled).then_some("true")
                data-guarded=guarded.then_some("")
                on:click=click
            >
                {text}
            </button>
        }
        .into_any()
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
pub fn fold(text: &str, name: &str, content: &dyn Fn() -> Vec<AnyView>) -> AnyView {
    let (open, name) = (app().is_unfolded(name), name.to_owned());
    let toggle = Button { expanded: Some(open), ..button(text).class("fold-toggle") };
    let toggle = toggle.on(move || app().set_unfolded(&name, !open));
    div("fold", vec![toggle, if open { div("stack", content()) } else { nothing() }])
}

/// A button that shows a warning first, and acts only when that is accepted.
pub fn confirm(ask: Button, name: &str, warning: &str, accept: impl Fn() + 'static) -> AnyView {
    confirmation(ask, format!("confirm {name}"), warning, Box::new(accept))
}

fn confirmation(ask: Button, name: String, warning: &str, accept: Box<dyn Fn()>) -> AnyView {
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
    alert(warning, vec![accept, cancel])
}

/// A file picker that looks like a button.
pub fn file_button(text: &'static str, chosen: Rc<dyn Fn(File)>) -> AnyView {
    let change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! { <label class="button file">{text}<input type="file" on:change=change /></label> }
        .into_any()
}
