//! The buttons that quotes, problems and cards offer.

use enchantry_campaign::{Command, Draft, Route};
use enchantry_rules::kit::{Action, Effect};

use super::basics::{Markup, button};
use crate::app::app;
use crate::editor::Editor;
use crate::platform::{page, storage};

/// What a screen does with an action. Where there is none, no buttons are drawn.
pub type OnAction = Option<std::rc::Rc<dyn Fn(&Action)>>;

pub fn buttons(actions: &[Action], on_action: &OnAction) -> Vec<Markup> {
    let Some(on_action) = on_action else { return Vec::new() };
    let view = |action: &Action| {
        let press = button(&action.label).class("button small");
        let (action, on_action) = (action.clone(), on_action.clone());
        let press = if matches!(action.effect, Effect::Keep(..)) { press.guarded() } else { press };
        press.on(move || {
            on_action(&action);
            page::catch_focus(".quote");
        })
    };
    actions.iter().map(view).collect()
}

/// For screens that have no plan to edit.
pub fn without_form() -> OnAction {
    Some(std::rc::Rc::new(perform))
}

/// Carries out an action that needs no form to type into.
pub fn perform(action: &Action) {
    match action.effect.clone() {
        Effect::Open(plan) => open(&Draft::new(plan), ""),
        Effect::Keep(name, asset) => {
            let done = format!("Added {name} to the campaign.");
            app().command_and_tell(Command::Keep { name, asset, edits: Vec::new() }, &done);
        }
        Effect::Edit(_) => {}
    }
}

/// Goes to a draft's calculator, with the draft in it.
pub fn open(draft: &Draft, title: &str) {
    let route = Route::Calculator(draft.proposal.plan.kind());
    set_aside(&route.to_string());
    storage::remember(&route.to_string(), draft);
    Editor::prefill(&route, "Title", title);
    page::go(&route);
}

/// Keeps a calculator's typed plan within reach, before another takes its place.
pub fn set_aside(screen: &str) {
    if let Some(draft) = storage::recall::<Draft>(screen).filter(Draft::is_edited) {
        storage::remember(&set_aside_name(screen), &draft);
    }
}

pub fn set_aside_name(screen: &str) -> String {
    format!("{screen}:before")
}
