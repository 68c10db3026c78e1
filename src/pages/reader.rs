//! What someone else sent. Reading it stores nothing.

use std::rc::Rc;

use enchantry_campaign::{Draft, Reports, Route, Shared, SharedQuote, link};
use enchantry_rules::kit::{Choice, Report, Tone, form};

use super::calculator::Quoting;
use super::importing::import_file;
use crate::app::app;
use crate::components::basics::{
    self, Draw, alert, button, card, div, file_button, nothing, notice, paragraph, title,
};
use crate::components::{actions, sheet};
use crate::editor::Editor;
use crate::platform::page;
use crate::signal::Signal;

const PASTE: &str = "Paste a link";

pub fn link_page(code: &str) -> Draw {
    match link::decode(code) {
        Ok(shared) => shared_page(shared),
        Err(cause) => {
            Box::new(move || super::missing(&format!("This link cannot be opened. {cause}")))
        }
    }
}

/// An installed app does not get the links that are tapped in other apps, so they come in here.
pub fn open_page() -> Draw {
    if let Some(shared) = app().opened.write().take() {
        return shared_page(shared);
    }
    let (editor, fault) = (Editor::new(PASTE), Signal::new(String::new()));
    Box::new(move || {
        let open = button("Open link").primary().on(move || {
            match Route::pasted(&editor.text(PASTE).unwrap_or_default()) {
                Some(route) => {
                    editor.clear();
                    page::go(&route);
                }
                None => editor.refuse(&"There is no Enchantry link in that. One has #/q/ in it."),
            }
        });
        let file = file_button("Open a file", Rc::new(move |file| import_file(file, fault)));
        div(
            "page narrow",
            [
                title("", "Open what someone sent", "A quote, or a GM's report to the players."),
                div(
                    "card",
                    [editor.line(
                        PASTE,
                        "The link alone, or the whole message.",
                        "",
                        vec![open, file],
                    )],
                ),
                alert(&fault.get(), []),
            ],
        )
    })
}

fn shared_page(shared: Shared) -> Draw {
    match shared {
        Shared::Quote(quote) => quote_page(*quote),
        Shared::Project(report) => Box::new(move || {
            let lead =
                "The work as it stood when this was sent. The GM's secret rolls are not in it.";
            div(
                "page narrow",
                [
                    title("A report for players", &report.title, lead),
                    div("card", [sheet::report(&report)]),
                ],
            )
        }),
        Shared::Campaign(Reports { title: name, reports }) => Box::new(move || {
            let mut parts = vec![title(
                "A report for players",
                &name,
                "The campaign as it stood when this was sent.",
            )];
            parts.extend(
                reports.iter().map(|report: &Report| card(&report.title, [sheet::report(report)])),
            );
            div("page narrow", parts)
        }),
    }
}

fn quote_page(SharedQuote { title: name, headline, mut proposal }: SharedQuote) -> Draw {
    let answers = form::answers(proposal.plan.procedure_mut());
    let quoting = Quoting::new();
    quoting.start(&proposal);
    Box::new(move || {
        let kind = proposal.plan.kind();
        let lead = format!(
            "A quote from Enchantry, a free planner for magic items in tabletop games. {}",
            kind.blurb
        );
        let state = quoting.state.read();
        let today = state
            .finished()
            .and_then(|quote| quote.figures.first())
            .filter(|figure| figure.value != headline);
        let changed = today.map_or_else(nothing, |today| {
            let text = format!(
                "{} was {headline} when this was sent. Today's rules give {}.",
                today.label, today.value
            );
            notice(Tone::Warning, &text, [])
        });
        let refused: Vec<_> = state.problems.iter().map(|problem| &*problem.message).collect();
        let refused = if refused.is_empty() {
            String::new()
        } else {
            format!("This was sent as {headline}, but cannot be quoted now. {}", refused.join(" "))
        };
        let (name_of_copy, copy) = (name.clone(), Draft::copy(proposal.clone()));
        let ways = vec![
            button("Edit a copy").primary().on(move || actions::open(&copy, &name_of_copy)),
            button("Print").on(page::print),
            basics::link("button quiet", "How these rules work", &Route::Help(Some(kind.system))),
        ];
        div(
            "page narrow",
            [
                title(kind.system.label(), &name, &lead),
                div("buttons", ways),
                changed,
                alert(&refused, []),
                card(
                    "The quote",
                    [
                        state.searching(),
                        state
                            .quote
                            .as_ref()
                            .map_or_else(nothing, |quote| sheet::whole(quote, &None)),
                    ],
                ),
                card("What it assumes", [sheet::inputs(&answers)]),
                paragraph("hint", "Nothing from this link has been stored on your device."),
            ],
        )
    })
}
