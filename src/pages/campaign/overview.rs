//! What is under way, and what is next.

use enchantry_campaign::{Campaign, Project, Route, SavedQuote};
use enchantry_rules::kit::{Standing, Tone};

use super::{Finder, delete_button, entries, framed, welcome};
use crate::app::app;
use crate::components::basics::*;
use crate::platform;

pub fn page() -> Draw {
    let finder = Finder::new();
    framed(move |campaign| {
        let Some(key) = app().current() else { return welcome() };
        let matches = finder.matcher();
        let (mut open, mut over) = (Vec::new(), Vec::new());
        for project in campaign
            .projects
            .iter()
            .rev()
            .filter(|it| matches(&[&it.title, it.proposal.plan.kind().name]))
        {
            let standing = campaign.standing(project);
            if standing.open { &mut open } else { &mut over }.push((project, standing));
        }
        let quotes = campaign
            .quotes
            .iter()
            .rev()
            .filter(|it| matches(&[&it.title, it.proposal.plan.kind().name]));
        let quotes: Vec<_> = quotes.collect();
        vec![
            div(
                "heading-row",
                [
                    title("Campaign", &campaign.name, ""),
                    link("button small no-print", "Switch or back up", &Route::Campaigns),
                ],
            ),
            backup_prompt(campaign, key),
            finder.view(campaign.projects.len() + campaign.quotes.len()),
            div(
                "columns even",
                [
                    div(
                        "stack",
                        [
                            entries(
                                "Under way",
                                open.len(),
                                "Nothing is under way. Press Start project on any quote.",
                                &|at| project(&open[at]),
                            ),
                            entries("Finished", over.len(), "", &|at| project(&over[at])),
                        ],
                    ),
                    div(
                        "stack",
                        [
                            entries(
                                "Saved quotes",
                                quotes.len(),
                                "No quotes here. Press Save to campaign on any quote.",
                                &|at| quote(quotes[at]),
                            ),
                            new_quote(campaign),
                        ],
                    ),
                ],
            ),
        ]
    })
}

fn backup_prompt(campaign: &Campaign, key: String) -> Markup {
    if !campaign.backup_due(platform::now()) || app().player_view.get() {
        return nothing();
    }
    let name = campaign.name.clone();
    let last = campaign.backed_up().map_or("There has been none yet".into(), |time| {
        format!("The last was on {}", platform::date(time))
    });
    let back_up = button("Back up now").on(move || app().export(&name, std::slice::from_ref(&key)));
    notice(
        Tone::Warning,
        &format!("A backup is due. {last}, and a browser can clear its storage without asking."),
        [back_up],
    )
}

fn project((project, standing): &(&Project, Standing)) -> Markup {
    div(
        "entry",
        [
            link("name", &project.title, &Route::Project(project.id)),
            span("muted", &format!("{} · {}", project.proposal.plan.kind().name, standing.text)),
            if standing.open { progress("Progress", standing.progress) } else { nothing() },
        ],
    )
}

fn quote(saved: &SavedQuote) -> Markup {
    let [label, value] = &saved.headline;
    div(
        "entry",
        [
            link("name", &saved.title, &Route::SavedQuote(saved.id)),
            span("muted", &format!("{} · {label}: {value}", saved.proposal.plan.kind().name)),
            div("buttons", [delete_button(saved.id, &saved.title, None)]),
        ],
    )
}

/// Only the systems that the campaign uses.
fn new_quote(campaign: &Campaign) -> Markup {
    let kinds = campaign.systems().into_iter().flat_map(|system| system.procedures());
    let mut links: Vec<_> =
        kinds.map(|kind| link("button small", kind.name, &Route::Calculator(kind))).collect();
    links.push(link("button small quiet", "All calculators", &Route::Home));
    div("no-print", [card("Plan something new", [div("buttons", links)])])
}
