//! The current campaign's screens, and the frame that they share.

pub mod holding;
pub mod overview;
pub mod project;
pub mod rules;
pub mod shelf;

use enchantry_campaign::{Campaign, Command, Route};
use enchantry_rules::kit::{Id, Shelf};

use super::campaigns::sample_button;
use crate::app::app;
use crate::components::basics::*;
use crate::editor::Editor;
use crate::platform::page;

const SEARCH: &str = "Search";
/// Lists get a search box once they pass this length.
const SEARCHABLE: usize = 8;
/// Longer lists show this many until the rest are asked for.
const FIRST_PAGE: usize = 60;

/// A screen of the current campaign, redrawn whenever that changes.
fn framed(draw: impl Fn(&Campaign) -> Vec<Markup> + Send + Sync + 'static) -> Draw {
    Box::new(move || {
        let campaign = &*app().campaign();
        frame(campaign, draw(campaign))
    })
}

fn frame(campaign: &Campaign, mut parts: Vec<Markup>) -> Markup {
    let links = [
        ("Overview", Route::Campaign),
        ("Roster", Route::Shelf(Shelf::Roster)),
        ("Stock", Route::Shelf(Shelf::Stock)),
        ("House rules", Route::HouseRules),
        ("All campaigns", Route::Campaigns),
    ];
    let links = tabs("This campaign", links.iter().map(|(text, to)| link("", text, to)));
    let tools = if app().current().is_some() { toolbar(campaign) } else { nothing() };
    parts.splice(..0, [links, tools]);
    div("page", parts)
}

fn toolbar(campaign: &Campaign) -> Markup {
    let (revision, last) = (campaign.revision(), campaign.last_change());
    let hidden = app().player_view.get();
    let done = format!("Undone: {}.", last.unwrap_or_default());
    let undo = button("Undo").class("button small").guarded().enabled(last.is_some() && !hidden);
    let undo = undo.on(move || _ = app().command_and_tell(Command::Undo { revision }, &done));
    let view = button(if hidden { "Leave player view" } else { "Player view" }).class(if hidden {
        "button small primary"
    } else {
        "button small"
    });
    let about = if hidden { "Secrets are hidden." } else { last.unwrap_or("Nothing to undo.") };
    div(
        "toolbar",
        [undo, span("muted", about), view.guarded().on(move || app().set_player_view(!hidden))],
    )
}

/// Stands in for a screen that would show secrets.
fn hidden_from_players() -> Markup {
    paragraph(
        "hint",
        "Player view hides the GM's rolls and notes. It is a screen, not a lock: whoever holds this device can see everything.",
    )
}

fn welcome() -> Vec<Markup> {
    let lead = "A campaign keeps your quotes, people and stock, and runs the work roll by roll. Saving a quote starts one too.";
    vec![
        title("", "No campaign yet", lead),
        div(
            "buttons",
            [link("button primary", "Create or import one", &Route::Campaigns), sample_button()],
        ),
    ]
}

fn delete_button(id: Id, name: &str, then: Option<Route>) -> Markup {
    if app().player_view.get() {
        return nothing();
    }
    let done = format!("Deleted {name}. Undo brings it back.");
    button("Delete").about(name).class("button small quiet").guarded().on(move || {
        if app().command_and_tell(Command::Delete(id), &done) {
            then.iter().for_each(page::go);
            page::catch_focus("h1");
        }
    })
}

/// A search box for a screen's lists.
#[derive(Clone, Copy)]
struct Finder(Editor);

impl Finder {
    fn new() -> Self {
        Self(Editor::new(SEARCH))
    }

    fn view(self, entries: usize) -> Markup {
        let searching = self.0.text(SEARCH).is_some();
        if entries > SEARCHABLE || searching {
            self.0.line(SEARCH, "", "", Vec::new())
        } else {
            nothing()
        }
    }

    /// A test for whether some texts hold every word that was typed.
    fn matcher(self) -> impl Fn(&[&str]) -> bool {
        let wanted = page::folded(&self.0.text(SEARCH).unwrap_or_default());
        move |texts| {
            wanted.is_empty() || {
                let all = page::folded(&texts.join(" "));
                wanted.split(' ').all(|word| all.contains(word))
            }
        }
    }
}

/// A card of `length` entries, of which only those on show are drawn.
fn entries(text: &str, length: usize, empty: &str, entry: &dyn Fn(usize) -> Markup) -> Markup {
    if length == 0 {
        return if empty.is_empty() { nothing() } else { card(text, [paragraph("muted", empty)]) };
    }
    let shown = length.min(FIRST_PAGE);
    let rest = || list("entries", (shown..length).map(entry));
    let rest = if shown < length {
        fold(&format!("{} more", length - shown), text, &rest)
    } else {
        nothing()
    };
    card(text, [list("entries", (0..shown).map(entry)), rest])
}
