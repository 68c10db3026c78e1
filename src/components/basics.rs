//! The small pieces that screens are built from.

use std::rc::Rc;

use enchantry_campaign::Route;
use enchantry_rules::kit::Tone;
use leptos::prelude::*;
use web_sys::{File, HtmlInputElement, MouseEvent};

pub use super::markup::{Draw, Markup, all, live, nothing, unsubscribe_on_cleanup};
use crate::app::app;
use crate::platform::page;

/// Long enough to swallow the second half of a double tap.
const COOLDOWN_MILLISECONDS: i32 = 400;

pub fn div(class: &'static str, children: Vec<Markup>) -> Markup {
    Markup::of(view! { <div class=class>{all(children)}</div> })
}

/// A box whose changes a screen reader reads out.
pub fn announced(class: &'static str, children: Vec<Markup>) -> Markup {
    Markup::of(
        view! { <div class=class aria-live="polite" aria-atomic="true">{all(children)}</div> },
    )
}

pub fn paragraph(class: &'static str, text: &str) -> Markup {
    if text.is_empty() {
        return nothing();
    }
    Markup::of(view! { <p class=class>{text.to_owned()}</p> })
}

pub fn span(class: &'static str, text: &str) -> Markup {
    Markup::of(view! { <span class=class>{text.to_owned()}</span> })
}

pub fn heading(level: u8, text: &str) -> Markup {
    let text = text.to_owned();
    match level {
        1 => Markup::of(view! { <h1>{text}</h1> }),
        2 => Markup::of(view! { <h2>{text}</h2> }),
        _ => Markup::of(view! { <h3>{text}</h3> }),
    }
}

/// The top of a screen: where it belongs, its one `h1`, and a line about it.
pub fn title(eyebrow: &str, text: &str, lead: &str) -> Markup {
    div("title", vec![paragraph("eyebrow", eyebrow), heading(1, text), paragraph("lead", lead)])
}

/// A raised panel under a heading.
pub fn card(text: &str, mut children: Vec<Markup>) -> Markup {
    children.insert(0, heading(2, text));
    div("card", children)
}

pub fn list(class: &'static str, items: Vec<Markup>) -> Markup {
    let items: Vec<_> =
        items.into_iter().map(|item| Markup::of(view! { <li>{item.into_view()}</li> })).collect();
    Markup::of(view! { <ul class=class>{all(items)}</ul> })
}

pub fn bullets(lines: &[String]) -> Markup {
    list("bullets", lines.iter().map(|line| span("", line)).collect())
}

pub fn link(class: &'static str, text: &str, to: &Route) -> Markup {
    let current = (*app().route.read_untracked() == *to).then_some("page");
    Markup::of(
        view! { <a class=class href=to.to_string() aria-current=current>{text.to_owned()}</a> },
    )
}

pub fn tabs(label: &'static str, links: Vec<Markup>) -> Markup {
    Markup::of(view! { <nav class="tabs" aria-label=label>{all(links)}</nav> })
}

pub fn progress(label: &'static str, share: f64) -> Markup {
    let value = ((share * 100.0) as i32).to_string();
    Markup::of(view! { <progress aria-label=label max="100" value=value></progress> })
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

pub fn notice(tone: Tone, text: &str, buttons: Vec<Markup>) -> Markup {
    message(tone, None, text, buttons)
}

/// A notice that screen readers announce at once. Nothing, for no text.
pub fn alert(text: &str, buttons: Vec<Markup>) -> Markup {
    message(Tone::Bad, Some("alert"), text, buttons)
}

fn message(tone: Tone, role: Option<&'static str>, text: &str, buttons: Vec<Markup>) -> Markup {
    if text.is_empty() {
        return nothing();
    }
    let children = vec![paragraph("", text), div("buttons", buttons)];
    Markup::of(
        view! { <div class="notice" data-tone=tone_class(tone) role=role>{all(children)}</div> },
    )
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
        let click = move |event: MouseEvent| {
            if enabled && !(guarded && is_second_tap(&event)) {
                press();
            }
        };
        let expanded = expanded.map(|open| if open { "true" } else { "false" });
        Markup::of(view! {
            <button
                type="button"
                class=class
                aria-label=name
                aria-expanded=expanded
                aria-disabled=(!enabled).then_some("true")
                data-guarded=guarded.then_some("")
                on:click=click
            >
                {text.to_owned()}
            </button>
        })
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
pub fn fold(text: &str, name: &str, content: &dyn Fn() -> Vec<Markup>) -> Markup {
    let (open, name) = (app().is_unfolded(name), name.to_owned());
    let toggle = Button { expanded: Some(open), ..button(text).class("fold-toggle") };
    let toggle = toggle.on(move || app().set_unfolded(&name, !open));
    div("fold", vec![toggle, if open { div("stack", content()) } else { nothing() }])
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
    alert(warning, vec![accept, cancel])
}

/// A file picker that looks like a button.
pub fn file_button(text: &'static str, chosen: Rc<dyn Fn(File)>) -> Markup {
    let change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            chosen(file);
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    Markup::of(
        view! { <label class="button file">{text}<input type="file" on:change=change /></label> },
    )
}
