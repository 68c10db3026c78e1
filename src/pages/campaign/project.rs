//! Work at the table: the next step, how things stand, and the log.

use enchantry_campaign::{Campaign, Command, Draft, Project, Route, Shared, chat};
use enchantry_rules::kit::{Entry, Id, Tone, form};

use super::{delete_button, entries, framed, hidden_from_players, holding};
use crate::app::app;
use crate::components::basics::*;
use crate::components::{actions, prompts, share, sheet};
use crate::editor::Editor;

const SHARING: &str = "sharing";
/// The most cards of things made that are shown here. The rest are in the stock.
const MOST_CARDS: usize = 8;

pub fn page(id: Id) -> Draw {
    let answers = Editor::new("answers");
    framed(move |campaign| {
        let Some(project) = campaign.project(id) else {
            return vec![title(
                "",
                "Not in this campaign",
                "This project may have been deleted. Undo brings back the last change.",
            )];
        };
        let standing = campaign.standing(project);
        let head = vec![
            title(project.proposal.plan.kind().name, &project.title, &standing.text),
            progress("Progress", standing.progress),
        ];
        let report = sheet::report(&campaign.report(project));
        let body = if app().player_view.get() {
            div(
                "stack narrow",
                [
                    card("How it stands", [report]),
                    sharing(campaign, project),
                    hidden_from_players(),
                ],
            )
        } else {
            // Paper gets passed round the table, so it shows only what players may see.
            div(
                "",
                [
                    for_the_gm(campaign, project, standing.open, answers),
                    div("print-only", [report]),
                ],
            )
        };
        vec![div("block standing", head), body]
    })
}

fn for_the_gm(campaign: &Campaign, project: &Project, open: bool, answers: Editor) -> Markup {
    let reserved = campaign.reserved(Some(project.id));
    let (work, run) = project.work(campaign.stock(&reserved));
    let (log, status, on_action) = (work.tell(&run), work.sheet(&run), actions::without_form());

    let latest = log.last().map_or_else(nothing, |last| {
        notice(last.tone, &format!("{}: {}", last.when, last.text), [])
    });
    let latest = announced("", latest);
    let bookings = notice(Tone::Warning, &campaign.double_bookings(project).join(" "), []);
    let next = card(
        if open { "Next" } else { "The work is over" },
        [bookings, div("stack", prompts::prompts(campaign, project.id, answers)), latest],
    );

    let mut made = Vec::new();
    for thing in project.log.iter().rev().filter_map(|step| campaign.holding(step.made?)) {
        if made.len() < MOST_CARDS && !made.contains(&thing) {
            made.push(thing);
        }
    }
    let cards = made.into_iter().rev().map(|thing| {
        let mut parts = holding::summary(campaign, thing, answers);
        parts.push(div(
            "buttons",
            [link("button small quiet", "See it in the stock", &Route::Holding(thing.id))],
        ));
        card(&thing.name, parts)
    });
    let newest_first = |at: usize| entry(&log[log.len() - 1 - at]);
    div(
        "columns project secret",
        [
            div("stack", [next, div("stack", cards)]),
            div(
                "stack",
                [
                    card("How it stands", [sheet::whole(&status, &on_action)]),
                    sharing(campaign, project),
                    entries("Log", log.len(), "", &newest_first),
                    plan(project, open),
                ],
            ),
        ],
    )
}

fn entry(Entry { when, text, tone }: &Entry) -> Markup {
    div(tone_class(*tone), [div("logged", [span("when", when), span("", text)])])
}

fn sharing(campaign: &Campaign, project: &Project) -> Markup {
    let report = campaign.report(project);
    let buttons = vec![
        button("Share with players").on(|| app().set_unfolded(SHARING, true)),
        share::copy_button("Copy for chat", chat::report(&report, "")),
    ];
    let panel = if app().is_unfolded(SHARING) {
        share::panel(&Shared::project(campaign, project), "Player link", &|link| {
            chat::report(&report, link)
        })
    } else {
        nothing()
    };
    let about = "These hold no secret roll, and nor does a printed page. Whoever holds this device can see everything.";
    div(
        "no-print",
        [card("For the players", [paragraph("muted", about), div("buttons", buttons), panel])],
    )
}

fn plan(project: &Project, open: bool) -> Markup {
    let (id, stopped) = (project.id, project.stopped);
    let (copy, title) = (Draft::copy(project.proposal.clone()), project.title.clone());
    let mut buttons = vec![
        button("Quote it again").class("button small").on(move || actions::open(&copy, &title)),
    ];
    if open || stopped {
        let (label, done) = if stopped {
            ("Resume work", "Resumed.")
        } else {
            ("Stop work", "Stopped. Its people and stock are free.")
        };
        buttons.push(
            button(label)
                .class("button small")
                .guarded()
                .on(move || _ = app().command_and_tell(Command::SetStopped(id, !stopped), done)),
        );
    }
    buttons.push(delete_button(id, &project.title, Some(Route::Campaign)));
    let inputs = fold("Inputs and house rules", "inputs", &|| {
        sheet::inputs(&form::answers(&mut project.proposal.clone()))
    });
    card(
        "The plan",
        [paragraph("muted", "It was frozen when the work began."), inputs, div("buttons", buttons)],
    )
}
